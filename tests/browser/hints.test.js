import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  build,
  button,
  cell,
  desk,
  emptyCells,
  followHints,
  label,
  labels,
  marksIn,
  message,
  open,
  says,
  serve,
  shown,
} from "./support.js";

const site = build("site", "--count 5 --seed 42");
const [easy, , , expert] = site.puzzles;
const [first, second] = emptyCells(easy.puzzle);
// A hint adds to the labels of the cells that it points at.
const board = async (page) => (await labels(page)).map((label) => label.replace(", in the hint", ""));

test("hints alone finish every level, and point out a wrong entry first", async (t) => {
  const page = await open(t, site.url(easy.page));
  await cell(page, first).press(String((Number(easy.solution[first]) % 9) + 1));
  const said = await followHints(page);
  assert.match(
    said.slice(0, 6).join("|"),
    /look again.*\|.*is wrong\..*\|.*erased\.\|Look at .*\|.*\(Hidden single\).*\|.*is written/,
  );
  for (const puzzle of site.puzzles.slice(1)) {
    await page.goto(site.url(puzzle.page));
    const said = (await followHints(page)).join("\n");
    assert.equal(await shown(page), puzzle.solution);
    assert.equal(/Ruled out/.test(said), puzzle.rating > 2.5);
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
  const [look, why] = (await followHints(page, /^The digit in/)).slice(-2);
  assert.match(look, /beyond/);
  const [row, column, digit] = why.match(/\d/g).map(Number);
  assert.equal(puzzles[0].solution[9 * row + column - 10], String(digit));
});

test("a hint labels the lines, keeps the marks in view, and moves only on its third press", async (t) => {
  const page = await open(t, site.url(expert.page));
  await button(page, "Fill marks").click();
  await followHints(page, /Ruled out/);
  await button(page, "Undo").click();
  const before = await board(page);
  const drawn = async () => (await page.locator(".drawing").textContent()).replace(/\s/g, "");
  const marks = async () => (await page.locator(".marks i:visible").count()) + (await drawn()).length;
  const pencilled = await marks();
  await button(page, "Hint").click();
  await button(page, "Why?").waitFor();
  assert.equal([...(await drawn())].sort().join(""), "112233445566778899");
  await button(page, "Why?").click();
  assert.match(await message(page), /^Remove [^]*Press again to make the removal/);
  assert.equal(await marks(), pencilled + 18);
  assert.deepEqual(await board(page), before);
  await button(page, "Do it").click();
  assert.notDeepEqual(await board(page), before);
});

test("an elimination that the player has made is not offered again", async (t) => {
  const page = await open(t, site.url(expert.page));
  await button(page, "Fill marks").click();
  const told = await followHints(page, /Ruled out/);
  const after = await board(page);
  await button(page, "Undo").click();
  for (const [index, text] of (await board(page)).entries()) {
    for (const digit of marksIn(text).filter((digit) => !marksIn(after[index]).includes(digit))) {
      await cell(page, index).press(`Shift+Digit${digit}`);
    }
  }
  assert.deepEqual(await board(page), after);
  assert.ok(!(await followHints(page)).includes(told.at(-1)));
});

test("a candidate lost from filled marks is put back, but jotted marks are never wrong", async (t) => {
  const page = await open(t, site.url(easy.page));
  await cell(page, second).press(`Shift+Digit${(Number(easy.solution[second]) % 9) + 1}`);
  assert.match((await followHints(page, /./))[0], /^Look at/);
  await button(page, "Fill marks").click();
  const filled = await label(page, first);
  await cell(page, first).press(`Shift+Digit${easy.solution[first]}`);
  assert.match((await followHints(page, /is back/)).join("|"), /^[^|]*One has gone[^|]*\|Nothing rules[^|]*\|[^|]*$/);
  assert.equal(await label(page, first), filled);
});

test("digits and saving work before the engine comes, and when it never does", async (t) => {
  const held = [];
  let isOut = true;
  const host = await serve(t, ({ url }, response) => isOut && /\/engine-/.test(url) && held.push(response));
  const page = await open(t, "about:blank", { serviceWorkers: "block", expectedFaults: /503/ });
  await page.goto(`${host.origin}/site/${easy.page}`, { waitUntil: "domcontentloaded" });
  await cell(page, first).press(easy.solution[first]);
  assert.ok(await page.evaluate(() => Object.values(localStorage).join().includes("started")));
  await button(page, "Hint").click();
  while (held.length === 0) await page.evaluate(() => new Promise(requestAnimationFrame));
  for (const response of held) response.writeHead(503).end();
  await says(page, "could not be loaded");
  isOut = false;
  await followHints(page);
  assert.equal(await shown(page), easy.solution);
});

test("the engine runs in a worker, and a puzzle's page carries no steps", async (t) => {
  const page = await open(t, "about:blank");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url(expert.page));
  assert.match((await followHints(page, /./))[0], /^Look at/);
  assert.doesNotMatch(readFileSync(join(desk, "site", expert.page), "utf8"), /Look at/);
});
