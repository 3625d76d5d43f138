// The solver's board: type or paste a puzzle, then rate it, solve it, play it, print it or share it.
/* global Analysis, Board, Draft, Keypad, PasteBox, drawnGrid, keepFocusOnBoard, locate, meaningOf, onClick, pictured */
/* global say, shareLink, spell, tell, tellFailure, typedAs */
/* exported Editor */
"use strict";

const OUTCOMES = {
  clash: "solver-clash",
  unknown: "solver-gave-up",
  none: "solver-none",
  one: "solver-one",
  several: "solver-several",
};

class Editor {
  /**
   * @param {Opened} opened
   * @param {Engine} engine For the questions that are answered at once.
   * @param {Analysis} analysis
   */
  constructor(opened, engine, analysis) {
    this.engine = engine;
    this.analysis = analysis;
    this.kinds = /** @type {HTMLSelectElement} */ (locate("#kind"));
    /** What pasted digits are read as. Only a choice from the list changes it. */
    this.variant = "classic";
    this.givens = opened.board.givens;
    /** A solution, or a search on its way to one. @type {number[] | null} */
    this.shown = null;
    this.isLocked = false;
    /** Whether typing has run off the last cell. */
    this.isAtEnd = false;
    this.draft = new Draft();
    this.board = this.makeBoard(opened);
    this.keypad = this.makeKeypad();
    this.board.selection.select(this.draft.firstCursor);
    this.box = new PasteBox(this);

    /** @type {Record<string, () => unknown>} */
    this.actions = {
      undo: () => this.undo(),
      redo: () => this.travel(this.draft.future, this.draft.past, say("play-redone"), say("play-no-redo")),
      erase: () => this.write(0, 0),
      blank: () => this.write(0, 1),
      clear: () => this.clear(),
      reset: () => this.changed(say(this.isLocked ? "solver-unlocked" : "solver-reset")),
      validate: () => this.validate(""),
      solve: () => this.solve("search"),
      watch: () => this.solve("watch"),
      load: () => this.box.read(false),
      play: async () => location.assign(`#${await this.key()}`),
      print: () => print(),
      share: async () => shareLink(await this.key(), say("share-puzzle")),
    };
    onClick("data-edit", (name) => this.attempt(this.actions[name]));
    onClick("data-sample", (key) => this.attempt(() => this.load(key, "")));
    this.kinds.addEventListener("change", () => this.attempt(() => this.changeKind()));
    document.addEventListener("keydown", (event) => this.onKey(event));
    keepFocusOnBoard(locate("main"), () => this.board.selection.focus());
    for (const part of document.querySelectorAll("[data-editor]")) part.removeAttribute("hidden");
    this.show();
  }

  /** @param {() => unknown} action It may ask the engine. */
  attempt(action) {
    Promise.resolve(action()).catch(tellFailure);
  }

  /** @returns {Subject} */
  get subject() {
    return { key: this.board.layout.key, digits: [...this.givens] };
  }

  /** @returns {Promise<string>} */
  async key() {
    return (await this.engine.ask("open", this.subject))?.board.key ?? "";
  }

  /**
   * @param {Opened} opened
   * @returns {Board}
   */
  makeBoard({ board: layout, grid, blank, kind, rules }) {
    this.board?.zoom?.remove();
    locate(".board").replaceChildren(drawnGrid(grid));
    const board = new Board(locate(".grid"), layout, this.engine, () => {
      this.isAtEnd = false;
      this.show();
    });
    board.selection.allowsSeveral = false;
    board.selection.cursor = 0;
    board.selection.cells = [0];
    for (const text of document.querySelectorAll(".rules")) text.replaceChildren(...pictured(spell(rules)));
    locate(".paper").hidden = blank === this.kinds.options[0].value;
    // A kind whose puzzles have their own shapes is in the list only while it is on the board.
    this.kinds.querySelector("[data-linked]")?.remove();
    if (![...this.kinds.options].some((option) => option.value === blank)) {
      this.kinds.add(new Option(spell(kind), blank));
      this.kinds.lastElementChild?.setAttribute("data-linked", "");
    }
    this.kinds.value = blank;
    return board;
  }

  makeKeypad() {
    return new Keypad(locate("#editor .keypad"), this.board.layout.symbols, (digit) => this.write(digit, 1));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const meaning = meaningOf(event, this.board.layout.symbols.map(typedAs));
    const { action = "", move, digit, back } = meaning ?? {};
    if (move) this.board.moveBy(move);
    else if (digit !== undefined) this.write(digit, back ? -1 : event.key === "Delete" ? 0 : 1);
    else if (action === "marks" && event.key === " ") this.write(0, 1);
    else if (["undo", "redo"].includes(action)) this.attempt(this.actions[action]);
    else return;
    event.preventDefault();
    this.board.selection.focus();
  }

