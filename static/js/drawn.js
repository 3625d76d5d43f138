// Puts what the engine has drawn and worded on the page: grids, and worked solutions.
/* global element, pictured, named, say, spell */
/* exported drawnGrid, drawnSteps */
"use strict";

/**
 * @param {string} markup One element from the engine, which escapes all text.
 * @param {Phrase} label
 * @returns {HTMLElement}
 */
function labelled(markup, label) {
  const holder = element("div");
  holder.innerHTML = markup;
  const made = /** @type {HTMLElement} */ (holder.firstElementChild);
  made.setAttribute("aria-label", named(spell(label)));
  return made;
}

/**
 * @param {GridView} view
 * @returns {HTMLElement}
 */
function drawnGrid({ html, label }) {
  const grid = labelled(html, label);
  for (const cell of grid.querySelectorAll("[data-cell]")) cell.replaceChildren(...pictured(cell.textContent ?? ""));
  return grid;
}

/**
 * @param {Worked} worked
 * @returns {HTMLElement[]} The items of a list like that in `templates/answer.html`.
 */
function drawnSteps({ passages, finished }) {
  /**
   * @param {string} tag
   * @param {Phrase} phrase
   * @param {Record<string, string>} attributes
   */
  const said = (tag, phrase, attributes = {}) => element(tag, attributes, ...pictured(spell(phrase)));
  const items = passages.map((passage) => {
    if ("lines" in passage) {
      const lines = element("ol", { class: "singles" }, ...passage.lines.map((line) => said("li", line)));
      const details = element(
        "details",
        passages.length === 1 ? { open: "" } : {},
        said("summary", passage.summary),
        lines,
      );
      return element("li", {}, details);
    }
    const why = passage.why.map((paragraph) => said("p", paragraph));
    return element(
      "li",
      { class: "step" },
      element("h3", {}, spell(passage.technique), " ", said("small", passage.rating)),
      element("figure", { class: "diagram" }, labelled(passage.diagram, passage.label)),
      element("div", { class: "telling" }, ...why, said("p", passage.result, { class: "result" })),
    );
  });
  return finished ? items : [...items, element("li", {}, say("steps-beyond"))];
}
