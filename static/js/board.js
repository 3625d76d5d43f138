// A grid and its keypad on the page: what they show, and what the player does to them.
/* global PICTURES, Rules, bitOf, element, listed, named, pictured, say, typedAs */
/* exported Board */
"use strict";

class Board {
  /**
   * Turns a plain grid into an ARIA grid. No cell is a text field, so a phone's keyboard stays shut.
   * @param {HTMLElement} grid
   * @param {HTMLElement} keypad
   * @param {Layout} layout
   * @param {(digit: number, asMark: boolean) => void} onDigit Gets 0 to erase.
   */
  constructor(grid, keypad, layout, onDigit) {
    const { size, symbols } = layout;
    this.grid = grid;
    this.layout = layout;
    this.rules = new Rules(layout);
    this.cells = /** @type {HTMLElement[]} */ ([...grid.querySelectorAll("[data-cell]")]);
    this.selected = Math.max(
      0,
      this.cells.findIndex((cell) => cell.dataset.number === "0"),
    );
    // The parts of each cell's label that never change.
    this.places = this.cells.map((_, at) =>
      say("spoken-place", { row: Math.floor(at / size) + 1, column: (at % size) + 1 }),
    );
    this.groups = this.cells.map((_, at) => this.groupsOf(at));
    /** @type {View} */
    this.view = { digits: [], givens: [] };
    this.drawing = element("div", { class: "drawing", "aria-hidden": "true" });

    const rows = symbols.map((_, row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
    );
    grid.prepend(...rows);
    grid.append(this.drawing);
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", say("board-label"));
    grid.style.setProperty("--mark-columns", String(Math.ceil(Math.sqrt(size))));
    grid.classList.toggle("caged", layout.cages.length > 0);
    this.cells.forEach((cell, at) => {
      cell.setAttribute("role", "gridcell");
      cell.addEventListener("focus", () => this.select(at));
    });
    grid.addEventListener("keydown", (event) => this.onKey(event, onDigit));

    this.keys = symbols.map((symbol, at) => {
      const key = element("button", { type: "button", "data-typed": typedAs(symbol) }, ...pictured(symbol));
      key.addEventListener("click", (event) => onDigit(at + 1, event.shiftKey));
      return key;
    });
    keypad.replaceChildren(...this.keys);
    keypad.dataset.size = String(size);
  }

  /** @param {number} cell */
  select(cell) {
    const hadFocus = this.grid.contains(document.activeElement);
    this.selected = cell;
    this.show(this.view);
    if (hadFocus) this.focus();
  }

  focus() {
    this.cells[this.selected].focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(digit: number, asMark: boolean) => void} onDigit
   */
  onKey(event, onDigit) {
    if (event.metaKey || event.altKey) return;
    const { size } = this.layout;
    const symbols = this.layout.symbols.map(typedAs);
    const [row, column] = [Math.floor(this.selected / size), this.selected % size];
    // Digits go by the key's place, since Shift changes the character. On Windows, Shift with a
    // numpad digit arrives as a navigation key with no Shift.
    const [, pad, number] = /^(?:Digit|(Numpad))(\d)$/.exec(event.code) ?? [];
    const exact = symbols.indexOf(event.key);
    const typed =
      1 + (exact >= 0 ? exact : symbols.findIndex((symbol) => symbol.toLowerCase() === event.key.toLowerCase()));
    const digit = event.ctrlKey ? 0 : typed || Number(number ?? 0);
    /** @type {Record<string, [number, number]>} */
    const moves = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? size - 1 : row, size - 1],
      PageUp: [0, column],
      PageDown: [size - 1, column],
    };
    if (digit > 0) {
      const shiftTypesSymbol = typed > 0 && !number && event.key.toLowerCase() === event.key.toUpperCase();
      if (digit <= size)
        onDigit(digit, (event.shiftKey && !shiftTypesSymbol) || (Boolean(pad) && event.key.length > 1));
    } else if (["Backspace", "Delete", "0", "."].includes(event.key) && !event.ctrlKey) {
      onDigit(0, false);
    } else if (event.key in moves) {
      const [toRow, toColumn] = moves[event.key].map((line) => Math.min(size - 1, Math.max(0, line)));
      this.select(toRow * size + toColumn);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {View} view */
  show(view) {
    const { digits, givens, wrong = [], area = [], drawing = "" } = view;
    const { size, symbols } = this.layout;
    const clashes = this.rules.clashes(digits);
    if (drawing !== (this.view.drawing ?? "")) this.drawing.innerHTML = drawing;
    this.grid.classList.toggle("hinting", area.length > 0 || drawing !== "");
    this.view = view;

    this.cells.forEach((cell, at) => {
      const digit = digits[at];
      const marks = symbols.map((symbol, bit) =>
        digit === 0 && (view.marks?.[at] ?? 0) & bitOf(bit + 1) ? symbol : "",
      );
      const marked = marks.filter(Boolean).join(" ");
      if (cell.dataset.number !== String(digit) || (cell.dataset.marks ?? "") !== marked) {
        Object.assign(cell.dataset, { number: digit, marks: marked });
        const pencil = () =>
          element(
            "span",
            { class: "marks", "aria-hidden": "true" },
            ...marks.map((mark) =>
              PICTURES.has(mark) ? element("i", {}, ...pictured(mark)) : element("i", { "data-mark": mark }),
            ),
          );
        cell.replaceChildren(...(marked ? [pencil()] : pictured(symbols[digit - 1] ?? "")));
      }
      const states = {
        given: givens[at] > 0,
        near: this.rules.peers[this.selected].includes(at),
        same: digit > 0 && digit === digits[this.selected],
        clash: clashes[at],
        wrong: wrong.includes(at),
        area: area.includes(at),
      };
      Object.entries(states).forEach(([name, on]) => cell.classList.toggle(name, on));
      const label = [
        this.places[at],
        symbols[digit - 1] ?? say("spoken-empty"),
        states.given && say("spoken-given"),
        marked && say("spoken-marks", { marks: marked }),
        states.clash && say("spoken-clash"),
        states.wrong && say("spoken-wrong"),
        states.area && say("spoken-in-hint"),
        ...this.groups[at],
      ].flatMap((part) => part || []);
      cell.setAttribute("aria-label", named(listed("list-comma", label)));
      cell.setAttribute("aria-selected", String(at === this.selected));
      cell.setAttribute("aria-readonly", String(states.given));
      cell.setAttribute("aria-invalid", String(states.clash || states.wrong));
      cell.tabIndex = at === this.selected ? 0 : -1;
    });

    this.keys.forEach((key, at) => {
      const left = Math.max(0, size - digits.filter((digit) => digit === at + 1).length);
      key.dataset.left = String(left);
      key.setAttribute(
        "aria-label",
        say(left > 0 ? "keypad-left" : "keypad-used-up", { digit: named(symbols[at]), count: left }),
      );
    });
  }

  /**
   * @param {number} cell
   * @returns {string[]} The names of its units and its cage.
   */
  groupsOf(cell) {
    const { units, cages } = this.layout;
    const names = units.flatMap((unit, index) => (unit.includes(cell) ? this.unitName(index) : []));
    for (const [at, { sum, cells }] of cages.entries()) {
      if (cells.includes(cell)) names.push(say("spoken-cage", { number: at + 1, sum, count: cells.length }));
    }
    return names;
  }

  /**
   * Units come as boxes, columns, rows, and then two diagonals or four windows.
   * @param {number} index
   * @returns {string} Empty for a row or a column, which the label already gives.
   */
  unitName(index) {
    const { size, units } = this.layout;
    if (index < 3 * size) return index < size ? say("spoken-box", { number: index + 1 }) : "";
    return say(units.length === 3 * size + 2 ? "spoken-diagonal" : "spoken-window", { number: index - 3 * size + 1 });
  }
}
