// Keeps one game in step with its saved copy, which other tabs may be changing too, and runs its clock.
/* global Game, Saves, Store, changesBetween */
/* exported Keeper */
"use strict";

class Keeper {
  /**
   * @param {Puzzle} puzzle
   * @param {(hasMoved: boolean) => void} onChange Hears of each tick, and of what another tab did.
   */
  constructor(puzzle, onChange) {
    this.puzzle = puzzle;
    this.onChange = onChange;
    this.key = puzzle.save ?? puzzle.key;
    this.name = Saves.PREFIX + this.key;
    /** The saved copy as this tab last read or wrote it. */
    this.known = Store.text(this.name);
    this.game = new Game(puzzle, Saves.load(this.key));
    this.isPaused = false;
    /** Only the tab that was used last counts time, or two windows side by side would count it twice. */
    this.hasClock = true;

    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.catchUp());
    for (const type of ["focus", "pointerdown", "keydown", "visibilitychange"]) {
      addEventListener(type, () => this.takeClock(), { capture: true });
    }
    this.runClock();
  }

  /** Takes up whatever another tab has saved. It comes before every change, so that none is overwritten. */
  catchUp() {
    const stored = Store.text(this.name);
    if (stored === this.known) return;
    this.known = stored;
    const saved = Saves.load(this.key);
    if (!saved) return;
    const before = this.game;
    this.game = new Game(this.puzzle, saved);
    if (this.game.seconds !== before.seconds) this.hasClock = false;
    this.onChange(changesBetween(before.position, this.game.position).length > 0);
  }

  takeClock() {
    this.catchUp();
    if (!document.hidden) this.hasClock = true;
  }

  /** @returns {boolean} Whether it was kept. */
  save() {
    const isKept = Saves.save(this.key, this.game.toSave());
    this.known = Store.text(this.name);
    return isKept;
  }

  /** Counts real time, but only while the puzzle can be seen. */
  runClock() {
    let last = performance.now();
    document.addEventListener("visibilitychange", () => (last = performance.now()));
    setInterval(() => {
      const passed = Math.floor((performance.now() - last) / 1000);
      last += 1000 * passed;
      if (passed === 0) return;
      this.catchUp();
      if (!this.hasClock || this.isPaused || document.hidden || this.game.solved) return;
      // A long gap is a sleeping computer.
      this.game.seconds += Math.min(passed, 5);
      // A puzzle that was only looked at leaves nothing behind.
      if (this.known !== null) this.save();
      this.onChange(false);
    }, 250);
  }
}
