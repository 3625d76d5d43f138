// Reads one pasted puzzle: a line, a grid, a spreadsheet's cells, an array or a link.
/* global Kinds, say */
/* exported readPasted */
"use strict";

/**
 * @param {string[]} lines
 * @returns {string[]} A spreadsheet's cells, with short rows filled out and spare rows and columns at the end dropped.
 */
function tableCells(lines) {
  const separator = ["\t", ";", ","].find((mark) => lines.some((line) => line.split(mark).length >= 4));
  const rows = separator
    ? lines.filter((line) => line !== "" && !/[a-z]{2}/i.test(line)).map((line) => line.split(separator))
    : [];
  const width = Math.max(0, ...rows.map((row) => row.length));
  const size = Kinds.SIZES.filter((size) => size <= Math.min(width, rows.length)).pop() ?? 0;
  const isSpare = rows.every(
    (row, at) =>
      row
        .slice(at < size ? size : 0)
        .join("")
        .trim() === "",
  );
  return isSpare
    ? rows.slice(0, size).flatMap((row) => Array.from({ length: size }, (_, column) => row[column] ?? ""))
    : [];
}

/**
 * @param {string} text
 * @returns {string[]} The items of an array of numbers, of rows, or of rows as strings.
 */
function arrayCells(text) {
  const items =
    /[[{(]\s*[[{("'\d][^]*[\]})]/.exec(text.replace(/^[^]*=/, ""))?.[0].match(/"[^"]*"|'[^']*'|\d+|null|None/g) ?? [];
  return items.flatMap((item) => (/^["'].{4,}["']$/.test(item) ? [...item.slice(1, -1)] : [item]));
}

/**
 * @param {string} pasted
 * @returns {Definition | string} The puzzle, or what is wrong with the text.
 */
function readPasted(pasted) {
  if (pasted.length > 20_000) return say("paste-too-long");
  const linked = Kinds.fromKey(/#([^&\s]+)/.exec(pasted)?.[1] ?? "");
  if (linked) return linked;

  const plain = pasted.replace(/[\u00a0\ufeff]/g, " ").replaceAll("…", "...");
  const lines = plain.split(/\r\n?|\n/).map((line) => line.replace(/(^|\s)(#|\/\/).*/, ""));
  const text = lines.join("\n");
  // A title has a word, and a word has a letter that is no digit or blank.
  const untitled = lines.filter((line) => !/[h-wyz][a-z]|[a-z][h-wyz]/i.test(line));
  /** @param {string} line */
  const isRule = (line) => /^[\s+*=|.:'\u2500-\u257f-]*$/.test(line) && /[-=─━═]{3}/.test(line);
  /** @param {string[]} kept */
  const characters = (kept) => [...kept.join("").replace(/[\s|+,/[\]\u2500-\u257f]/g, "")];
  const readings = [
    // One word of 81 cells, with a title, a rating or an address around it.
    [...(/(?<![\w.*-])[\d._*xX-]{81}(?![\w.*-])/.exec(text)?.[0] ?? "")],
    arrayCells(text),
    tableCells(lines),
    characters(untitled.filter((line) => !isRule(line))),
    // A row of hyphens is a rule in one grid, and nine blanks in another.
    characters(untitled),
  ];
  const whole = readings.filter((cells) => Kinds.SIZES.includes(Math.sqrt(cells.length)));
  const cells = whole.find((cells) => cells.length === 81) ?? whole[0];
  if (!cells) {
    const count = readings.find((cells) => cells.length > 0)?.length ?? 0;
    return count > 0 ? say("paste-wrong-length", { count }) : say("paste-no-puzzle");
  }
  /** @param {string} cell */
  const digitOf = (cell) =>
    /^([._*x-]?|null|None)$/i.test(cell)
      ? 0
      : /^\d+$/.test(cell)
        ? Number(cell)
        : Kinds.DIGITS.indexOf(cell.toUpperCase());
  const [size, givens] = [Math.sqrt(cells.length), cells.map((cell) => digitOf(cell.replace(/["'\s]/g, "")))];
  const stray = givens.findIndex((digit) => digit < 0 || digit > size);
  return stray < 0 ? Kinds.classic(givens) : say("paste-stray", { number: stray + 1, text: cells[stray], size });
}
