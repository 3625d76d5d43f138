// What a layout's units and cages forbid.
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
    this.layout = layout;
    this.all = (1 << layout.size) - 1;
    const groups = [...layout.units, ...layout.cages.map((cage) => cage.cells)];
    /** For each cell, the cells that may not hold the same digit. */
    this.peers = Array.from({ length: layout.size ** 2 }, (_, cell) =>
      [...new Set(groups.filter((group) => group.includes(cell)).flat())].filter((other) => other !== cell),
    );
  }

  /**
   * @param {number[]} digits
   * @param {number} cell
   * @returns {number} The mask of digits that none of the cell's peers holds.
   */
  candidates(digits, cell) {
    return this.peers[cell].reduce((open, peer) => open & ~bitOf(digits[peer]), this.all);
  }

  /**
   * @param {number[]} digits
   * @returns {boolean[]} For each cell, whether its digit repeats, or is in a cage whose sum is already wrong.
   */
  clashes(digits) {
    const clashing = digits.map((digit, cell) => digit > 0 && this.peers[cell].some((peer) => digits[peer] === digit));
    for (const { sum, cells } of this.layout.cages) {
      const filled = cells.filter((cell) => digits[cell] > 0);
      const total = filled.reduce((total, cell) => total + digits[cell], 0);
      if (filled.length === cells.length ? total !== sum : total >= sum)
        filled.forEach((cell) => (clashing[cell] = true));
    }
    return clashing;
  }
}
