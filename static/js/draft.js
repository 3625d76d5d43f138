// Keeps the solver's puzzle and its undo with the page's address, so that a reload loses nothing.
/* global Store */
/* exported Draft */
"use strict";

const MOST_UNDOS = 200;
/** Where the last puzzle is kept, for a visitor who leaves the page and opens it afresh. */
const LAST_DRAFT = "gen-site:solver";

class Draft {
  constructor() {
    /** @type {Subject[]} */
    this.past = history.state?.past ?? [];
    /** @type {Subject[]} */
    this.future = history.state?.future ?? [];
    /** @type {number} */
    this.firstCursor = history.state?.cursor ?? 0;
  }

  /** @param {Subject} subject What is about to be changed. */
  remember(subject) {
    this.past = [...this.past, subject].slice(-MOST_UNDOS);
    this.future = [];
  }

  /** @returns {boolean} Whether an earlier visit left a puzzle, which Undo now brings back. */
  recallLast() {
    const key = Store.read(LAST_DRAFT);
    if (typeof key !== "string" || this.past.length > 0) return false;
    this.remember({ key });
    return true;
  }

  /**
   * @param {string} key
   * @param {number} cursor
   * @param {boolean} isBlank
   */
  keep(key, cursor, isBlank) {
    if (!isBlank) Store.write(LAST_DRAFT, key);
    history.replaceState({ past: this.past, future: this.future, cursor }, "", `#${key}&edit`);
  }
}
