// The selected cells, and the ways of choosing them with a pointer.
/* exported CellSelection */
"use strict";

class CellSelection {
  /**
   * @param {HTMLElement[]} elements The grid's cells.
   * @param {number} cursor
   * @param {() => void} onChange
   */
  constructor(elements, cursor, onChange) {
    this.elements = elements;
    /** The cell that has the focus. */
    this.cursor = cursor;
    this.cells = [cursor];
    this.onChange = onChange;
    /** Whether more than one may be selected at all, and whether a plain tap adds to them. */
    this.allowsSeveral = true;
    this.tapAdds = false;
    this.isDragging = false;
    /** The cell that the page starts on is not the player's choice, so the first tap never adds to it. */
    this.isChosen = false;

    elements.forEach((element, cell) => {
      element.addEventListener("pointerdown", (event) => this.press(cell, event));
      element.addEventListener("pointermove", (event) => this.drag(cell, event));
      // Focus may also come from a screen reader. A pointer has already chosen, perhaps by taking the cell out.
      element.addEventListener("focus", () => cell === this.cursor || this.select(cell));
      element.addEventListener("mousedown", (event) => {
        event.preventDefault();
        this.focus();
      });
    });
  }

  /**
   * @param {number} cell
   * @param {boolean} extend
   */
  select(cell, extend = false) {
    this.set(extend && this.allowsSeveral ? [...new Set([...this.cells, cell])] : [cell], cell);
  }

  /**
   * @param {number[]} cells
   * @param {number} cursor
   */
  set(cells, cursor = this.cursor) {
    const hadFocus = this.elements[this.cursor] === document.activeElement;
    this.isChosen ||= cursor !== this.cursor;
    this.cells = cells;
    this.cursor = cursor;
    this.onChange();
    if (hadFocus) this.focus();
  }

  focus() {
    this.elements[this.cursor].focus({ preventScroll: true });
  }

  /**
   * @param {number} cell
   * @param {PointerEvent} event
   */
  press(cell, event) {
    if (event.button !== 0) return;
    const adds = this.isChosen && (this.tapAdds || event.shiftKey || event.ctrlKey || event.metaKey);
    this.isChosen = true;
    const others = this.cells.filter((other) => other !== cell);
    const takesOut = adds && others.length > 0 && others.length < this.cells.length;
    // A finger on the grid scrolls the page, unless the player has asked to select with it.
    this.isDragging = !takesOut && (event.pointerType !== "touch" || this.tapAdds);
    if (event.target instanceof Element && event.target.hasPointerCapture(event.pointerId))
      event.target.releasePointerCapture(event.pointerId);
    if (takesOut) this.set(others, others[others.length - 1]);
    else this.select(cell, adds);
  }

  /**
   * @param {number} cell
   * @param {PointerEvent} event
   */
  drag(cell, event) {
    if (event.buttons !== 1) this.isDragging = false;
    if (!this.isDragging || this.cells.includes(cell)) return;
    // Only a cell's middle counts, so that a slip or a diagonal does not take in its neighbours.
    const { left, top, width } = this.elements[cell].getBoundingClientRect();
    if (Math.hypot(event.clientX - left - width / 2, event.clientY - top - width / 2) < 0.45 * width)
      this.select(cell, true);
  }
}
