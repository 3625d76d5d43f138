// Marks the index with the player's started and solved puzzles, and their best times.
/* global Saves, clock, element */
"use strict";

function showProgress() {
  document.querySelectorAll(".progress").forEach((note) => note.remove());
  for (const card of document.querySelectorAll("[data-key]")) {
    const game = Saves.load(card.getAttribute("data-key") ?? "");
    const state = game?.state === "solved" || game?.state === "started" ? game.state : "new";
    card.setAttribute("data-state", state);
    if (game && state !== "new") {
      card.append(element("em", { class: "progress" }, state === "solved" ? `✓ Solved ${game.helped ? "with help" : clock(game.seconds)}` : "Started"));
    }
  }
  const times = Saves.bestTimes();
  for (const shelf of document.querySelectorAll(".shelf")) {
    const best = times.get(shelf.id);
    if (best !== undefined) shelf.querySelector("p")?.append(element("b", { class: "progress" }, ` Your best time is ${clock(best)}.`));
  }
}

// This also runs when the back button brings the page out of memory.
if (document.querySelector(".shelf")) {
  addEventListener("pageshow", showProgress);
  addEventListener("storage", showProgress);
}
