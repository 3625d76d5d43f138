// Ties a game to its board, its buttons, its timer and its saved copy.
/* global Board, Game, ROOT, Saves, clock, keepFocusOnBoard, listed, locate, nextHints, pictured, readFragment, say, shareLink */
"use strict";

class Play {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.game = new Game(puzzle, Saves.load(puzzle.key));
    this.board = new Board(locate(".grid"), locate("#play .keypad"), puzzle, (digit, asMark) =>
      this.onDigit(digit, asMark),
    );
    this.message = locate("#message");
    this.pencil = false;
    this.paused = false;
    this.warned = false;
    /** The stages of the current hint that are still to come. @type {Hint[]} */
    this.hints = [];

    /** @type {Record<string, () => void>} */
    this.actions = {
      undo: () => this.act(() => this.game.undo(), say("play-undone")),
      redo: () => this.act(() => this.game.redo(), say("play-redone")),
      erase: () => this.onDigit(0, false),
      pencil: () => this.togglePencil(),
      hint: () => this.hint(),
      fill: () => this.act(() => this.game.fillMarks(), say("play-filled")),
      check: () => this.check(),
      reveal: () => this.act(() => this.game.reveal(this.board.selected), say("play-revealed")),
      solve: () => this.act(() => this.game.solve()),
      reset: () => this.act(() => this.game.reset(), say("play-reset")),
      pause: () => this.togglePause(),
      print: () => print(),
      share: () => this.share(),
    };
    this.listen();
    this.runTimer();
    document.querySelectorAll("[data-play]").forEach((part) => part.removeAttribute("hidden"));
    this.show();
    if (this.timeToBeat > 0 && !this.game.solved)
      this.message.textContent = say("play-challenged", { time: clock(this.timeToBeat) });
  }

  get timeToBeat() {
    const seconds = Number(readFragment().options.get("t"));
    return Number.isSafeInteger(seconds) ? seconds : 0;
  }

  listen() {
    for (const button of document.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.actions[button.getAttribute("data-action") ?? ""]());
    }
    keepFocusOnBoard(locate("#play"), () => this.board.focus());
    document.addEventListener("keydown", (event) => {
      if (event.defaultPrevented || event.altKey) return;
      const key = event.key.toLowerCase();
      /** @type {Record<string, string>} */
      const shortcuts =
        event.ctrlKey || event.metaKey
          ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }
          : this.board.grid.contains(document.activeElement)
            ? { " ": "pencil", n: "pencil", h: "hint", "?": "hint", p: "pause" }
            : {};
      if (!Object.hasOwn(shortcuts, key)) return;
      event.preventDefault();
      this.actions[shortcuts[key]]();
    });
    // Another tab, or this page before the back button was used, may have moved the game on.
    const reload = () => {
      this.game = new Game(this.puzzle, Saves.load(this.puzzle.key) ?? this.game.toSave());
      this.hints = [];
      this.show();
    };
    addEventListener(
      "storage",
      (event) => event.key === Saves.PREFIX + this.puzzle.key && this.differsFromSaved() && reload(),
    );
    addEventListener("pageshow", (event) => event.persisted && this.differsFromSaved() && reload());
  }

  differsFromSaved() {
    const saved = Saves.load(this.puzzle.key);
    return (
      saved !== null &&
      String([saved.digits, saved.marks]) !== String([this.game.position.digits, this.game.position.marks])
    );
  }

  /** Counts real time, but only while the puzzle can be seen. */
  runTimer() {
    let last = performance.now();
    document.addEventListener("visibilitychange", () => (last = performance.now()));
    setInterval(() => {
      const passed = Math.floor((performance.now() - last) / 1000);
      last += 1000 * passed;
      if (passed === 0 || this.paused || document.hidden || this.game.solved) return;
      // A long gap is a sleeping computer.
      this.game.seconds += Math.min(passed, 5);
      locate("#time").textContent = clock(this.game.seconds);
      if (this.game.started && document.hasFocus()) this.save();
    }, 250);
  }

  save() {
    if (Saves.save(this.puzzle.key, this.game.toSave()) || this.warned) return;
    this.warned = true;
    // Added after what is there, which may hold pictures.
    this.message.append(listed("list-sentences", ["", say("play-not-saved")]));
  }

  /**
   * @param {number} digit
   * @param {boolean} asMark
   */
  onDigit(digit, asMark) {
    const { game, board } = this;
    if (game.solved) return;
    if (digit === 0) this.act(() => game.erase(board.selected));
    else if (asMark !== this.pencil) this.act(() => game.toggleMark(board.selected, digit));
    else this.act(() => game.enter(board.selected, digit));
    if (!game.solved && !game.position.digits.includes(0)) this.message.textContent = say("play-full-but-wrong");
    // A change to the focused cell's label is not read out by every screen reader.
    locate("#spoken").textContent = board.cells[board.selected].getAttribute("aria-label");
  }

  /**
   * @param {() => void} move
   * @param {string} text
   * @param {Partial<View>} extra
   */
  act(move, text = "", extra = {}) {
    if (this.paused) return;
    const wasSolved = this.game.solved;
    move();
    this.hints = [];
    this.message.replaceChildren(...pictured(text));
    this.show(extra);
    this.save();
    if (this.game.solved && !wasSolved) {
      this.board.grid.classList.add("just-solved");
      locate("#finish").focus({ preventScroll: true });
    }
  }

  hint() {
    if (this.paused) return;
    const [stage, ...later] = this.hints.length > 0 ? this.hints : nextHints(this.game);
    if (!stage) return;
    const { area, drawing, wrong } = stage;
    this.act(() => stage.make?.(), stage.text, { area, drawing, wrong });
    this.hints = later;
    if (later.length > 0) locate("[data-action=hint]").textContent = say("button-hint-more");
    if (stage.cell !== undefined) this.board.select(stage.cell);
  }

  check() {
    const { mistakes, position } = this.game;
    const left = position.digits.filter((digit) => digit === 0).length;
    const verdict =
      mistakes.length > 0 ? say("play-mistakes", { count: mistakes.length }) : say("play-no-mistakes", { count: left });
    this.act(() => {}, verdict, { wrong: mistakes });
  }

  togglePencil() {
    this.pencil = !this.pencil;
    locate("[data-action=pencil]").setAttribute("aria-pressed", String(this.pencil));
    locate("#play").classList.toggle("pencil", this.pencil);
    locate("#spoken").textContent = say(this.pencil ? "play-pencil-on" : "play-pencil-off");
  }

  togglePause() {
    this.paused = !this.paused && !this.game.solved;
    locate("main").classList.toggle("paused", this.paused);
    locate("#pause").textContent = this.paused ? say("button-resume") : say("button-pause");
    locate("#spoken").textContent = this.paused ? say("play-paused") : say("play-resumed");
  }

  share() {
    const { solved, helped, seconds } = this.game;
    if (solved && !helped)
      shareLink(`${this.puzzle.key}&t=${seconds}`, say("share-time", { time: clock(seconds) }), this.message);
    else shareLink(this.puzzle.key, say("share-puzzle"), this.message);
  }

  /** @param {Partial<View>} extra */
  show(extra = {}) {
    const { position, solved, seconds, past, future } = this.game;
    this.board.show({ ...position, givens: this.puzzle.givens, ...(solved ? {} : extra) });
    locate("#time").textContent = clock(seconds);
    locate("[data-action=hint]").textContent = say("button-hint");
    locate("[data-action=undo]").setAttribute("aria-disabled", String(past.length === 0));
    locate("[data-action=redo]").setAttribute("aria-disabled", String(future.length === 0));
    locate("main").classList.toggle("solved", solved);
    locate("#finish").hidden = !solved;
    if (solved) locate("#verdict").textContent = this.verdict();
    else this.board.grid.classList.remove("just-solved");
  }

  verdict() {
    const { seconds, helped } = this.game;
    const time = clock(seconds);
    if (helped) return say("finish-helped", { time });
    if (this.timeToBeat === seconds && seconds > 0) return say("finish-level", { time });
    const lead = this.timeToBeat - seconds;
    if (this.timeToBeat > 0)
      return say(lead > 0 ? "finish-ahead" : "finish-behind", { time, gap: clock(Math.abs(lead)) });
    const isBest = seconds < (Saves.bestTimes().get(this.puzzle.series) ?? Infinity);
    return say(isBest && this.puzzle.series ? "finish-best" : "finish-time", { time });
  }
}

const puzzleData = document.getElementById("puzzle-data");
if (puzzleData) {
  /** @type {Puzzle} */
  const puzzle = JSON.parse(puzzleData.textContent ?? "");
  // A printed code or a shared link outlives a rebuild: if it carries another puzzle, the solver opens that one.
  const isForAnother = () => ![puzzle.key, ""].includes(readFragment().key);
  const handOver = () => location.replace(new URL(`solver.html${location.hash}`, ROOT));
  addEventListener("hashchange", () => (isForAnother() ? handOver() : location.reload()));
  if (isForAnother()) handOver();
  else new Play(puzzle);
}
