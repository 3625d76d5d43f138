// Starts the game on a puzzle's own page. The build puts GAME before this text.
/* global GAME, Play, ROOT, element, locate, readFragment, say */
"use strict";

function addControls() {
  const holder = element("div");
  holder.innerHTML = GAME.controls;
  const [side, up] = [locate(".side"), locate(".nearby .up")];
  const rules = side.querySelector(".rules");
  locate(".heading").append(holder.children[0]);
  document.body.append(...holder.querySelectorAll("dialog"));
  side.prepend(...holder.children);
  if (rules) locate(".notice .rules").replaceWith(rules);
  Object.assign(locate("#next"), { href: up.getAttribute("href"), textContent: up.textContent });
}

/**
 * @param {PuzzleData} data
 * @returns {Puzzle}
 */
function readPuzzle({ kind = "", key = "", board, save, series, minutes, next }) {
  const [givens, solution] = [...document.querySelectorAll(".board .grid")].map((grid) =>
    [...grid.querySelectorAll("[data-cell]")].map((cell) => Number(cell.getAttribute("data-number"))),
  );
  const isDaily = document.querySelector(".nearby [data-due]") !== null;
  const following = next.map(([id, puzzle, keyEnd]) => ({
    route: `puzzles/${id}.html`,
    text: say("puzzle-next", { puzzle }),
    keyEnd,
    date: isDaily ? id.slice(-10) : "",
  }));
  return { ...(board ?? { ...GAME.boards[kind], key, givens }), save, series, minutes, solution, next: following };
}

const puzzleData = document.getElementById("puzzle-data");
if (puzzleData) {
  const puzzle = readPuzzle(JSON.parse(puzzleData.textContent ?? ""));
  // A printed code or a shared link outlives a rebuild: if it carries another puzzle, the solver opens that one.
  const isForAnother = () => ![puzzle.key, ""].includes(readFragment().key);
  const handOver = () => location.replace(new URL(`solver.html${location.search}${location.hash}`, ROOT));
  addEventListener("hashchange", () => (isForAnother() ? handOver() : location.reload()));
  if (isForAnother()) {
    handOver();
  } else {
    addControls();
    new Play(puzzle);
  }
}
