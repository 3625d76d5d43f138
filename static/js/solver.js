// The solver page: type or paste a puzzle, then check it, solve it, play it, print it or share it.
/* global Board, Kinds, PICTURES, Play, Search, keepFocusOnBoard, listed, locate, readFragment, readPasted, say, shareLink */
"use strict";

const SITE_SYMBOLS = [...(locate("main").dataset.symbols ?? ""), ...PICTURES.keys()];
/** The message that heads a linked puzzle, by variant. @type {Record<string, string>} */
const HEADINGS = {
  classic: "solver-your-classic",
  x: "solver-your-x",
  windoku: "solver-your-windoku",
  jigsaw: "solver-your-jigsaw",
  killer: "solver-your-killer",
};

class Editor {
  /** @param {Definition} definition */
  constructor(definition) {
    this.message = locate("#message");
    this.definition = definition;
    this.board = this.makeBoard();
    /** The search that is running or has locked the board. @type {Search | null} */
    this.search = null;
    const field = /** @type {HTMLTextAreaElement} */ (locate("#pasted"));

    /** @type {Record<string, () => void>} */
    const actions = {
      erase: () => this.onDigit(0),
      validate: () => this.validate(),
      solve: () => this.solve(false),
      watch: () => this.solve(true),
      reset: () => this.load(this.definition, say("solver-unlocked")),
      clear: () => this.load(Kinds.classic(Array(81).fill(0)), say("solver-cleared")),
      load: () => this.paste(field.value),
      play: () => (location.hash = Kinds.toKey(this.definition)),
      print: () => print(),
      share: () => shareLink(Kinds.toKey(this.definition), say("share-puzzle"), this.message),
    };
    for (const button of document.querySelectorAll("[data-edit]")) {
      button.addEventListener("click", () => actions[button.getAttribute("data-edit") ?? ""]());
    }
    for (const button of document.querySelectorAll("[data-sample]")) {
      button.addEventListener("click", () => this.paste(button.getAttribute("data-sample") ?? ""));
    }
    document.addEventListener("paste", (event) => {
      if (event.target !== field) this.paste(event.clipboardData?.getData("text") ?? "");
    });
    field.addEventListener("input", () => typeof readPasted(field.value) !== "string" && this.paste(field.value));
    keepFocusOnBoard(locate("#editor"), () => this.board.focus());
    document.querySelectorAll("[data-editor]").forEach((part) => part.removeAttribute("hidden"));
    this.show(definition.givens);
  }

  makeBoard() {
    locate(".board").replaceChildren(Kinds.grid(this.definition));
    return new Board(locate(".grid"), locate("#editor .keypad"), Kinds.layout(this.definition, SITE_SYMBOLS), (digit) =>
      this.onDigit(digit),
    );
  }

  /** @param {string} text */
  paste(text) {
    const definition = readPasted(text);
    if (typeof definition === "string") this.message.textContent = definition;
    else this.load(definition, say("solver-loaded", { count: definition.givens.filter(Boolean).length }));
  }

  /**
   * @param {Definition} definition
   * @param {string} text
   */
  load(definition, text) {
    if (this.search) this.search.stopped = true;
    const hadFocus = this.board.grid.contains(document.activeElement);
    this.search = null;
    this.definition = definition;
    this.board = this.makeBoard();
    this.changed(text);
    if (hadFocus) this.board.focus();
  }

  /** @param {number} digit */
  onDigit(digit) {
    if (this.search) {
      if (this.search.stopped) this.message.textContent = say("solver-locked");
      return;
    }
    this.definition.givens[this.board.selected] = digit;
    this.changed("");
    locate("#spoken").textContent = this.board.cells[this.board.selected].getAttribute("aria-label");
  }

  /**
   * Keeps the puzzle in the address, so that a reload loses nothing.
   * @param {string} text
   */
  changed(text) {
    this.message.textContent = text;
    this.show(this.definition.givens);
    history.replaceState(null, "", `#${Kinds.toKey(this.definition)}&edit`);
  }

  /** @param {number[]} digits */
  show(digits) {
    this.board.show({ digits, givens: this.definition.givens });
    this.board.cells.forEach((cell) => cell.setAttribute("aria-readonly", String(this.search !== null)));
  }

  async validate() {
    if (this.search && !this.search.stopped) return;
    const search = await this.run(false);
    if (!search) return;
    this.search = null;
    this.show(this.definition.givens);
    this.message.textContent = say(
      this.clashes ? "solver-clash" : ["solver-none", "solver-one", "solver-several"][search.solutions.length],
    );
  }

  /** @param {boolean} watch */
  async solve(watch) {
    const search = await this.run(watch);
    if (!search) return;
    this.show(search.solutions[0] ?? this.definition.givens);
    this.message.textContent = listed("list-sentences", [
      say(
        this.clashes ? "solver-clash" : ["solver-none", "solver-one", "solver-several-shown"][search.solutions.length],
      ),
      say("solver-work", { calls: search.calls, milliseconds: search.milliseconds.toFixed(1) }),
      say("solver-now-locked"),
    ]);
  }

  /**
   * @param {boolean} watch
   * @returns {Promise<Search | null>} Null if it was stopped.
   */
  async run(watch) {
    if (this.search) this.search.stopped = true;
    const search = (this.search = new Search(this.board.layout, this.definition.givens));
    this.message.textContent = say("solver-searching");
    await search.run(watch ? () => this.show(search.digits) : null);
    if (search.stopped) return null;
    search.stopped = true;
    return search;
  }

  get clashes() {
    return this.board.rules.clashes(this.definition.givens).includes(true);
  }
}

/** A link opens its puzzle to play, if that has one solution. Anything else opens for editing. */
async function openSolver() {
  const { key, options } = readFragment();
  const definition = Kinds.fromKey(key);
  addEventListener("hashchange", () => location.reload());
  if (!definition || options.has("edit")) {
    const editor = new Editor(definition ?? Kinds.classic(Array(81).fill(0)));
    if (key && !definition) editor.message.textContent = say("solver-link-damaged");
    return;
  }
  const layout = Kinds.layout(definition, SITE_SYMBOLS);
  const search = new Search(layout, definition.givens);
  locate(".board").replaceChildren(Kinds.grid(definition));
  locate("#message").textContent = say("solver-checking");
  await search.run(null);
  if (search.solutions.length !== 1) {
    const editor = new Editor(definition);
    const flaw = search.solutions.length === 0 ? "solver-link-none" : "solver-link-several";
    editor.changed(say(editor.clashes ? "solver-link-clash" : flaw));
    return;
  }
  locate("#message").textContent = "";
  locate("h1").textContent = say(HEADINGS[definition.variant]);
  locate("#edit").setAttribute("href", `#${key}&edit`);
  const beyond = say("hint-no-steps");
  const { board } = new Play({
    ...layout,
    key,
    series: "",
    givens: definition.givens,
    solution: search.solutions[0],
    steps: [],
    beyond,
  });
  board.select(Math.max(0, definition.givens.indexOf(0)));
}

openSolver();
