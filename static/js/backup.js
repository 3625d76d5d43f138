// Saved games to and from a file, since Safari drops a site's storage after a week without a visit.
/* global Saves, Store, changesBetween, element, listed, say */
/* exported exportGames, importGames */
"use strict";

const BACKUP = { format: "gen-site-games", version: 1 };
/** Several times what a browser lets a site keep. */
const LARGEST_BACKUP = 50_000_000;

/** @returns {string} What was done. */
function exportGames() {
  const games = Saves.keys().map((key) => [key, Store.read(Saves.PREFIX + key)]);
  if (games.length === 0) return say("backup-nothing");
  const file = new Blob([JSON.stringify({ ...BACKUP, games: Object.fromEntries(games) })], {
    type: "application/json",
  });
  element("a", { href: URL.createObjectURL(file), download: "sudoku-games.json" }).click();
  return say("backup-exported", { count: games.length });
}

/**
 * @param {File} file
 * @returns {Promise<string>} What was done with each game, or why nothing was.
 */
async function importGames(file) {
  const backup = file.size > LARGEST_BACKUP ? null : await new Response(file).json().catch(() => null);
  if (backup?.format !== BACKUP.format || !(backup.games instanceof Object))
    return say("backup-unreadable", { file: file.name });
  if (backup.version > BACKUP.version) return say("backup-newer", { file: file.name });
  const counts = {
    "backup-imported": 0,
    "backup-replaced": 0,
    "backup-kept": 0,
    "backup-damaged": 0,
    "backup-no-room": 0,
  };
  for (const [key, stored] of Object.entries(backup.games)) counts[importGame(key, Saves.checked(stored))] += 1;
  counts["backup-imported"] += counts["backup-replaced"];
  const told = Object.entries(counts).filter(([, count], at) => count > 0 || at === 0);
  return listed(
    "list-sentences",
    told.map(([id, count]) => say(id, { count })),
  );
}

/**
 * Of two copies of a game, the one that was played last wins, unless only the other is solved.
 * @param {string} key
 * @param {SavedGame | null} game
 * @returns {"backup-imported" | "backup-replaced" | "backup-kept" | "backup-damaged" | "backup-no-room"}
 */
function importGame(key, game) {
  // A key starts with a character for each cell.
  if (!game || game.digits.length !== /^[0-9A-G]+(?=-|$)/.exec(key)?.[0].length) return "backup-damaged";
  if (Saves.isNewer(key)) return "backup-kept";
  const here = Saves.load(key) ?? { ...game, state: "new" };
  const states = ["new", "started", "solved"];
  const lead = states.indexOf(game.state) - states.indexOf(here.state) || game.changed - here.changed;
  const outcome = here.state === "new" ? "backup-imported" : lead > 0 ? "backup-replaced" : "backup-kept";
  const merged = { ...(outcome === "backup-kept" ? here : game), series: here.series || game.series };
  if (outcome === "backup-replaced") {
    merged.past = [...here.past, { changes: changesBetween(here, game), clock: [here.seconds, here.helped] }];
    merged.future = [];
  }
  const times = [here.best, game.best].flatMap((time) => time ?? []);
  if (here.sawAnswer && merged.state !== "solved") merged.sawAnswer = merged.helped = true;
  merged.best = times.length > 0 ? Math.min(...times) : null;
  return Saves.save(key, merged) ? outcome : "backup-no-room";
}
