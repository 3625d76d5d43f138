// A grid on the page: what it shows, and which cells are selected.
/* global CellSelection, GridZoom, Rules, bitOf, cellContents, cellLabel, element, fixedLabels, say */
/* exported Board */
"use strict";

class Board {
  /**
   * Turns a plain grid into an ARIA grid. No cell is a text field, so a phone's keyboard stays shut.
   * @param {HTMLElement} grid
   * @param {Layout} layout
   * @param {Engine} engine It finds the clashes that are more than a repeated digit.
   * @param {() => void} onSelect
   */
  constructor(grid, layout, engine, onSelect) {
    const { side, places, givens } = layout;
    this.grid = grid;
    this.layout = layout;
    this.engine = engine;
    this.rules = new Rules(layout);
    this.cells = /** @type {HTMLElement[]} */ ([...grid.querySelectorAll("[data-cell]")]);
    this.selection = new CellSelection(this.cells, Math.max(0, givens.indexOf(0)), () => {
      this.zoom?.follow(this.selection.cursor);
      onSelect();
    });
    this.zoom = layout.grids.length > 0 ? new GridZoom(grid, layout, this.selection) : undefined;
    this.labels = fixedLabels(layout);
    /** @type {View} */
    this.view = { digits: givens, givens };
    /** What each cell was last drawn from. @type {string[]} */
    this.drawn = [];
    this.breaches = { digits: "", cells: /** @type {number[]} */ ([]) };
    this.drawing = element("div", { class: "drawing", "aria-hidden": "true" });

    const rows = Array.from({ length: side }, (_, row) =>
      element("div", { role: "row" }, ...this.cells.filter((_, cell) => Math.floor(places[cell] / side) === row)),
    );
    grid.prepend(...rows);
    grid.append(this.drawing);
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", say("board-label"));
    grid.style.setProperty("--reach", `${layout.reach}%`);
    for (const cell of this.cells) cell.setAttribute("role", "gridcell");
    for (const cell of layout.summed) this.cells[cell].classList.add("summed");
    grid.closest("main")?.setAttribute("data-size", String(side));
  }

  /**
   * @param {[number, number]} move Rows down and columns across, as far as the edge and over any gap.
   * @param {boolean} extend
   */
  moveBy([down, across], extend = false) {
    const [{ side, places }, { cursor }] = [this.layout, this.selection];
    let [cell, row, column] = [cursor, Math.floor(places[cursor] / side), places[cursor] % side];
    for (let steps = Math.max(Math.abs(down), Math.abs(across)); steps > 0;) {
      const [nextRow, nextColumn] = [row + Math.sign(down), column + Math.sign(across)].map((line) =>
        Math.min(side - 1, Math.max(0, line)),
      );
      if (nextRow === row && nextColumn === column) break;
      [row, column] = [nextRow, nextColumn];
      if (!places.includes(row * side + column)) continue;
      cell = places.indexOf(row * side + column);
      steps -= 1;
    }
    this.selection.select(cell, extend);
    this.selection.focus();
    this.cells[this.selection.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} at A zoomed grid scrolls to put this cell in its middle. The page stays still. */
  bringIntoView(at) {
    this.zoom?.goTo(at);
    const frame = this.grid.closest(".zoomed");
    if (!frame) return;
    const [cell, seen] = [this.cells[at], frame].map((part) => part.getBoundingClientRect());
    const offset = (cell.width - seen.width) / 2;
    frame.scrollBy(cell.left - seen.left + offset, cell.top - seen.top + offset);
  }

  /** What a screen reader would say of the cell that has the focus. */
  get spoken() {
    return this.cells[this.selection.cursor].getAttribute("aria-label");
  }

  /** @param {View} view */
  show(view) {
    const { drawing = "", area = [], digits, showsClashes = true } = view;
    if (drawing !== (this.view.drawing ?? "")) this.drawing.innerHTML = drawing;
    this.grid.classList.toggle("hinting", area.length > 0 || drawing !== "");
    this.grid.setAttribute("aria-multiselectable", String(this.selection.allowsSeveral));
    this.view = view;
    if (showsClashes && this.layout.isMarked) this.askForBreaches(digits);
    for (const at of this.cells.keys()) this.draw(at, this.viewOf(at));
  }

  /** @param {number[]} digits */
  async askForBreaches(digits) {
    const asked = String(digits);
    if (asked === this.breaches.digits) return;
    this.breaches.digits = asked;
    const cells = await this.engine.ask("clashes", { key: this.layout.key, digits }).catch(() => null);
    if (asked !== this.breaches.digits) return;
    this.breaches.cells = cells ?? [];
    this.show(this.view);
  }

  /**
   * @param {number} at
   * @returns {CellView}
   */
  viewOf(at) {
    const { view, rules, selection } = this;
    const [digit, isAlone] = [view.digits[at], selection.cells.length === 1];
    const active = view.active ?? (isAlone ? view.digits[selection.cursor] : 0);
    const [marks, corners] = [view.marks, view.corners].map((layer) => (digit === 0 && layer?.[at]) || 0);
    const isClash = rules.peers[at].some((peer) => view.digits[peer] === digit) || this.breaches.cells.includes(at);
    return {
      digit,
      marks,
      corners,
      colours: view.colours?.[at] ?? 0,
      highlighted: (marks | corners) & bitOf(active),
      isLocked: view.isLocked ?? view.givens[at] > 0,
      isSelected: selection.cells.includes(at),
      isCursor: at === selection.cursor,
      states: {
        given: view.givens[at] > 0,
        near: isAlone && rules.peers[selection.cursor].includes(at),
        same: digit > 0 && digit === active,
        clash: digit > 0 && isClash && view.showsClashes !== false,
        wrong: view.wrong?.includes(at) ?? false,
        area: view.area?.includes(at) ?? false,
        redrawn: view.redrawn?.includes(at) ?? false,
        both: marks > 0 && corners > 0,
      },
    };
  }

  /**
   * @param {number} at
   * @param {CellView} view
   */
  draw(at, view) {
    const [cell, { symbols }, text] = [this.cells[at], this.layout, JSON.stringify(view)];
    if (text === this.drawn[at]) return;
    this.drawn[at] = text;
    cell.dataset.number = String(view.digit);
    cell.replaceChildren(...cellContents(view, symbols));
    if (view.isSelected) cell.append(element("span", { class: "cursor" }));
    for (const [name, isOn] of Object.entries(view.states)) cell.classList.toggle(name, isOn);
    cell.setAttribute("aria-label", cellLabel(view, symbols, this.labels[at]));
    cell.setAttribute("aria-selected", String(view.isSelected));
    cell.setAttribute("aria-readonly", String(view.isLocked));
    cell.setAttribute("aria-invalid", String(view.states.clash || view.states.wrong));
    cell.tabIndex = view.isCursor ? 0 : -1;
  }
}
