// Starts the game on a puzzle's own page.
/* global Play, ROOT, readFragment */
"use strict";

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
