import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE,
  build,
  button,
  cell,
  desk,
  emptyCells,
  followHints,
  message,
  open,
  openPaused,
  serve,
  shown,
} from "./support.js";

const site = build("site", "--count 5 --seed 42");
const [easy] = site.puzzles;
const [first, second] = emptyCells(easy.puzzle);
const label = (page, index) => cell(page, index).getAttribute("aria-label");
const wrongDigit = String((Number(easy.solution[first]) % 9) + 1);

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

test("hints alone finish every level, and point out a wrong entry first", async (t) => {
  const page = await open(t, site.url(easy.page));
  await cell(page, first).press(wrongDigit);
  const said = await followHints(page);
  assert.match(
    said.slice(0, 5).join("|"),
    /is wrong\.\|.*erased\.\|Look at .*\|.*\(Hidden single\)\|So r\dc\d is \d\.$/,
  );
  for (const puzzle of site.puzzles.slice(1)) {
    await page.goto(site.url(puzzle.page));
    const said = (await followHints(page)).join("\n");
    assert.equal(await shown(page), puzzle.solution);
    assert.equal(/Remove .*\[drawn\]/.test(said), puzzle.rating > 2.5);
    assert.doesNotMatch(said, /beyond/);
  }
});

test("beyond the ladder, a hint says so and offers a digit", async (t) => {
  writeFileSync(
    join(desk, "beyond.txt"),
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  );
  const { url, puzzles } = build("beyond", "--input beyond.txt");
  const page = await open(t, url(puzzles[0].page));
  assert.match((await followHints(page)).join("|"), /beyond.*\|The digit in row/);
  assert.equal(await shown(page), puzzles[0].solution);
});

test("marks come from Shift, from a Windows numpad and from the pencil, and survive a reload", async (t) => {
  const page = await open(t, site.url(easy.page));
  await cell(page, first).press("Shift+Digit2");
  await cell(page, first).dispatchEvent("keydown", { key: "End", code: "Numpad1", bubbles: true });
  await button(page, "Pencil").click();
  await page.keyboard.press("9");
  await page.reload();
  assert.match(await label(page, first), /^Row 1, column \d, empty, marks 1 2 9/);
  await page.goto(site.url("index.html"));
  assert.match(await page.locator("[data-state=started]").innerText(), /Easy 1/);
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
  await button(page, "Reset").click();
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
  for (const index of emptyCells(easy.puzzle).slice(1)) await cell(page, index).press(easy.solution[index]);
  await button(page, "Challenge a friend").click();
  const friend = await open(t, await page.locator(".shared").getAttribute("href"));
  assert.match(await message(friend), /solved this in 1:05/);
});

test("damaged, newer or forbidden storage never stops play", async (t) => {
  const page = await open(t, site.url(easy.page));
  const name = `gen-site:game:${easy.puzzle.replaceAll(".", "0")}`;
  const newer = JSON.stringify({ version: 2 });
  for (const stored of ["{", "7", JSON.stringify({ version: 1, digits: [1], marks: null }), newer]) {
    await page.evaluate(([name, stored]) => localStorage.setItem(name, stored), [name, stored]);
    await page.reload();
    await cell(page, first).press("1");
    assert.equal((await shown(page))[first], "1");
  }
  assert.equal(await page.evaluate((name) => localStorage.getItem(name), name), newer);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") }));
  await page.reload();
  await followHints(page);
  assert.equal(await shown(page), easy.solution);
  await page.goto(site.url("index.html"));
});

test("a game saved in version 1 opens whole", async (t) => {
  const saved = JSON.parse(readFileSync(new URL("../fixtures/saved-game-1.json", import.meta.url), "utf8"));
  const page = await openPaused(t, site.url(easy.page));
  await page.evaluate(({ name, game }) => localStorage.setItem(name, JSON.stringify(game)), saved);
  await page.reload();
  assert.match(await label(page, first), /column 2, 3,/);
  assert.match(await label(page, second), /marks 1 5/);
  assert.equal(await page.locator("#time").textContent(), "4:32");
  await cell(page, second).press("Delete");
  const again = await page.evaluate((name) => JSON.parse(localStorage.getItem(name)), saved.name);
  assert.deepEqual(again, { ...saved.game, marks: Array(81).fill(0) });
});
