// Reads one pasted puzzle: a line, a grid, a spreadsheet's cells, an array or a link.
/* global Kinds */
/* exported readPasted */
"use strict";

/**
 * @param {string} pasted
 * @returns {Posed | string} The puzzle, or what is wrong with the text.
 */
function readPasted(pasted) {
  if (pasted.length > 20_000) return "That is too long to be one puzzle.";
  const linked = Kinds.fromKey(/#([^&\s]+)/.exec(pasted)?.[1] ?? "");
  if (linked) return linked;

  const text = pasted.replace(/\r\n?/g, "\n").replace(/[\u00a0\ufeff]/g, " ").replaceAll("…", "...");
  const lines = text.split("\n").filter((line) => !/^\s*(#|\/\/)/.test(line));
  const array = /\[\s*\[[^]*\]/.exec(text)?.[0].match(/\d+|null|None|"\.?"|'\.?'/g);
  /** @param {string} line */
  const isRule = (line) => /^[\s+*=|.:'\u2500-\u257f-]*$/.test(line) && /[-=─━═]{3}/.test(line);
  const rows = lines.filter((line) => !isRule(line) && !/[h-wyz]/i.test(line));
  const separator = ["\t", ";", ","].find((mark) => rows.some((row) => row.split(mark).length >= 9));
  const readings = [
    array,
    separator && rows.filter((row) => row.includes(separator)).flatMap((row) => row.split(separator)),
    // One word of 81 cells, with a title, a rating or an address around it.
    lines.join("\n").match(/(?<![\w.*-])[\d._*xX-]{81}(?![\w.*-])/)?.[0].split(""),
    // A row of hyphens is a rule in one grid, and nine blanks in another.
    ...[rows, lines].map((kept) => kept.join("").replace(/[\s|+,[\]\u2500-\u257f]/g, "").split("")),
  ];
  const whole = readings.filter((cells) => cells && Kinds.SIZES.includes(Math.sqrt(cells.length)));
  const cells = whole.find((cells) => cells?.length === 81) ?? whole[0];
  if (cells) {
    const size = Math.sqrt(cells.length);
    const givens = cells.map((cell) => cell.replace(/["'\s]/g, "")).map((cell) => (/^([._*x-]?|null|None)$/i.test(cell) ? 0 : /^\d+$/.test(cell) ? Number(cell) : Kinds.DIGITS.indexOf(cell.toUpperCase())));
    const stray = givens.findIndex((digit) => digit < 0 || digit > size);
    return stray < 0 ? Kinds.classic(givens) : `Cell ${stray + 1} is “${cells[stray]}”, which is neither a digit from 1 to ${size} nor a blank.`;
  }
  const stray = /[^\d\s._*xX|+,;[\]-]/.exec(text)?.[0];
  const count = (array ?? text.match(/[\d._*xX-]/g) ?? []).length;
  return stray && count < 81 ? `“${stray}” is neither a digit nor a blank.` : `That has ${count} cells, and a 9×9 puzzle has 81.`;
}
