// Games kept in the browser. Storage may be full, forbidden or damaged, and none of that stops play.
/* exported Saves */
"use strict";

const Saves = {
  PREFIX: "gen-site:game:",

  /**
   * @param {string} key
   * @returns {any} Whatever is stored, or null.
   */
  stored(key) {
    try {
      return JSON.parse(localStorage.getItem(Saves.PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @returns {SavedGame | null}
   */
  load(key) {
    const saved = Saves.stored(key);
    /** @param {unknown} value */
    const isCount = (value) => typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
    /** @param {unknown} list */
    const isList = (list) => Array.isArray(list) && list.length === key.split("-")[0].length && list.every(isCount);
    const isWhole = saved?.version === 1 && [saved.digits, saved.marks, saved.ruledOut].every(isList);
    if (!isWhole) return null;
    return {
      ...saved,
      seconds: isCount(saved.seconds) ? saved.seconds : 0,
      best: isCount(saved.best) ? saved.best : null,
    };
  },

  /**
   * @param {string} key
   * @param {SavedGame} game
   * @returns {boolean} Whether it was kept.
   */
  save(key, game) {
    // A game from a newer version of the site is not ours to overwrite.
    if (Saves.stored(key)?.version > game.version) return false;
    try {
      localStorage.setItem(Saves.PREFIX + key, JSON.stringify(game));
      return true;
    } catch {
      return false;
    }
  },

  /** @returns {Map<string, number>} The best time for each kind and level. */
  bestTimes() {
    const times = new Map();
    try {
      for (const name of Object.keys(localStorage).filter((name) => name.startsWith(Saves.PREFIX))) {
        const game = Saves.load(name.slice(Saves.PREFIX.length));
        if (game && game.best !== null) times.set(game.series, Math.min(game.best, times.get(game.series) ?? Infinity));
      }
    } catch {
      // With no storage there are no times.
    }
    return times;
  },
};
