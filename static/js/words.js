// Fills in messages. The build puts WORDS before this text, with each message whose id a script has in quotes.
// One of the engine's files adds those that the engine can ask for.
/* global WORDS */
/* exported say, listed, sayAround, spell */
"use strict";

/**
 * @param {string} id
 * @param {Record<string, string | number>} args
 * @returns {string}
 */
function say(id, args = {}) {
  return String(fillIn(WORDS[id], args));
}

/**
 * @param {Phrase} phrase What the engine wants said.
 * @returns {string}
 */
function spell(phrase) {
  if (typeof phrase !== "object") return String(phrase);
  if ("id" in phrase) {
    // A number stays one, since it may choose a plural form.
    const args = phrase.args.map(([name, arg]) => [name, typeof arg === "number" ? arg : spell(arg)]);
    return say(phrase.id, Object.fromEntries(args));
  }
  const [first = "", ...rest] = phrase.items.map(spell);
  return rest.reduce(
    (first, next, at) => say(at + 1 < rest.length ? phrase.join : phrase.last, { first, next }),
    first,
  );
}

/**
 * @param {string} id The message that adds an item to a list.
 * @param {string[]} items
 * @returns {string}
 */
function listed(id, items) {
  return items.reduce((first, next) => say(id, { first, next }));
}

/**
 * @param {string} id A message with the argument `link`.
 * @param {Node} link
 * @returns {(Node | string)[]}
 */
function sayAround(id, link) {
  // No message can hold a control character.
  const [before, ...after] = say(id, { link: "\0" }).split("\0");
  return [before, ...after.flatMap((text) => [link, text])];
}

/**
 * @param {Template} template
 * @param {Record<string, string | number>} args
 * @returns {string | number}
 */
function fillIn(template, args) {
  if (typeof template === "string") return template;
  if (Array.isArray(template)) return template.map((part) => fillIn(part, args)).join("");
  if ("arg" in template) return args[template.arg];
  if ("call" in template) {
    const text = String(fillIn(template.on, args));
    if (template.call === "LOWER") return text.toLowerCase();
    return /^\d+$/.test(text) ? text.split(/(?=(?:\d{3})+$)/).join(say("thousands-separator")) : text;
  }
  const value = fillIn(template.select, args);
  const plural = typeof value === "number" && new Intl.PluralRules(say("language")).select(value);
  const chosen = template.variants.find(([key]) => key === String(value) || key === plural);
  return fillIn((chosen ?? template.variants[template.default])[1], args);
}
