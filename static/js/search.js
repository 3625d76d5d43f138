// A backtracking search that pauses after every call, so that the page never freezes and can show it.
/* global Rules, bitOf */
/* exported Search */
"use strict";

class Search {
  /**
   * @param {Layout} layout
   * @param {number[]} givens
   */
  constructor(layout, givens) {
    this.rules = new Rules(layout);
    this.digits = [...givens];
    /** The search ends at the second. @type {number[][]} */
    this.solutions = [];
    this.calls = 0;
    this.milliseconds = 0;
    this.stopped = false;
    /** For each cage, every mask of digits with its size and its sum. */
    this.combinations = layout.cages.map(({ sum, cells }) =>
      Array.from({ length: this.rules.all + 1 }, (_, mask) => mask).filter((mask) => {
        const digits = this.digitsOf(mask);
        return digits.length === cells.length && digits.reduce((total, digit) => total + digit, 0) === sum;
      }),
    );
  }

  /** @param {number} mask */
  digitsOf(mask) {
    return this.rules.layout.symbols.map((_, at) => at + 1).filter((digit) => mask & bitOf(digit));
  }

  /**
   * @param {(() => void) | null} onCall Shows each call up to the first solution, slowly.
   * @returns {Promise<void>}
   */
  async run(onCall) {
    if (this.rules.clashes(this.digits).includes(true)) return;
    const calls = this.extend();
    for (let done = false; !done && !this.stopped;) {
      const start = performance.now();
      const watching = onCall !== null && this.solutions.length === 0;
      do done = calls.next().done === true;
      while (!done && !watching && performance.now() - start < 12);
      this.milliseconds += performance.now() - start;
      if (watching) onCall();
      if (!done) await new Promise((resolve) => setTimeout(resolve, watching ? Math.max(4, 60 - this.calls / 5) : 0));
    }
  }

  /** @returns {Generator<void, void, void>} */
  *extend() {
    this.calls += 1;
    yield;
    const choices = this.fewestChoices();
    if (!choices) this.solutions.push([...this.digits]);
    for (const [cell, digit] of choices ?? []) {
      this.digits[cell] = digit;
      yield* this.extend();
      this.digits[cell] = 0;
      if (this.solutions.length > 1) return;
    }
  }

  /**
   * Weighs a digit's places in a unit as well as a cell's digits. Cells alone can take hours to show
   * that a sparse grid has no solution.
   * @returns {[number, number][] | null} Cells and digits of which one must be true, or null when the grid is full.
   */
  fewestChoices() {
    const { digits, rules } = this;
    if (!digits.includes(0)) return null;
    const open = digits.map((digit, cell) => (digit > 0 ? 0 : rules.candidates(digits, cell)));
    rules.layout.cages.forEach(({ cells }, cage) => {
      const [used, offered] = [
        cells.reduce((mask, cell) => mask | bitOf(digits[cell]), 0),
        cells.reduce((mask, cell) => mask | open[cell], 0),
      ];
      const fits = this.combinations[cage].filter(
        (mask) =>
          (mask & used) === used &&
          (mask & ~used & ~offered) === 0 &&
          cells.every((cell) => digits[cell] > 0 || open[cell] & mask),
      );
      for (const cell of cells) open[cell] &= fits.reduce((all, mask) => all | mask, 0);
    });

    /** @type {[number, number][] | null} */
    let best = null;
    for (let cell = 0; cell < digits.length && (!best || best.length > 1); cell++) {
      const choices = digits[cell] === 0 && this.digitsOf(open[cell]);
      if (choices && (!best || choices.length < best.length)) best = choices.map((digit) => [cell, digit]);
    }
    for (const unit of rules.layout.units) {
      if (!best || best.length < 2) break;
      for (const digit of this.digitsOf(unit.reduce((missing, cell) => missing & ~bitOf(digits[cell]), rules.all))) {
        const places = unit.filter((cell) => open[cell] & bitOf(digit));
        if (places.length < best.length) best = places.map((cell) => [cell, digit]);
      }
    }
    return best;
  }
}
