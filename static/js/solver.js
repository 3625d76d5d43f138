// The solver page: type or paste a puzzle, then check it, solve it, play it, print it or share it.
/* global Board, Kinds, Play, Search, locate, keepFocusOnBoard, readFragment, readPasted, shareLink */
"use strict";

const SITE_SYMBOLS = [...(locate("main").dataset.symbols ?? "")];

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
      reset: () => this.load(this.definition, "The board is unlocked."),
      clear: () => this.load(Kinds.classic(Array(81).fill(0)), "The board is clear."),
      load: () => this.paste(field.value),
      play: () => (location.hash = Kinds.toKey(this.definition)),
      print: () => print(),
      share: () => shareLink(Kinds.toKey(this.definition), "Try this Sudoku.", this.message),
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
    return new Board(locate(".grid"), locate("#editor .keypad"), Kinds.layout(this.definition, SITE_SYMBOLS), (digit) => this.onDigit(digit));
  }

  /** @param {string} text */
  paste(text) {
    const definition = readPasted(text);
    if (typeof definition === "string") this.message.textContent = definition;
    else this.load(definition, `The puzzle is on the board, with ${definition.givens.filter(Boolean).length} clues.`);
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
      if (this.search.stopped) this.message.textContent = "The board is locked. Reset it to make changes.";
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
    this.message.textContent = `${this.verdict(search)}.`;
  }

  /** @param {boolean} watch */
  async solve(watch) {
    const search = await this.run(watch);
    if (!search) return;
    this.show(search.solutions[0] ?? this.definition.givens);
    const shown = search.solutions.length > 1 ? "; one is shown" : "";
    const calls = `${search.calls.toLocaleString("en")} recursive ${search.calls === 1 ? "call" : "calls"}`;
    this.message.textContent = `${this.verdict(search)}${shown}. It took ${calls} and ${search.milliseconds.toFixed(1)} ms. The board is locked until you reset it.`;
  }

  /**
   * @param {boolean} watch
   * @returns {Promise<Search | null>} Null if it was stopped.
   */
  async run(watch) {
    if (this.search) this.search.stopped = true;
    const search = (this.search = new Search(this.board.layout, this.definition.givens));
    this.message.textContent = "Searching. Reset stops it.";
    await search.run(watch ? () => this.show(search.digits) : null);
    if (search.stopped) return null;
    search.stopped = true;
    return search;
  }

  /** @param {Search} search */
  verdict(search) {
    if (this.board.rules.clashes(this.definition.givens).includes(true)) return "There is no solution: the marked cells clash";
    return ["There is no solution", "There is exactly one solution", "There are several solutions"][search.solutions.length];
  }
}

/** A link opens its puzzle to play, if that has one solution. Anything else opens for editing. */
async function openSolver() {
  const { key, options } = readFragment();
  const definition = Kinds.fromKey(key);
  addEventListener("hashchange", () => location.reload());
  if (!definition || options.has("edit")) {
    const editor = new Editor(definition ?? Kinds.classic(Array(81).fill(0)));
    if (key && !definition) editor.message.textContent = "The puzzle in this link is damaged. Perhaps the link was cut short.";
    return;
  }
  const layout = Kinds.layout(definition, SITE_SYMBOLS);
  const search = new Search(layout, definition.givens);
  locate(".board").replaceChildren(Kinds.grid(definition));
  locate("#message").textContent = "Checking the puzzle…";
  await search.run(null);
  if (search.solutions.length !== 1) {
    const editor = new Editor(definition);
    editor.changed(`${editor.verdict(search)}, so it cannot be played yet.`);
    return;
  }
  locate("#message").textContent = "";
  locate("h1").textContent = definition.variant === "classic" ? "Your puzzle" : `Your ${definition.variant} puzzle`;
  locate("#edit").setAttribute("href", `#${key}&edit`);
  const beyond = "This puzzle came from a link, so it has no recorded steps.";
  const { board } = new Play({ ...layout, key, series: "", givens: definition.givens, solution: search.solutions[0], steps: [], beyond });
  board.select(Math.max(0, definition.givens.indexOf(0)));
}

openSolver();
