// Opens the solver page: a link's puzzle to play, if that has one solution, and anything else for editing.
/* global Analysis, Editor, Engine, Play, drawnGrid, locate, pictured, readFragment, say, spell, tell, tellFailure */
"use strict";

const LINK_FLAWS = {
  clash: "solver-link-clash",
  unknown: "solver-gave-up",
  none: "solver-link-none",
  several: "solver-link-several",
};

/**
 * @param {Opened} opened
 * @param {number[]} solution
 * @param {Analysis} analysis
 */
async function playLinked({ board, heading, rules, blank }, solution, analysis) {
  const { key } = board;
  // A puzzle from `new.html` leads back there for another like it.
  const again = readFragment().options.get("again");
  const next = again ? [{ route: `new.html#${again}&play`, text: say("finish-another") }] : [];
  locate("h1").textContent = spell(heading);
  document.title = spell(heading);
  for (const text of document.querySelectorAll(".rules")) text.replaceChildren(...pictured(spell(rules)));
  locate(".paper").hidden = blank === locate("#kind option").getAttribute("value");
  locate("#edit").setAttribute("href", `#${key}&edit`);
  locate("#facts").textContent = "";
  tell("");
  const play = new Play({ ...board, series: "", solution, next });
  locate("#to-worked").addEventListener("click", (event) => {
    event.preventDefault();
    play.seeAnswer();
    analysis.work({ key }).then(() => locate("#worked").focus(), tellFailure);
  });
  play.puzzle.minutes = (await analysis.rate({ key })).minutes;
  play.show();
}

async function openSolver() {
  const [{ key, options }, engine, analysis] = [readFragment(), new Engine(), new Analysis()];
  addEventListener("hashchange", () => location.reload());
  // The page asks for a paste before the engine has come to read it.
  let pasted = "";
  document.addEventListener("paste", (event) => (pasted = event.clipboardData?.getData("text") ?? ""));
  tell(say(key ? "solver-checking" : "engine-loading"), true);
  analysis.engine.start();
  const linked = key ? await engine.ask("open", { key }) : null;
  const opened = linked ?? (await engine.ask("open", { key: locate("#kind option").getAttribute("value") ?? "" }));
  if (!opened) return;
  if (!linked || options.has("edit")) {
    const editor = new Editor(opened, engine, analysis);
    tell(!linked && /^#[^&]/.test(location.hash) ? say("solver-link-damaged") : "");
    if (pasted) editor.box.replace(pasted);
    else if (editor.givens.some(Boolean)) await editor.validate("");
    else if (!location.hash && editor.draft.recallLast()) editor.changed(say("solver-last"));
    return;
  }
  locate(".board").replaceChildren(drawnGrid(opened.grid));
  const search = await analysis.engine.ask("search", { key });
  const outcome = Analysis.outcome(search);
  if (outcome === "one") await playLinked(opened, search.solution ?? [], analysis);
  else new Editor(opened, engine, analysis).changed(say(LINK_FLAWS[outcome]));
}

openSolver().catch(tellFailure);
