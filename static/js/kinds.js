// Puzzles that come as text: their keys, their layouts and their empty grids. `src/sudoku/link.rs`
// writes the same keys.
/* global element */
/* exported Kinds */
"use strict";

const Kinds = {
  SIZES: [4, 6, 8, 9, 12, 16],
  DIGITS: "0123456789ABCDEFG",

  /**
   * @param {number[]} givens
   * @returns {Definition}
   */
  classic(givens) {
    const size = Math.sqrt(givens.length);
    const rows = Math.floor(Math.sqrt(size));
    const regions = givens.map(
      (_, cell) => Math.floor(cell / size / rows) * rows + Math.floor(((cell % size) * rows) / size),
    );
    return { variant: "classic", givens, regions, cages: [] };
  },

  /**
   * @param {string} key
   * @returns {Definition | null}
   */
  fromKey(key) {
    const [digits, variant = "classic", shape = "", sums = ""] = key.split("-");
    const givens = [...digits].map((digit) => Kinds.DIGITS.indexOf(digit));
    const size = Math.sqrt(givens.length);
    if (!Kinds.SIZES.includes(size) || givens.some((digit) => digit < 0 || digit > size)) return null;
    const definition = { ...Kinds.classic(givens), variant };
    if (variant === "jigsaw") definition.regions = [...shape].map(Number);
    if (variant === "killer" && size <= 9) definition.cages = Kinds.cages([...shape].map(Number), size, sums);
    const isWhole =
      definition.regions.length === givens.length &&
      Kinds.layout(definition).units.every(
        (unit) => unit.length === size && unit.every((cell) => cell < givens.length),
      );
    const exists =
      ["classic", "x", "jigsaw"].includes(variant) ||
      (variant === "windoku" && size === 9) ||
      definition.cages.length > 0;
    return isWhole && exists && Kinds.toKey(definition) === key ? definition : null;
  },

  /**
   * @param {number[]} joins For each cell: 1 if it shares a cage with the cell on its left, plus 2 for the one above.
   * @param {number} size
   * @param {string} sums Two digits for each cage.
   * @returns {Cage[]}
   */
  cages(joins, size, sums) {
    let labels = Array.from({ length: size * size }, (_, cell) => cell);
    labels.forEach((_, cell) => {
      for (const other of [joins[cell] & 1 ? cell - 1 : cell, joins[cell] & 2 ? cell - size : cell]) {
        labels = labels.map((label) => (label === labels[cell] ? labels[other] : label));
      }
    });
    return [...new Set(labels)].map((label, at) => ({
      sum: Number(sums.slice(2 * at, 2 * at + 2)),
      cells: labels.flatMap((own, cell) => (own === label ? [cell] : [])),
    }));
  },

  /**
   * @param {Definition} definition
   * @returns {string}
   */
  toKey({ variant, givens, regions, cages }) {
    const size = Math.sqrt(givens.length);
    const parts = [givens.map((digit) => Kinds.DIGITS[digit]).join("")];
    if (variant !== "classic") parts.push(variant);
    if (variant === "jigsaw") parts.push(regions.join(""));
    if (variant === "killer") {
      const cageOf = givens.map((_, cell) => cages.findIndex(({ cells }) => cells.includes(cell)));
      parts.push(
        cageOf
          .map(
            (cage, cell) =>
              Number(cell % size > 0 && cageOf[cell - 1] === cage) + 2 * Number(cageOf[cell - size] === cage),
          )
          .join(""),
      );
      parts.push(cages.map(({ sum }) => String(sum).padStart(2, "0")).join(""));
    }
    return parts.join("-");
  },

  /**
   * @param {Definition} definition
   * @param {string[]} symbols
   * @returns {Layout}
   */
  layout({ variant, givens, regions, cages }, symbols = []) {
    const size = Math.sqrt(givens.length);
    const line = Array.from({ length: size }, (_, at) => at);
    const units = [
      ...line.map((box) => regions.flatMap((region, cell) => (region === box ? [cell] : []))),
      ...line.map((column) => line.map((row) => row * size + column)),
      ...line.map((row) => line.map((column) => row * size + column)),
    ];
    if (variant === "x")
      units.push(
        line.map((at) => at * (size + 1)),
        line.map((at) => (at + 1) * (size - 1)),
      );
    if (variant === "windoku")
      units.push(...[10, 14, 46, 50].map((corner) => line.map((at) => corner + Math.floor(at / 3) * size + (at % 3))));
    return {
      size,
      symbols: line.map((at) => (symbols.length < size ? Kinds.DIGITS[at + 1] : symbols[at])),
      units,
      cages,
    };
  },

  /**
   * @param {Definition} definition
   * @returns {HTMLElement} An empty grid like those on the site's own pages.
   */
  grid(definition) {
    const { size, units, cages } = Kinds.layout(definition);
    /** @param {number} cell */
    const corner = (cell) => [(cell % size) * 60, Math.floor(cell / size) * 60];
    /**
     * The sides of some cells that face outwards, drawn `inset` inside them.
     * @param {number[]} cells
     * @param {number} inset
     */
    const outline = (cells, inset) => {
      /** @type {(x: number, y: number) => boolean} */
      const has = (x, y) => x >= 0 && x < size * 60 && cells.includes((y * size + x) / 60);
      const sides = cells.map(corner).flatMap(([x, y]) =>
        [
          [0, 1],
          [0, -1],
          [1, 0],
          [-1, 0],
        ]
          .filter(([dx, dy]) => !has(x + 60 * dx, y + 60 * dy))
          .map(([dx, dy]) => {
            const ends = [1, -1].map((way) => {
              const [ax, ay] = [dy * way, dx * way];
              const reach = !has(x + 60 * ax, y + 60 * ay)
                ? 30 - inset
                : has(x + 60 * (ax + dx), y + 60 * (ay + dy))
                  ? 30 + inset
                  : 30;
              return `${x + 30 + dx * (30 - inset) + ax * reach} ${y + 30 + dy * (30 - inset) + ay * reach}`;
            });
            return `M${ends.join(" ")}`;
          }),
      );
      return sides.join("");
    };
    const extras = units.slice(3 * size);
    const paths = {
      tint: [...new Set(extras.flat())].map((cell) => `M${corner(cell).join(" ")}h60v60h-60z`),
      thin: units.slice(1, size).map((_, at) => `M0 ${60 * at + 60}h${60 * size}M${60 * at + 60} 0v${60 * size}`),
      thick: units.slice(0, size).map((cells) => outline(cells, 0)),
      cage: cages.map(({ cells }) => outline(cells, 7)),
    };
    const sums = cages.map(
      ({ sum, cells }) =>
        `<text class="sum haloed" font-size="16" x="${corner(cells[0])[0] + (sum < 10 ? 10 : 15)}" y="${corner(cells[0])[1] + 17}">${sum}</text>`,
    );
    const grid = element(
      "div",
      { class: "grid", style: `--size:${size}` },
      ...definition.givens.map((_, cell) => element("span", { "data-cell": String(cell + 1), "data-number": "0" })),
    );
    const shapes = Object.entries(paths).map(([name, parts]) => `<path class="${name}" d="${parts.join("")}"/>`);
    grid.insertAdjacentHTML(
      "beforeend",
      `<svg class="figure" viewBox="0 0 ${60 * size} ${60 * size}" aria-hidden="true">${shapes.join("")}${sums.join("")}</svg>`,
    );
    return grid;
  },
};
