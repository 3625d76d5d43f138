// What one cell shows, and what a screen reader says of it.
/* global PICTURES, bitOf, element, listed, named, pictured, say, spell */
/* exported COLOURS, cellContents, cellLabel, fixedLabels */
"use strict";

const COLOURS = ["colour-1", "colour-2", "colour-3", "colour-4", "colour-5", "colour-6"];

/**
 * @template Item
 * @param {Item[]} items One for each digit.
 * @param {number} mask
 * @returns {Item[]}
 */
const itemsIn = (items, mask) => items.filter((_, at) => mask & bitOf(at + 1));

/**
 * @param {CellView} cell
 * @param {string[]} symbols
 * @returns {(Node | string)[]}
 */
function cellContents({ digit, marks, corners, colours, highlighted }, symbols) {
  /**
   * @param {string} kind
   * @param {number} mask
   */
  const pencil = (kind, mask) => {
    const shown = itemsIn(symbols, mask).map((symbol) => {
      const mark = PICTURES.has(symbol) ? element("i", {}, ...pictured(symbol)) : element("i", { "data-mark": symbol });
      mark.classList.toggle("same", itemsIn(symbols, highlighted).includes(symbol));
      return mark;
    });
    return element("span", { class: kind, "data-count": String(shown.length), "aria-hidden": "true" }, ...shown);
  };
  const contents = pictured(symbols[digit - 1] ?? "");
  if (corners) contents.push(pencil("corners", corners));
  if (marks) contents.push(pencil("marks", marks));
  const stripes = itemsIn(COLOURS, colours).map((colour) => element("i", { class: colour }));
  if (colours) contents.push(element("span", { class: "colours" }, ...stripes));
  return contents;
}

/**
 * @param {Layout} layout
 * @returns {string[][]} For each cell, its place and then whatever it is a part of.
 */
function fixedLabels({ side, places, grids, labels }) {
  const all = places.map((place) => [
    say("spoken-place", { row: Math.floor(place / side) + 1, column: (place % side) + 1 }),
  ]);
  for (const { cells, name } of [...labels, ...grids]) cells.forEach((cell) => all[cell].push(spell(name)));
  return all;
}

/**
 * @param {CellView} cell
 * @param {string[]} symbols
 * @param {string[]} fixed
 * @returns {string}
 */
function cellLabel({ digit, marks, corners, colours, states }, symbols, [place, ...groups]) {
  const parts = [place, symbols[digit - 1] ?? say("spoken-empty")];
  if (states.given) parts.push(say("spoken-given"));
  if (marks) parts.push(say("spoken-marks", { marks: itemsIn(symbols, marks).join(" ") }));
  if (corners) parts.push(say("spoken-corners", { marks: itemsIn(symbols, corners).join(" ") }));
  parts.push(...itemsIn(COLOURS, colours).map((id) => say(id)));
  if (states.clash) parts.push(say("spoken-clash"));
  if (states.wrong) parts.push(say("spoken-wrong"));
  if (states.area) parts.push(say("spoken-in-hint"));
  return named(listed("list-comma", [...parts, ...groups]));
}
