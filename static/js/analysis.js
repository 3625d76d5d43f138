// What the solver page finds out about a grid: its solutions, its rating and the way there.
/* global Engine, drawnSteps, listed, locate, say, spell */
/* exported Analysis */
"use strict";

class Analysis {
  constructor() {
    this.engine = new Engine();
    /** It goes up whenever the grid changes, which ends a watched search. */
    this.round = 0;
    this.prompt = locate("#facts").textContent;
  }

  /** The grid has changed, so nothing that was found holds. */
  clear() {
    this.round += 1;
    this.engine.stop();
    locate("#facts").textContent = this.prompt;
    locate("#facts").classList.add("screen");
    locate("#worked").hidden = true;
  }

  /**
   * @param {Search} search
   * @returns {"clash" | "unknown" | "none" | "one" | "several"}
   */
  static outcome({ clashes, gaveUp, count }) {
    if (clashes) return "clash";
    if (gaveUp) return "unknown";
    return count === 0 ? "none" : count === 1 ? "one" : "several";
  }

  /**
   * @param {Subject} subject It has one solution.
   * @returns {Promise<{ verdict: string, minutes: number | null }>} How hard it is. The heading gets that too.
   */
  async rate(subject) {
    const { facts, verdict, minutes } = await this.engine.ask("rate", subject);
    locate("#facts").textContent = spell(facts);
    locate("#facts").classList.remove("screen");
    return { verdict: spell(verdict), minutes };
  }

  /** @param {Subject} subject It has one solution. */
  async work(subject) {
    const worked = await this.engine.ask("steps", subject);
    locate("#worked .account").replaceChildren(...drawnSteps(worked));
    locate("#worked").hidden = false;
  }

  /**
   * @param {Search} search
   * @returns {string} What it cost. It must be the engine's last answer.
   */
  cost({ calls }) {
    return say("solver-work", { calls, milliseconds: this.engine.milliseconds.toFixed(1) });
  }

  /**
   * Shows a search a cell at a time: backing up from each dead end, and then going on.
   * @param {number[]} givens
   * @param {number[][]} frames
   * @param {(digits: number[]) => void} show
   * @returns {Promise<boolean>} Whether it ran to the end.
   */
  async watch(givens, frames, show) {
    const [round, digits] = [this.round, [...givens]];
    let shown = 0;
    for (const frame of frames) {
      const differing = [...digits.keys()].filter((cell) => digits[cell] !== frame[cell]);
      for (const cell of differing) digits[cell] = 0;
      for (const cell of differing.filter((cell) => frame[cell] > 0)) {
        digits[cell] = frame[cell];
        show([...digits]);
        await new Promise((resolve) => setTimeout(resolve, Math.max(4, 60 - shown++ / 5)));
        if (round !== this.round) return false;
      }
    }
    return true;
  }

  /**
   * @param {string[]} parts
   * @returns {string} Those that are not empty, as a paragraph.
   */
  static sentences(...parts) {
    return listed("list-sentences", parts.filter(Boolean));
  }
}