  /**
   * @param {number} digit
   * @param {number} step Where the cursor goes, in reading order. Going back from an empty cell erases the one before.
   */
  write(digit, step) {
    if (this.isLocked) return tell(say("solver-locked"));
    if (this.isAtEnd && step > 0) return tell(say("solver-at-end"));
    const { selection } = this.board;
    // A samurai that shows one grid is typed a grid at a time.
    const order = this.board.zoom?.shown?.cells ?? [...this.givens.keys()];
    const at = Math.max(0, order.indexOf(selection.cursor) - Number(step < 0 && this.givens[selection.cursor] === 0));
    const cell = order[at];
    selection.select(order[Math.min(order.length - 1, at + Math.max(0, step))]);
    if (this.givens[cell] === digit) {
      this.keep();
    } else {
      this.draft.remember(this.subject);
      this.givens[cell] = digit;
      this.changed("");
    }
    this.isAtEnd = at + step === order.length;
    locate("#spoken").textContent = this.board.cells[cell].getAttribute("aria-label");
  }

  clear() {
    if (this.givens.some(Boolean)) this.draft.remember(this.subject);
    this.givens = this.givens.map(() => 0);
    this.changed(say("solver-cleared"));
    this.board.selection.select(0);
  }

  undo() {
    if (this.shown) return this.changed(say("play-undone"));
    return this.travel(this.draft.past, this.draft.future, say("play-undone"), say("play-no-undo"));
  }

  /**
   * @param {Subject[]} from
   * @param {Subject[]} to
   * @param {string} done
   * @param {string} nothing
   */
  async travel(from, to, done, nothing) {
    const subject = from.pop();
    if (!subject) return tell(nothing);
    to.push(this.subject);
    if (subject.key === this.board.layout.key && subject.digits) this.givens = subject.digits;
    else this.put(await this.engine.ask("open", subject));
    this.changed(done);
  }

  /** @param {Opened | null} opened */
  put(opened) {
    if (!opened) return;
    const hadFocus = this.board.grid.contains(document.activeElement);
    this.givens = [...opened.board.givens];
    this.board = this.makeBoard(opened);
    this.keypad = this.makeKeypad();
    if (hadFocus) this.board.selection.focus();
  }

  /**
   * @param {string} key
   * @param {string} remark
   */
  async load(key, remark) {
    tell(say("solver-checking"), true);
    const [opened, before] = await Promise.all([this.engine.ask("open", { key }), this.key()]);
    if (key !== before) this.draft.remember(this.subject);
    this.put(opened);
    this.changed("");
    await this.validate(remark || say("solver-loaded", { count: this.givens.filter(Boolean).length }));
  }

  /** The digits stay if the new grid is the same size. */
  async changeKind() {
    const [key, digits] = [this.kinds.value, this.givens];
    this.variant = this.kinds.selectedOptions[0].dataset.variant ?? "classic";
    const opened = (await this.engine.ask("open", { key, digits })) ?? (await this.engine.ask("open", { key }));
    this.draft.remember(this.subject);
    this.put(opened);
    this.changed("");
  }

  /** @param {string} text */
  changed(text) {
    this.analysis.clear();
    this.shown = null;
    this.isLocked = this.isAtEnd = false;
    tell(text);
    this.show();
    this.keep();
  }

  keep() {
    const isBlank = !this.givens.some(Boolean) && !this.board.layout.isMarked;
    // Safari refuses to change the address very often. The next change makes up for it.
    this.key()
      .then((key) => this.draft.keep(key, this.board.selection.cursor, isBlank))
      .catch(() => {});
  }

  show() {
    const digits = this.shown ?? this.givens;
    this.board.show({ digits, givens: this.givens, isLocked: this.isLocked });
    this.keypad.show(digits);
    locate("[data-edit=undo]").setAttribute("aria-disabled", String(this.draft.past.length === 0 && !this.shown));
  }

  /** @param {string} opening What to say first. */
  async validate(opening) {
    this.analysis.engine.stop();
    tell(Analysis.sentences(opening, say("solver-searching")), true);
    const outcome = Analysis.outcome(await this.analysis.engine.ask("search", this.subject));
    await this.report(outcome, Analysis.sentences(opening, say(OUTCOMES[outcome])), "");
  }

  /** @param {"search" | "watch"} question */
  async solve(question) {
    this.changed("");
    tell(say("solver-searching"), true);
    const search = await this.analysis.engine.ask(question, this.subject);
    const [outcome, cost] = [Analysis.outcome(search), this.analysis.cost(search)];
    const isWhole = await this.analysis.watch(this.givens, search.frames, (digits) => {
      this.shown = digits;
      this.show();
    });
    if (!isWhole) return;
    // Any other grid is still being worked on, so it stays open to changes.
    this.isLocked = outcome === "one" && this.givens.includes(0);
    this.shown = search.solution;
    this.show();
    const verdict = say(outcome === "several" ? "solver-several-shown" : OUTCOMES[outcome]);
    await this.report(outcome, Analysis.sentences(verdict, cost), this.isLocked ? say("solver-now-locked") : "");
    if (this.isLocked) await this.analysis.work(this.subject);
  }

  /**
   * Rating the hardest puzzles takes seconds, so what is known is said first.
   * @param {string} outcome
   * @param {string} verdict
   * @param {string} closing
   */
  async report(outcome, verdict, closing) {
    if (outcome === "one" && !this.givens.includes(0)) return tell(say("solver-complete"));
    tell(verdict, outcome === "one");
    if (outcome !== "one") return;
    const rated = await this.analysis.rate(this.subject);
    tell(Analysis.sentences(verdict, rated.verdict, closing));
  }
}
