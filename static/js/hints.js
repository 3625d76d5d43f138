// Hints replay the steps that the page carries, so a new technique needs no new script.
/* global bitOf, listed, say */
/* exported nextHints */
"use strict";

/**
 * @param {Game} game
 * @returns {Hint[]} The stages of the next hint, from the gentlest. The last makes the step.
 */
function nextHints(game) {
  const { size, symbols, steps, solution, beyond } = game.puzzle;
  const { digits, ruledOut } = game.position;
  /** @param {number} cell */
  const placeOf = (cell) => ({ row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });

  const [mistake] = game.mistakes;
  if (mistake !== undefined) {
    const entry = { digit: symbols[digits[mistake] - 1], ...placeOf(mistake) };
    return [
      { text: say("hint-mistake", entry), area: [], wrong: [mistake], cell: mistake },
      { text: say("hint-mistake-erased", entry), area: [mistake], cell: mistake, make: () => game.erase(mistake) },
    ];
  }

  /** @param {[number, number]} candidate */
  const isOpen = ([cell, digit]) =>
    digits[cell] === 0 && (game.rules.candidates(digits, cell) & ~ruledOut[cell] & bitOf(digit)) !== 0;
  const step = steps.find(({ place, remove }) => (place ? digits[place[0]] === 0 : remove?.some(isOpen)));
  if (step) {
    const { area, drawing, place, remove } = step;
    const make = () => (place ? game.reveal(place[0]) : game.ruleOut(remove ?? []));
    return [
      { text: step.look, area },
      { text: step.technique, area },
      { text: step.result, area: drawing ? [] : area, drawing, cell: place?.[0], make },
    ];
  }

  /** @param {number} cell */
  const choices = (cell) => game.rules.candidates(digits, cell).toString(2).replaceAll("0", "").length;
  const [cell] = digits.flatMap((digit, cell) => (digit === 0 ? [cell] : [])).sort((a, b) => choices(a) - choices(b));
  if (cell === undefined) return [];
  return [
    { text: listed("list-sentences", [beyond, say("hint-offer-digit", placeOf(cell))]), area: [cell] },
    {
      text: say("hint-digit", { digit: symbols[solution[cell] - 1], ...placeOf(cell) }),
      area: [cell],
      cell,
      make: () => game.reveal(cell),
    },
  ];
}
