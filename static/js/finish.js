// The end of a game: the verdict on its time, and where to go next.
/* global ROOT, Saves, clock, listed, locate, readFragment, say, today */
/* exported showFinish, timeToBeat */
"use strict";

/** A time within this factor of the estimate is no different, since the estimate is rounded and may be out. */
const NEAR_USUAL = 1.25;

/** @returns {number} A friend's time, from the link, or 0. */
function timeToBeat() {
  const seconds = Number(readFragment().options.get("t"));
  return Number.isSafeInteger(seconds) ? Math.max(0, seconds) : 0;
}

/**
 * @param {Game} game
 * @returns {string}
 */
function verdict({ seconds, helped, puzzle }) {
  const [time, lead] = [clock(seconds), timeToBeat() - seconds];
  if (helped) return say("finish-helped", { time });
  if (timeToBeat() > 0 && lead === 0) return say("finish-level", { time });
  if (timeToBeat() > 0) return say(lead > 0 ? "finish-ahead" : "finish-behind", { time, gap: clock(Math.abs(lead)) });
  const isBest = puzzle.series !== "" && seconds <= (Saves.bestTimes().get(puzzle.series) ?? Infinity);
  return say(isBest ? "finish-best" : "finish-time", { time });
}

/**
 * @param {Game} game
 * @returns {string[]} How its time compares with the estimate, if that is a fair question.
 */
function comparison({ seconds, helped, puzzle: { minutes } }) {
  if (helped || !minutes) return [];
  if (seconds * NEAR_USUAL < minutes * 60) return [say("finish-quicker", { minutes })];
  return [say(seconds > minutes * 60 * NEAR_USUAL ? "finish-slower" : "finish-usual", { minutes })];
}

/**
 * @param {string} keyEnd
 * @returns {boolean}
 */
const isSolved = (keyEnd) => Saves.keys().some((key) => key.endsWith(keyEnd) && Saves.load(key)?.state === "solved");

/** @param {Game} game */
function showFinish(game) {
  locate("#finish").hidden = !game.solved;
  if (!game.solved) return;
  locate("#verdict").textContent = listed("list-sentences", [verdict(game), ...comparison(game)]);
  const due = game.puzzle.next.filter(({ date = "" }) => date <= today());
  const next = due.find(({ keyEnd }) => !keyEnd || !isSolved(keyEnd));
  if (!next) return;
  locate("#next").setAttribute("href", new URL(next.route, ROOT).href);
  locate("#next").textContent = next.text;
}
