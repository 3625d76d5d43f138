import assert from "node:assert/strict";
import { test } from "node:test";
import { build, button, cell, followHints, message, open, openPaused, print, shown } from "./support.js";

const site = build("site", "--count 3 --seed 42");
const { puzzle, solution } = site.puzzles[2];
const rows = puzzle.match(/.{9}/g);
const paste = async (page, text) => {
  await button(page, "Clear").click();
  await page.getByLabel("Paste a line").fill(text);
  await button(page, "Load").click();
};
const says = (page, words) => page.locator("#message", { hasText: words }).waitFor();

test("each usual way of writing a puzzle can be pasted", async (t) => {
  const page = await open(t, site.url("solver.html"));
  const framed = rows.map(
    (row, at) =>
      (at % 3 === 0 ? "+-------+-------+-------+\r\n" : "") +
      `| ${row
        .match(/.../g)
        .map((part) => [...part].join("\u00a0"))
        .join(" | ")} |`,
  );
  const texts = [
    ...[..."0-_*x"].map((blank) => puzzle.replaceAll(".", blank)),
    `Puzzle 12: ${puzzle} 2.6`,
    `https://example.com/?p=${puzzle.replaceAll(".", "0")}`,
    `Grid 01\n${framed.join("\r\n")}`,
    rows.join("\n").replaceAll(".", "-"),
    rows.map((row) => [...row].join("\t").replaceAll(".", "")).join("\n"),
    `const grid9 = ${JSON.stringify(rows.map((row) => [...row].map((digit) => Number(digit) || 0)))};`,
    rows.map((row) => [...row].join("\t").replaceAll(".", "").trimEnd()).join("\n"),
    `Monday;;;\n${rows.map((row) => `${[...row].join(";").replaceAll(".", "")};`).join("\n")}\n;;;;;;;;;`,
    `int[][] grid = {\n${rows.map((row, at) => `{${[...row.replaceAll(".", "0")]}}, // row ${at + 1}`).join("\n")}\n};`,
    JSON.stringify(rows),
    `[${[...puzzle.replaceAll(".", "0")]}]`,
  ];
  for (const text of texts) {
    await paste(page, text);
    assert.equal(await shown(page), puzzle, text);
  }
  await paste(page, puzzle.slice(1));
  assert.match(await message(page), /80 cells/);
  await paste(page, puzzle.replace(".", "q"));
  assert.match(await message(page), /“q”/);
});

test("solving reports its work and locks the board until reset", async (t) => {
  const page = await open(t, site.url("solver.html"));
  await paste(page, puzzle);
  await button(page, "Solve").click();
  await says(page, /exactly one solution\. It took \d+ recursive calls and [\d.]+ ms/);
  await cell(page, 0).press("Delete");
  assert.equal(await shown(page), solution);
  await button(page, "Reset").click();
  await page.reload();
  assert.equal(await shown(page), puzzle);
});

test("it tells no solution from several, and lets only digits in", async (t) => {
  const page = await open(t, site.url("solver.html"));
  for (const key of ["q", "5", "ArrowRight", "5"]) await (key === "q" ? cell(page, 0) : page.keyboard).press(key);
  assert.equal(await page.locator("[aria-invalid=true]").count(), 2);
  await button(page, "Validate").click();
  await says(page, "clash");
  await button(page, "Clear").click();
  await button(page, "Solve").click();
  await says(page, "several solutions");
  await paste(page, ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  await button(page, "Solve").click();
  await says(page, "no solution");
});

test("watching shows the search part of the way, and reset stops it", async (t) => {
  const page = await openPaused(t, site.url("solver.html"));
  await button(page, "Hard").click();
  const sample = await shown(page);
  await button(page, "Watch").click();
  await page.clock.runFor(500);
  const midway = await shown(page);
  assert.ok(midway !== sample && midway.includes("."), midway);
  await button(page, "Reset").click();
  await page.clock.runFor(500);
  assert.equal(await shown(page), sample);
});

test("a pasted puzzle prints on one sheet and can be played", async (t) => {
  const page = await open(t, site.url("solver.html"));
  await paste(page, puzzle);
  assert.equal((await print(page, "Letter")).sheets.length, 1);
  await button(page, "Play").click();
  await button(page, "Hint").waitFor();
  await followHints(page);
  assert.equal(await shown(page), solution);
});

test("a printed code opens its own puzzle, whatever the page now holds", async (t) => {
  const key = puzzle.replaceAll(".", "0");
  const page = await open(t, site.url(`puzzles/hard-1.html#${key}`));
  assert.match(page.url(), /hard-1/);
  await page.goto(site.url(`puzzles/easy-1.html#${key}`), { waitUntil: "commit" });
  await page.waitForURL(/solver\.html/);
  await button(page, "Hint").waitFor();
  assert.equal(await shown(page), puzzle);
});
