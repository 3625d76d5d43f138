import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  agreeTo,
  build,
  button,
  cell,
  emptyCells,
  finish,
  label,
  labels,
  marksIn,
  message,
  open,
  openPaused,
  serve,
  shown,
} from "./support.js";

const site = build("site", "--count 5 --seed 42");
const [easy] = site.puzzles;
const [first, second] = emptyCells(easy.puzzle);

test("a whole game by keyboard, from a file", async (t) => {
  const page = await open(t, site.url(easy.page));
  assert.equal(await page.locator("[role=grid] [role=row] [role=gridcell]").count(), 81);
  assert.equal(await page.locator("[role=grid] [tabindex='0']").count(), 1);
  while (!(await page.evaluate(() => document.activeElement.role === "gridcell"))) await page.keyboard.press("Tab");
  await page.keyboard.press("Control+Home");
  for (let index = 0; index < 81 && !(await page.locator("#finish").isVisible()); index++) {
    await page.keyboard.press(easy.solution[index]);
    for (const key of index % 9 === 8 ? ["ArrowDown", "Home"] : ["ArrowRight"]) await page.keyboard.press(key);
  }
  assert.equal(await shown(page), easy.solution);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.waitForURL(/medium-1/);
  await page.goto(site.url("index.html"));
  assert.match(await page.locator("#easy").innerText(), /Your best time is [\d:]+\.[^]*Solved/);
});

test("a whole game by touch, hosted in a subfolder, with no scrolling", async (t) => {
  const page = await open(t, `${(await serve(t)).origin}/site/${easy.page}`, PHONE);
  assert.ok((await button(page, "Hint").boundingBox()).y + 44 <= PHONE.viewport.height);
  assert.equal(await page.locator(".board :is(input, textarea, [contenteditable])").count(), 0);
  const empty = emptyCells(easy.puzzle).sort((a, b) => easy.solution[a] - easy.solution[b]);
  for (const index of empty) {
    if (index === empty.at(-1)) assert.equal(await button(page, "1, used up").count(), 1);
    await cell(page, index).tap();
    await page
      .locator(".keypad button")
      .nth(easy.solution[index] - 1)
      .tap();
  }
  assert.match(await page.locator("#finish").innerText(), /Solved[^]*Your time is/);
});

test("a digit tidies its peers' marks, and undo and redo cover that and a reset", async (t) => {
  const page = await open(t, site.url(easy.page));
  const digit = easy.solution[first];
  await cell(page, second).press(`Shift+Digit${digit}`);
  await cell(page, first).press(digit);
  assert.doesNotMatch(await label(page, second), /marks/);
  await page.keyboard.press("Control+z");
  assert.match(await label(page, second), /marks/);
  await button(page, "Redo").click();
  await agreeTo(page, "Reset");
  assert.equal(await shown(page), easy.puzzle);
  await button(page, "Undo").click();
  assert.equal((await shown(page))[first], digit);
});

test("givens cannot change, clashes show at once, and check and reveal mend them", async (t) => {
  const page = await open(t, site.url(easy.page));
  const given = easy.puzzle.search(/\d/);
  await cell(page, given).press("Delete");
  await cell(page, first).press(easy.puzzle[given]);
  assert.match(await label(page, given), /given, clashes/);
  assert.notEqual(await cell(page, first).evaluate((at) => getComputedStyle(at).textDecorationLine), "none");
  await button(page, "Check").click();
  assert.match(await message(page), /One entry is wrong/);
  await button(page, "Reveal cell").click();
  assert.equal((await shown(page))[first], easy.solution[first]);
});

test("the timer pauses, is saved, and goes into a challenge", async (t) => {
  const page = await openPaused(t, site.url(easy.page));
  await cell(page, first).press(easy.solution[first]);
  await page.clock.runFor(65_300);
  await button(page, "Pause").click();
  await page.clock.runFor(30_000);
  await page.reload();
  assert.equal(await page.locator("#time").textContent(), "1:05");
  await finish(page, easy);
  await button(page, "Challenge a friend").click();
  const friend = await open(t, await page.locator(".shared").getAttribute("href"));
  assert.match(await message(friend), /solved this in 1:05/);
});

test("marks that a wrong digit cleared come back when it is erased or changed, after a reload too", async (t) => {
  const page = await open(t, site.url(easy.page));
  await page.keyboard.press("m");
  const filled = await labels(page);
  const wrong = marksIn(filled[first]).find((digit) => digit !== easy.solution[first]);
  await cell(page, first).press(wrong);
  assert.ok((await labels(page)).filter((text, at) => text !== filled[at]).length > 1);
  await page.reload();
  await cell(page, first).press(easy.solution[first]);
  await cell(page, first).press("Delete");
  assert.deepEqual(await labels(page), filled);
});

test("a button that has done nothing says so", async (t) => {
  const page = await open(t, site.url(easy.page));
  await page.keyboard.press("Control+z");
  assert.doesNotMatch(await message(page), /Undone/);
  await cell(page, easy.puzzle.search(/\d/)).click();
  await button(page, "Reveal cell").click();
  assert.match(await message(page), /is a given/);
  await button(page, "Reset").click();
  assert.match(await message(page), /already at its start/);
  await finish(page, easy);
  assert.match(await page.locator("#verdict").textContent(), /your best/);
});

test("no way of reading the answer leaves a best time, even after a reset", async (t) => {
  for (const read of [
    (page) => page.getByLabel("Show the answer").dblclick(),
    (page) => agreeTo(page, "Solve"),
    (page) => page.goto(site.url("answers/easy-1.html")).then(() => page.goBack()),
  ]) {
    const page = await open(t, site.url(easy.page));
    await cell(page, first).press("1");
    await read(page);
    await agreeTo(page, "Reset");
    await finish(page, easy);
    assert.match(await page.locator("#verdict").textContent(), /with some help/);
    await page.goto(site.url("index.html"));
    assert.doesNotMatch(await page.locator("#easy").innerText(), /best time/);
  }
});

test("Next passes over solved puzzles, and ends at the index", async (t) => {
  const page = await open(t, "about:blank");
  const next = [];
  for (const at of [1, 2, 0, 4, 3]) {
    await page.goto(site.url(site.puzzles[at].page));
    await agreeTo(page, "Solve");
    next.push(await page.locator("#next").textContent());
  }
  assert.deepEqual(next, ["Next: Hard 1", "Next: Expert 1", "Next: Expert 1", "All puzzles", "All puzzles"]);
});
