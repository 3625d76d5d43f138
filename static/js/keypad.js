// The keypad: a key for each digit, with how many are left and whether the selected cell has it as a mark.
/* global COLOURS, bitOf, element, listed, named, pictured, say, typedAs */
/* exported Keypad */
"use strict";

class Keypad {
  /**
   * @param {HTMLElement} group
   * @param {string[]} symbols
   * @param {(digit: number, event: MouseEvent) => void} onPress
   */
  constructor(group, symbols, onPress) {
    this.symbols = symbols;
    this.keys = symbols.map((symbol, at) => {
      const key = element("button", { type: "button", "data-typed": typedAs(symbol) }, ...pictured(symbol));
      key.addEventListener("click", (event) => onPress(at + 1, event));
      return key;
    });
    group.replaceChildren(...this.keys);
    group.dataset.size = String(symbols.length);
  }

  /**
   * @param {number[]} digits
   * @param {object} state
   * @param {number} [state.marked] The mask of the selected cell's marks, or of its colours.
   * @param {number} [state.held] In digit-first entry, the digit that a tap writes.
   * @param {boolean} [state.asColours]
   * @param {boolean} [state.isOff]
   */
  show(digits, { marked = 0, held, asColours = false, isOff = false } = {}) {
    this.keys.forEach((key, at) => {
      const left = Math.max(0, digits.length / this.keys.length - digits.filter((digit) => digit === at + 1).length);
      const colour = asColours ? COLOURS[at] : undefined;
      const isMarked = (marked & bitOf(at + 1)) !== 0;
      const digit = named(this.symbols[at]);
      const count = say(left > 0 ? "keypad-left" : "keypad-used-up", { digit, count: left });
      const label = colour ? [digit, say(colour)] : [count];
      if (isMarked) label.push(say("keypad-marked"));
      key.dataset.left = String(left);
      key.className = colour ?? "";
      key.classList.toggle("marked", isMarked);
      key.setAttribute("aria-label", listed("list-comma", label));
      key.setAttribute("aria-disabled", String(isOff || (asColours && !colour)));
      if (held === undefined) key.removeAttribute("aria-pressed");
      else key.setAttribute("aria-pressed", String(held === at + 1));
    });
  }
}
