// `new.html`: makes a puzzle to play, or a sheet of them to print. Its address holds the choices and the seed.
/* global Engine, ROOT, drawnGrid, element, locate, onClick, pictured, say, shareLink, spell, tell, tellFailure */
"use strict";

/** After this many repeats in a row, a small grid has no more puzzles to give. */
const MOST_REPEATS = 200;
/** So much of a seed fits in a sheet's heading. */
const LONGEST_SEED = 16;

class Maker {
  constructor() {
    this.engine = new Engine();
    this.engine.start();
    this.form = /** @type {HTMLFormElement} */ (locate("#order"));
    this.kind = /** @type {HTMLSelectElement} */ (locate("#kind"));
    this.level = /** @type {HTMLSelectElement} */ (locate("#level"));
    this.count = /** @type {HTMLInputElement} */ (locate("#count"));
    this.levels = [...this.level.options];
    /** @type {Record<string, Offer>} */
    this.offers = JSON.parse(locate("#offers").textContent ?? "");

    this.kind.addEventListener("change", () => this.listLevels());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      location.assign(this.newSheetAddress());
    });
    /** @type {Record<string, () => void>} */
    const actions = {
      play: () => this.play(Maker.seed(), "assign").catch(tellFailure),
      print: () => print(),
      share: () => shareLink(location.hash.slice(1), say("share-sheet")),
    };
    onClick("data-make", (name) => actions[name]());
    addEventListener("hashchange", () => this.open());
    // The back button may bring the page out of memory, still saying that it is at work.
    addEventListener("pageshow", (event) => event.persisted && tell(""));
    this.form.hidden = false;
    this.open();
  }

  static seed() {
    return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  }

  get offer() {
    return this.offers[this.kind.value];
  }

  get choices() {
    return `kind=${this.kind.value}&level=${this.level.value}`;
  }

  /** @returns {string} */
  newSheetAddress() {
    return `#${this.choices}&count=${this.count.valueAsNumber}&seed=${Maker.seed()}`;
  }

  /** A small grid has fewer levels, and then the nearest is chosen. */
  listLevels() {
    const chosen = this.level.selectedIndex;
    this.level.replaceChildren(...this.levels.slice(0, this.offer.levels));
    this.level.selectedIndex = Math.min(chosen, this.offer.levels - 1);
  }

  /** Does what the address asks. */
  open() {
    const asked = new URLSearchParams(location.hash.slice(1));
    this.engine.stop();
    this.show([]);
    tell("");
    const isWhole = this.fillIn(asked);
    const seed = asked.get("seed");
    if (!isWhole) tell(say("new-link-damaged"));
    else if (asked.has("play")) this.play(seed ?? Maker.seed(), "replace").catch(tellFailure);
    else if (seed) this.makeSheets(seed).catch(tellFailure);
    else if (asked.has("count")) location.replace(this.newSheetAddress());
  }

  /**
   * @param {URLSearchParams} asked
   * @returns {boolean} Whether the form has each choice. If not, it is left as it starts.
   */
  fillIn(asked) {
    this.form.reset();
    this.kind.value = asked.get("kind") ?? this.kind.value;
    if (this.kind.value) this.listLevels();
    this.level.value = asked.get("level") ?? this.level.value;
    this.count.value = asked.get("count") ?? this.count.value;
    if (this.form.checkValidity()) return true;
    this.form.reset();
    this.listLevels();
    return false;
  }

  /**
   * @param {string} seed
   * @returns {(number: number) => Promise<Fresh>} Makes puzzles as the form stands now, whatever it is changed to.
   */
  order(seed) {
    const [{ size, variant }, level] = [this.offer, this.level.value];
    return (number) => this.engine.ask("make", { size, variant, level, seed, number });
  }

  /**
   * The solver page plays it, since its address is then the puzzle itself.
   * @param {string} seed
   * @param {"assign" | "replace"} way
   */
  async play(seed, way) {
    const again = encodeURIComponent(this.choices);
    this.engine.stop();
    tell(say("new-making", { number: 1, count: 1 }), true);
    const { key } = await this.order(seed)(1);
    // Back finds the choices as they were.
    if (!location.hash.includes("seed=")) history.replaceState(null, "", `#${this.choices}`);
    location[way](new URL(`solver.html#${key}&again=${again}`, ROOT));
  }

  /** @param {string} seed */
  async makeSheets(seed) {
    const [make, offer, count] = [this.order(seed), this.offer, this.count.valueAsNumber];
    /** @type {Map<string, Fresh>} */
    const made = new Map();
    for (let number = 1, repeats = 0; made.size < count && repeats < MOST_REPEATS; number++) {
      tell(say("new-making", { number: made.size + 1, count }), true);
      const fresh = await make(number);
      repeats = made.has(fresh.key) ? repeats + 1 : 0;
      if (repeats === 0) made.set(fresh.key, fresh);
    }
    const puzzles = [...made.values()];
    const tiling = offer.puzzles[Math.min(puzzles.length, offer.puzzles.length) - 1];
    // A few answers need not be small.
    const fullest = offer.puzzles[offer.puzzles.length - 1];
    const keyTiling = puzzles.length <= fullest.capacity ? fullest : offer.answers;
    const sheets = [...Maker.sheets(puzzles, tiling, false), ...Maker.sheets(puzzles, keyTiling, true)];
    sheets.forEach((sheet, at) => {
      const place = say("booklet-sheet", { number: at + 1, count: sheets.length });
      sheet.querySelector("header span")?.append(say("new-sheet", { seed: seed.slice(0, LONGEST_SEED), sheet: place }));
    });
    this.show(sheets);
    tell(say("booklet-description", { count: puzzles.length, sheets: sheets.length }));
  }

  /**
   * @param {Fresh[]} puzzles
   * @param {Tiling} tiling
   * @param {boolean} isKey
   * @returns {HTMLElement[]} Sheets like those in `templates/booklet.html`.
   */
  static sheets(puzzles, { capacity, columns, rows, side }, isKey) {
    /** @param {Fresh} fresh */
    const slot = ({ name, difficulty, puzzle, answer }) => {
      const caption = element("figcaption", {}, element("b", {}, spell(name)));
      if (!isKey && spell(difficulty)) caption.append(" ", element("span", {}, spell(difficulty)));
      return element("figure", {}, caption, drawnGrid(isKey ? answer : puzzle));
    };
    const sheets = [];
    for (let first = 0; first < puzzles.length; first += capacity) {
      const title = isKey ? say("answers") : (locate(".brand").textContent ?? "");
      const sheet = element(
        "section",
        { class: isKey ? "sheet key" : "sheet", style: `--columns:${columns};--rows:${rows};--side:${side}pt` },
        element("header", {}, element("h2", {}, title), element("span")),
        element(
          "div",
          { class: "slots", "data-columns": String(columns) },
          ...puzzles.slice(first, first + capacity).map(slot),
        ),
      );
      if (!isKey) sheet.append(element("p", { class: "rules" }, ...pictured(spell(puzzles[0].rules))));
      sheets.push(sheet);
    }
    return sheets;
  }

  /** @param {HTMLElement[]} sheets */
  show(sheets) {
    locate("#sheets").replaceChildren(...sheets);
    locate("#made").hidden = sheets.length === 0;
  }
}

new Maker();
