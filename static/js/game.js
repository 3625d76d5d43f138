// A game's state and its moves. Nothing here knows the page or the storage.
/* global LAYERS, Rules, Saves, bitOf */
/* exported Game, changesBetween */
"use strict";

/** How many moves can be undone after a reload. A finished game keeps fewer, since it stays for good. */
const SAVED_MOVES = 400;
const SAVED_MOVES_WHEN_SOLVED = 10;

/**
 * @param {Position} one
 * @param {Position} other
 * @returns {Change[]}
 */
function changesBetween(one, other) {
  /** @type {Change[]} */
  const changes = [];
  LAYERS.forEach((name, layer) => {
    one[name].forEach((value, cell) => {
      if (value !== other[name][cell]) changes.push([layer, cell, value ^ other[name][cell]]);
    });
  });
  return changes;
}

class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {SavedGame | null} stored
   */
  constructor(puzzle, stored) {
    const saved = stored?.digits.length === puzzle.givens.length ? stored : null;
    this.puzzle = puzzle;
    this.rules = new Rules(puzzle);
    this.position = this.start();
    if (saved) for (const name of LAYERS) this.position[name] = saved[name];
    this.mend();
    // A linked puzzle has no series of its own, and must not lose the one that its page gave it.
    this.series = puzzle.series || (saved?.series ?? "");
    this.seconds = saved?.seconds ?? 0;
    this.helped = saved?.helped ?? false;
    this.sawAnswer = saved?.sawAnswer ?? false;
    this.best = saved?.best ?? null;
    this.changed = saved?.changed ?? 0;
    this.past = saved?.past ?? [];
    this.future = saved?.future ?? [];
  }

  /** @returns {Position} */
  start() {
    const { givens } = this.puzzle;
    const empty = Object.fromEntries(LAYERS.map((name) => [name, givens.map(() => 0)]));
    return /** @type {Position} */ ({ ...empty, digits: [...givens] });
  }

  /** What was stored may be anything. */
  mend() {
    const { givens, size } = this.puzzle;
    for (const name of LAYERS) this.position[name] = this.position[name].map((mask) => mask & this.rules.all);
    this.position.digits = this.position.digits.map((digit, cell) => givens[cell] || (digit <= size ? digit : 0));
  }

  get solved() {
    return this.position.digits.every((digit, cell) => digit === this.puzzle.solution[cell]);
  }

  get isFullButWrong() {
    return !this.solved && !this.position.digits.includes(0);
  }

  get started() {
    return changesBetween(this.position, this.start()).length > 0;
  }

  /** The cells whose entries are not the solution's. */
  get mistakes() {
    return this.position.digits.flatMap((digit, cell) =>
      digit > 0 && digit !== this.puzzle.solution[cell] ? [cell] : [],
    );
  }

  /** @returns {SavedGame} */
  toSave() {
    const { series, seconds, helped, sawAnswer, best, changed } = this;
    const state = this.solved ? "solved" : this.started ? "started" : "new";
    const kept = this.solved && !sawAnswer ? SAVED_MOVES_WHEN_SOLVED : SAVED_MOVES;
    const [past, future] = [this.past.slice(-kept), this.future.slice(-kept)];
    const facts = { series, seconds, helped, sawAnswer, best, changed };
    return { version: Saves.VERSION, ...facts, state, ...this.position, past, future };
  }

  /**
   * Makes one move that can be undone, unless it changes nothing.
   * @param {(next: Position) => void} change
   * @param {Move["clock"]} clock
   */
  move(change, clock = undefined) {
    const next = structuredClone(this.position);
    change(next);
    const changes = changesBetween(this.position, next);
    if (changes.length === 0) return;
    this.future = [{ changes, clock }];
    this.redo();
    if (this.solved && !this.helped) this.best = Math.min(this.seconds, this.best ?? Infinity);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * Making a move twice undoes it: its bits are flipped, and its clock changes places with the game's.
   * @param {Move[]} from
   * @param {Move[]} to
   */
  travel(from, to) {
    const move = from.pop();
    if (!move) return;
    for (const [layer, cell, bits] of move.changes) this.position[LAYERS[layer]][cell] ^= bits;
    this.mend();
    if (move.clock) {
      const [seconds, helped] = move.clock;
      move.clock = [this.seconds, this.helped];
      this.seconds = seconds;
      this.helped = helped || this.sawAnswer;
    }
    to.push(move);
    this.changed = Date.now();
  }

  /**
   * Writes a digit in the cells that are not givens. 0 takes their digits out.
   * @param {number[]} cells
   * @param {number} digit
   * @param {boolean} tidy Whether to clear it from their peers' marks.
   */
  enter(cells, digit, tidy) {
    this.move((next) => {
      const open = cells.filter((cell) => this.puzzle.givens[cell] === 0);
      for (const cell of open) next.digits[cell] = digit;
      this.restoreTidied(next);
      for (const peer of tidy ? open.flatMap((cell) => this.rules.peers[cell]) : []) {
        next.tidiedMarks[peer] |= next.marks[peer] & bitOf(digit);
        next.tidiedCorners[peer] |= next.corners[peer] & bitOf(digit);
        next.marks[peer] &= ~bitOf(digit);
        next.corners[peer] &= ~bitOf(digit);
      }
    });
  }

  /**
   * Marks that a digit cleared come back when it goes.
   * @param {Position} next
   */
  restoreTidied(next) {
    for (const cell of next.digits.keys()) {
      const open = this.rules.candidates(next.digits, cell);
      next.marks[cell] |= next.tidiedMarks[cell] & open;
      next.corners[cell] |= next.tidiedCorners[cell] & open;
      next.tidiedMarks[cell] &= ~open;
      next.tidiedCorners[cell] &= ~open;
    }
  }

  /**
   * Takes a mark or a colour from some cells if all have it, and else gives it to all.
   * @param {"marks" | "corners" | "colours"} layer
   * @param {number[]} cells
   * @param {number} digit
   */
  toggle(layer, cells, digit) {
    const bit = bitOf(digit);
    const open = cells.filter((cell) => layer === "colours" || this.position.digits[cell] === 0);
    const isEverywhere = open.every((cell) => this.position[layer][cell] & bit);
    this.move((next) => {
      for (const cell of open) {
        next[layer][cell] = isEverywhere ? next[layer][cell] & ~bit : next[layer][cell] | bit;
        // A player who marks it again may want to be told again why it goes.
        if (layer !== "colours" && !isEverywhere) next.ruledOut[cell] &= ~bit;
      }
    });
  }

  /**
   * Erases the first thing that the cells show: what the tool makes, or digits, or marks, or colours.
   * @param {number[]} cells
   * @param {Tool} tool
   */
  erase(cells, tool) {
    const { digits } = this.position;
    /** @param {Tool} layer */
    const showing = (layer) =>
      cells.filter((cell) => {
        const isCovered = layer === "digits" ? this.puzzle.givens[cell] > 0 : layer !== "colours" && digits[cell] > 0;
        return this.position[layer][cell] > 0 && !isCovered;
      });
    const order = /** @type {Tool[]} */ ([tool, "digits", "marks", "corners", "colours"]);
    const layer = order.find((layer) => showing(layer).length > 0);
    if (!layer) return;
    if (layer === "digits") return this.enter(cells, 0, false);
    this.move((next) => {
      for (const cell of showing(layer)) {
        next[layer][cell] = 0;
        if (layer === "marks") next.filled[cell] = next.tidiedMarks[cell] = 0;
        if (layer === "corners") next.tidiedCorners[cell] = 0;
      }
    });
  }

  /**
   * An entry may yet be erased, so its own cell is filled too, and what it rules out counts as tidied.
   * A cell that was filled before gains nothing, since what has gone from it is the player's work.
   */
  fillMarks() {
    const { givens } = this.puzzle;
    this.move((next) => {
      for (const cell of [...givens.keys()].filter((cell) => givens[cell] === 0)) {
        const kept = next.filled[cell] ? next.marks[cell] | next.tidiedMarks[cell] : this.rules.all;
        const possible = this.rules.candidates(givens, cell) & kept & ~next.ruledOut[cell];
        next.marks[cell] = possible & this.rules.candidates(next.digits, cell);
        next.tidiedMarks[cell] = possible & ~next.marks[cell];
        next.filled[cell] = 1;
      }
    });
  }

  /** @param {[number, number][]} candidates */
  ruleOut(candidates) {
    this.move((next) => {
      for (const [cell, digit] of candidates) {
        next.ruledOut[cell] |= bitOf(digit);
        next.marks[cell] &= ~bitOf(digit);
        next.corners[cell] &= ~bitOf(digit);
      }
    });
  }

  /** Help that no reset takes back. */
  seeAnswer() {
    if (!this.solved) this.helped = this.sawAnswer = true;
  }

  solve() {
    this.seeAnswer();
    this.move((next) => (next.digits = [...this.puzzle.solution]));
  }

  reset() {
    this.move((next) => Object.assign(next, this.start()), [0, false]);
  }
}
