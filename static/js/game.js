// A game's state and its moves. Nothing here knows the page or the storage.
/* global Rules, bitOf */
/* exported Game */
"use strict";

class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {SavedGame | null} saved
   */
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.rules = new Rules(puzzle);
    /** @param {number} digit */
    const valid = (digit) => (digit <= puzzle.size ? digit : 0);
    const start = this.start();
    /** @type {Position} */
    this.position = saved
      ? {
          digits: saved.digits.map((digit, cell) => puzzle.givens[cell] || valid(digit)),
          marks: saved.marks,
          ruledOut: saved.ruledOut,
        }
      : start;
    this.seconds = saved?.seconds ?? 0;
    this.helped = saved?.helped === true;
    this.best = saved?.best ?? null;
    /** @type {Position[]} */
    this.past = [];
    /** @type {Position[]} */
    this.future = [];
    /** The time and the help that a reset put aside, by the position that it left. @type {Map<Position, [number, boolean]>} */
    this.beforeReset = new Map();
  }

  /** @returns {Position} */
  start() {
    const { givens } = this.puzzle;
    return { digits: [...givens], marks: givens.map(() => 0), ruledOut: givens.map(() => 0) };
  }

  get solved() {
    return this.position.digits.every((digit, cell) => digit === this.puzzle.solution[cell]);
  }

  get started() {
    return JSON.stringify(this.position) !== JSON.stringify(this.start());
  }

  /** The cells whose entries are not the solution's. */
  get mistakes() {
    return this.position.digits.flatMap((digit, cell) =>
      digit > 0 && digit !== this.puzzle.solution[cell] ? [cell] : [],
    );
  }

  /** @returns {SavedGame} */
  toSave() {
    const state = this.solved ? "solved" : this.started ? "started" : "new";
    return {
      version: 1,
      series: this.puzzle.series,
      ...this.position,
      seconds: this.seconds,
      helped: this.helped,
      state,
      best: this.best,
    };
  }

  /**
   * Makes one move that can be undone, unless it changes nothing.
   * @param {(next: Position) => void} change
   */
  move(change) {
    const next = structuredClone(this.position);
    change(next);
    if (JSON.stringify(next) === JSON.stringify(this.position)) return;
    this.past.push(this.position);
    this.future = [];
    this.position = next;
    if (this.solved && !this.helped) this.best = Math.min(this.seconds, this.best ?? Infinity);
  }

  /**
   * Writes a digit and clears it from the marks of the cell's peers.
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    if (this.puzzle.givens[cell] > 0 || this.position.digits[cell] === digit) return;
    this.move(({ digits, marks }) => {
      digits[cell] = digit;
      for (const peer of this.rules.peers[cell]) marks[peer] &= ~bitOf(digit);
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    if (this.position.digits[cell] === 0) this.move(({ marks }) => (marks[cell] ^= bitOf(digit)));
  }

  /**
   * Erases the digit, which uncovers any marks; or else the marks.
   * @param {number} cell
   */
  erase(cell) {
    if (this.puzzle.givens[cell] === 0)
      this.move(({ digits, marks }) => ((digits[cell] > 0 ? digits : marks)[cell] = 0));
  }

  fillMarks() {
    this.move(({ digits, marks, ruledOut }) => {
      digits.forEach(
        (digit, cell) => (marks[cell] = digit > 0 ? 0 : this.rules.candidates(digits, cell) & ~ruledOut[cell]),
      );
    });
  }

  /** @param {[number, number][]} candidates */
  ruleOut(candidates) {
    this.helped = true;
    this.move(({ marks, ruledOut }) => {
      for (const [cell, digit] of candidates) {
        ruledOut[cell] |= bitOf(digit);
        marks[cell] &= ~bitOf(digit);
      }
    });
  }

  /** @param {number} cell */
  reveal(cell) {
    if (this.position.digits[cell] === this.puzzle.solution[cell]) return;
    this.helped = true;
    this.enter(cell, this.puzzle.solution[cell]);
  }

  solve() {
    this.helped ||= !this.solved;
    this.move((next) => (next.digits = [...this.puzzle.solution]));
  }

  reset() {
    this.beforeReset.set(this.position, [this.seconds, this.helped]);
    this.move((next) => Object.assign(next, this.start()));
    this.seconds = 0;
    this.helped = false;
  }

  undo() {
    this.travel(this.past, this.future);
    [this.seconds, this.helped] = this.beforeReset.get(this.position) ?? [this.seconds, this.helped];
    this.beforeReset.delete(this.position);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.position);
    this.position = next;
  }
}
