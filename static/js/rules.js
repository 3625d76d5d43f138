// Which cells may not hold the same digit, from the lists of them that the engine gives a page.
/* exported Rules, bitOf */
"use strict";

/**
 * @param {number} digit
 * @returns {number} Its bit in a mask of digits; none for an empty cell.
 */
const bitOf = (digit) => (1 << digit) >> 1;

class Rules {
  /** @param {Layout} layout */
  constructor(layout) {
    this.all = (1 << layout.size) - 1;
    const { groups, bars } = layout;
    /** For each cell, the mask of digits that it may ever hold. */
    this.allowed = layout.givens.map((_, cell) =>
      bars.reduce((open, [cells, digits]) => (cells.includes(cell) ? open & ~digits : open), this.all),
    );
    /** For each cell, the cells that may not hold the same digit. */
    this.peers = layout.givens.map((_, cell) =>
      [...new Set(groups.filter((group) => group.includes(cell)).flat())].filter((other) => other !== cell),
    );
  }

  /**
   * @param {number[]} digits
   * @param {number} cell
   * @returns {number} The mask of digits that the cell is allowed, and that none of its peers holds.
   */
  candidates(digits, cell) {
    return this.peers[cell].reduce((open, peer) => open & ~bitOf(digits[peer]), this.allowed[cell]);
  }
}
