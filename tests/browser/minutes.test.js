import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, agreeTo, build, button, cell, emptyCells, finish, keyOf, open, openPaused, says } from "./support.js";

const site = build("site", "--count 5 --seed 42 --pdf=false");
const untimed = build("untimed", "--count 1 --seed 42 --pdf=false --hide minutes");
const [easy] = site.puzzles;
const minutes = Math.round(easy.minutes);
const verdict = (page) => page.locator("#verdict").textContent();

async function solvedIn(t, url, seconds, options) {
  const page = await openPaused(t, url, options);
  const [first] = emptyCells(easy.puzzle);
  await cell(page, first).press(easy.solution[first]);
  for (let tick = 0; tick < seconds; tick++) await page.clock.runFor(1000);
  await finish(page, easy);
  return page;
}

test("the finish compares the time with the estimate, and again after a reload", async (t) => {
  for (const [share, words] of [
    [0.5, "That beats the usual"],
    [1.1, "Close to the usual"],
    [1.4, "The usual is about"],
  ]) {
    const page = await solvedIn(t, site.url(easy.page), Math.round(share * minutes * 60), PHONE);
    const said = await verdict(page);
    assert.ok(said.startsWith("Your time is ") && said.endsWith(`. ${words} ${minutes}\u00a0min.`), said);
    const next = await page.locator("#next").boundingBox();
    assert.ok(next.y + next.height <= PHONE.viewport.height);
    await page.reload();
    assert.equal(await verdict(page), said);
  }
});

test("there is no comparison after help, or on a site without times", async (t) => {
  const helped = await open(t, site.url(easy.page));
  await agreeTo(helped, "Solve");
  assert.match(await verdict(helped), /with some help\.$/);
  assert.match(await verdict(await solvedIn(t, untimed.url(easy.page), 2)), /your best at this level\.$/);
});

test("a linked puzzle has the time that the build gives it", async (t) => {
  const page = await open(t, site.url(`solver.html#${keyOf(easy.puzzle)}`));
  await page.locator("#facts", { hasText: `Easy · about ${minutes} min · ` }).waitFor();
  await finish(page, easy);
  assert.ok((await verdict(page)).endsWith(`the usual ${minutes}\u00a0min.`));
  await page.reload();
  await page.locator("#verdict", { hasText: "the usual" }).waitFor();

  const typed = await open(t, site.url(`solver.html#${keyOf(easy.puzzle)}&edit`));
  await says(typed, `rated 1.2. Its hardest step: Hidden single. An average player takes about ${minutes} min.`);
  assert.ok(await button(typed, "Solve").isVisible());

  const plain = await open(t, untimed.url(`solver.html#${keyOf(easy.puzzle)}`));
  await plain.locator("#facts", { hasText: /^Easy 1\.2 · \d+ clues$/ }).waitFor();
});

test("a fresh sheet's captions are like a booklet's", async (t) => {
  for (const [owner, level, caption] of [
    [site, "easy", `Easy 1 about ${minutes} min`],
    [site, "hard", /^Hard 1 Rated \d\.\d · about \d+ min$/],
    [untimed, "easy", "Easy 1 Rated 1.2"],
  ]) {
    const page = await open(t, owner.url(`new.html#level=${level}&count=1&seed=42`));
    assert.match(await page.locator("figcaption").first().textContent(), new RegExp(caption));
  }
});

test("a phone shows the whole of a hard puzzle's facts, once, however it is held", async (t) => {
  for (const viewport of [{ width: 320, height: 568 }, PHONE.viewport, { width: 640, height: 360 }]) {
    const page = await open(t, site.url(site.puzzles.at(-1).page), { ...PHONE, viewport });
    const facts = page.locator(".facts:visible");
    assert.match(await facts.innerText(), /^Rated\s\d\.\d\s·\sabout\s\d+\smin\s·\s\d+\sclues$/);
    const { y, height } = await facts.boundingBox();
    assert.ok(y + height <= viewport.height);
  }
});
