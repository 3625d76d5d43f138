// Games kept in the browser, each under its puzzle's key.
/* global Store */
/* exported Saves, LAYERS */
"use strict";

/** The parts of a position. A saved move names one by its place here, so the order is part of the format. */
const LAYERS = /** @type {const} */ ([
  "digits",
  "marks",
  "ruledOut",
  "corners",
  "colours",
  "filled",
  "tidiedMarks",
  "tidiedCorners",
]);

const Saves = {
  PREFIX: "gen-site:game:",
  VERSION: 2,

  /**
   * @param {string} key
   * @returns {SavedGame | null}
   */
  load: (key) => Saves.checked(Store.read(Saves.PREFIX + key)),

  /**
   * Version 1 had only the first three layers, and no moves.
   * @param {any} saved
   * @returns {SavedGame | null} The game in the current version, or null if it is damaged or newer.
   */
  checked(saved) {
    const count = saved?.digits?.length;
    /** @param {unknown} value */
    const isCount = (value) => typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
    /** @param {unknown} list */
    const isLayer = (list) => Array.isArray(list) && list.length === count && list.every(isCount);
    /** @param {any} change */
    const isChange = (change) =>
      Array.isArray(change) && change.length === 3 && change.every(isCount) && change[0] in LAYERS && change[1] < count;
    /** @param {any} move */
    const isMove = (move) =>
      Array.isArray(move?.changes) && move.changes.every(isChange) && (!move.clock || isCount(move.clock[0]));
    /** @param {unknown} moves */
    const whole = (moves) => (Array.isArray(moves) && moves.every(isMove) ? moves : []);
    if (![1, Saves.VERSION].includes(saved?.version) || !isLayer(saved.digits)) return null;
    const layers = LAYERS.map((name) => [name, isLayer(saved[name]) ? saved[name] : Array(count).fill(0)]);
    return {
      version: Saves.VERSION,
      series: String(saved.series ?? ""),
      .../** @type {Position} */ (Object.fromEntries(layers)),
      seconds: isCount(saved.seconds) ? saved.seconds : 0,
      helped: saved.helped === true,
      sawAnswer: saved.sawAnswer === true,
      state: ["started", "solved"].includes(saved.state) ? saved.state : "new",
      best: isCount(saved.best) ? saved.best : null,
      changed: isCount(saved.changed) ? saved.changed : 0,
      past: whole(saved.past),
      future: whole(saved.future),
    };
  },

  /**
   * @param {string} key
   * @returns {boolean} Whether a later version of the site saved it. Such a game is not ours to overwrite.
   */
  isNewer: (key) => Store.read(Saves.PREFIX + key)?.version > Saves.VERSION,

  /**
   * @param {string} key
   * @param {SavedGame} game
   * @returns {boolean} Whether it was kept.
   */
  save(key, game) {
    if (Saves.isNewer(key)) return false;
    // Empty layers are left out, since a browser gives a site only a few megabytes.
    /** @type {Partial<SavedGame>} */
    const lean = { ...game };
    for (const name of LAYERS.slice(1)) if (!game[name].some(Boolean)) delete lean[name];
    const name = Saves.PREFIX + key;
    return Store.write(name, lean) || Store.write(name, { ...lean, past: lean.past?.slice(-1), future: [] });
  },

  /** @returns {string[]} */
  keys() {
    return Store.names().flatMap((name) => (name.startsWith(Saves.PREFIX) ? [name.slice(Saves.PREFIX.length)] : []));
  },

  /** @returns {Map<string, number>} The best time for each kind and level. */
  bestTimes() {
    const times = new Map();
    for (const game of Saves.keys().map(Saves.load)) {
      if (game && game.best !== null) times.set(game.series, Math.min(game.best, times.get(game.series) ?? Infinity));
    }
    return times;
  },

  /**
   * An unfinished game whose answer is read on another page can no longer set a best time.
   * @param {string} key
   * @param {number} cells
   */
  noteAnswerSeen(key, cells) {
    const game = Saves.load(key) ?? Saves.checked({ version: Saves.VERSION, digits: Array(cells).fill(0) });
    if (game && game.state !== "solved") Saves.save(key, { ...game, helped: true, sawAnswer: true });
  },
};
