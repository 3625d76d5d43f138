import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, build, button, cell, emptyCells, followHints, open, print, shown } from "./support.js";

const site = build(
  "site",
  "--count 19 --seed 1 --level medium --size 4,6,8,9,12,16 --variant classic,x,windoku,jigsaw,killer",
);
const hard = build("hard", "--count 4 --seed 1 --level hard --variant x,windoku,jigsaw,killer");

test("hints finish every kind", async (t) => {
  const page = await open(t, "about:blank", PHONE);
  for (const { url, puzzles } of [site, hard]) {
    for (const puzzle of puzzles) {
      await page.goto(url(puzzle.page));
      assert.doesNotMatch((await followHints(page)).join(), /beyond/);
      assert.equal(await shown(page), puzzle.solution);
    }
  }
});

test("the solver opens each variant from its link alone, with its rules, drawing and hints", async (t) => {
  const page = await open(t, hard.url("index.html"));
  const keys = await page.locator("[data-key]").evaluateAll((cards) => cards.map((card) => card.dataset.key));
  for (const [at, key] of keys.entries()) {
    const looks = () =>
      page
        .locator(".notice .rules, .grid:first-child > svg")
        .evaluateAll((parts) => parts.map((part) => part.innerHTML));
    await page.goto(hard.url(hard.puzzles[at].page));
    const own = await looks();
    await page.goto(hard.url(`solver.html#${key}`));
    await button(page, "Hint").waitFor();
    assert.deepEqual(await looks(), own);
    assert.doesNotMatch((await followHints(page)).join(), /beyond/);
    assert.equal(await shown(page), hard.puzzles[at].solution);
  }
});

test("10 to 16, and symbols, take one key each", async (t) => {
  const words = build("words", "--count 1 --seed 1 --symbols PUZLEHINT");
  for (const [{ url }, puzzle, key, digit] of [
    [site, site.puzzles.at(-1), "g", "G"],
    [words, words.puzzles[0], "h", "6"],
  ]) {
    const page = await open(t, url(puzzle.page));
    const [empty] = emptyCells(puzzle.puzzle);
    await cell(page, empty).press(key);
    assert.equal((await shown(page))[empty], digit);
  }
});

test("a variant prints on one sheet with its rules, in large print too", async (t) => {
  for (const { url } of [hard, build("large", "--count 1 --seed 1 --level hard --variant killer --large-print")]) {
    const { sheets } = await print(await open(t, url("puzzles/killer-hard-1.html")), "Letter");
    assert.deepEqual(
      sheets.map((text) => /dashed\s+cage/.test(text)),
      [true],
    );
  }
});

test("a mixed booklet prints as many sheets as it plans", async (t) => {
  const page = await open(t, site.url("booklets/all-1.html"));
  assert.equal((await print(page, "Letter")).sheets.length, await page.locator(".sheet").count());
});
