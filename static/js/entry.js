// How a press on a key or a cell becomes a move: the tool in hand, and digit-first entry.
/* global COLOURS, Keypad, Settings, locate, say */
/* exported Entry */
"use strict";

class Entry {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    /** @type {Tool} */
    this.tool = "digits";
    /** In digit-first entry, what a tap on a cell writes: 0 erases. @type {number | null} */
    this.held = null;
    this.keypad = new Keypad(locate("#play .keypad"), play.puzzle.symbols, (digit, event) =>
      this.press(digit, event.ctrlKey ? "corners" : event.shiftKey ? "marks" : undefined),
    );
    play.board.cells.forEach((cell, at) => cell.addEventListener("click", () => this.tap(at)));
  }

  /** @param {Tool} tool Choosing the one in hand puts it down. */
  choose(tool) {
    const names = {
      digits: "play-pencil-off",
      marks: "play-pencil-on",
      corners: "play-corners",
      colours: "play-colours",
    };
    this.tool = tool === this.tool ? "digits" : tool;
    locate("#spoken").textContent = say(names[this.tool]);
    // A tool that was chosen by its key must be seen to be in hand.
    if (["corners", "colours"].includes(this.tool)) Settings.change({ tools: true });
    this.play.show();
  }

  /**
   * A key on the screen.
   * @param {number} digit
   * @param {Tool} [modifier]
   */
  press(digit, modifier) {
    if (!Settings.now.digitFirst) return this.write(this.play.board.selection.cells, digit, modifier);
    this.held = digit === this.held ? null : digit;
    this.play.show();
  }

  /** @param {number} cell */
  tap(cell) {
    if (this.held === null || !Settings.now.digitFirst) return;
    const isThere = this.tool === "digits" && this.play.game.position.digits[cell] === this.held;
    this.write([cell], isThere ? 0 : this.held);
  }

  /**
   * @param {number[]} cells
   * @param {number} digit 0 erases.
   * @param {Tool} [modifier] What Shift or Ctrl asks for. With that tool already in hand, it writes a digit.
   */
  write(cells, digit, modifier) {
    const tool = modifier === this.tool ? "digits" : (modifier ?? this.tool);
    if (this.play.game.solved || (tool === "colours" && digit > COLOURS.length)) return;
    this.play.act((game) => {
      if (digit === 0) game.erase(cells, tool);
      else if (tool === "digits") game.enter(cells, digit, Settings.now.tidy);
      else game.toggle(tool, cells, digit);
      return game.isFullButWrong ? say("play-full-but-wrong") : "";
    });
    // A change to the focused cell's label is not read out by every screen reader.
    locate("#spoken").textContent = this.play.board.spoken;
  }

  /** The digit to highlight, where that is not the selected cell's. */
  get active() {
    return Settings.now.digitFirst && this.held && this.tool !== "colours" ? this.held : undefined;
  }

  show() {
    const [{ digits, marks, corners, colours }, { cursor }] = [this.play.game.position, this.play.board.selection];
    const asColours = this.tool === "colours";
    const marked = asColours ? colours[cursor] : digits[cursor] > 0 ? 0 : marks[cursor] | corners[cursor];
    const held = Settings.now.digitFirst ? (this.held ?? 0) : undefined;
    this.keypad.show(digits, { marked, asColours, held, isOff: this.play.isOff("erase") });
    locate("#play").dataset.tool = this.tool;
  }
}
