import assert from "node:assert/strict";
import { test } from "node:test";
import { build, button, cell, followHints, keyOf, message, open, openPaused, print, says, shown } from "./support.js";

const site = build("site", "--count 3 --seed 42");
const { puzzle, solution, rating } = site.puzzles[2];
const rows = puzzle.match(/.{9}/g);
const paste = async (page, text) => {
  await button(page, "Clear").click();
  await page.getByLabel("Paste a line").fill(text);
  await button(page, "Load").click();
  return message(page);
};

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
  assert.match(await paste(page, puzzle.slice(1)), /80 cells/);
  assert.match(await paste(page, puzzle.replace(".", "q")), /“q”|'q'|"q"/);
  const uneven = [puzzle.slice(0, 8), puzzle.slice(8, 18), ...rows.slice(2)];
  assert.match(await paste(page, uneven.join("\n")), /^Line \d cannot be read/);
  assert.equal(await shown(page), ".".repeat(81));
});

test("a second puzzle, pasted after the first, takes its place", async (t) => {
  const page = await open(t, site.url("solver.html"), { permissions: ["clipboard-read", "clipboard-write"] });
  for (const [at, place] of ["#pasted", "#pasted", "h1"].entries()) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), site.puzzles[at].puzzle);
    await page.locator(place).click();
    await page.keyboard.press("Control+v");
    await says(page, `It is ${site.puzzles[at].level}`);
    assert.equal(await shown(page), site.puzzles[at].puzzle);
  }
});

test("Undo takes back Clear and a sample, after a reload too", async (t) => {
  const page = await open(t, site.url("solver.html"));
  await paste(page, puzzle);
  await button(page, "Easy").click();
  await says(page, "It is easy");
  const sample = await shown(page);
  await button(page, "Clear").click();
  await page.waitForURL(/#0{81}/);
  await page.reload();
  for (const before of [sample, puzzle]) {
    await button(page, "Undo").click();
    await page.waitForURL((url) => url.hash.includes(keyOf(before)));
    assert.equal(await shown(page), before);
  }
});

test("a puzzle is typed straight through with no click, and is rated as the site rates it", async (t) => {
  const page = await open(t, site.url("solver.html"));
  await page.getByRole("grid").waitFor();
  for (const key of ["7", "Backspace", ...puzzle, "3"]) await page.keyboard.press(key);
  assert.match(await message(page), /last cell/);
  assert.equal(await shown(page), puzzle);
  await button(page, "Validate").click();
  await says(page, `It is hard, rated ${rating.toFixed(1)}`);
});

test("solving reports its work and locks the board until reset", async (t) => {
  const page = await open(t, site.url("solver.html"));
  await paste(page, puzzle);
  await button(page, "Solve").click();
  await says(page, /exactly one solution\. It took \d+ recursive calls and [\d.]+ ms/);
  await cell(page, 0).press("Delete");
  assert.equal(await shown(page), solution);
  const steps = (page) => page.locator(".account :is(summary, h3, p, .singles li)").allTextContents();
  await page.locator("#worked").waitFor();
  assert.deepEqual(await steps(page), await steps(await open(t, site.url("answers/hard-1.html"))));
  await button(page, "Reset").click();
  await page.reload();
  await page.getByRole("grid").waitFor();
  assert.equal(await shown(page), puzzle);
});

test("it tells no solution from several, and lets only digits in", async (t) => {
  const page = await open(t, site.url("solver.html"));
  for (const key of ["q", "5", "5"]) await (key === "q" ? cell(page, 0) : page.keyboard).press(key);
  assert.equal(await page.locator("[aria-invalid=true]").count(), 2);
  await button(page, "Validate").click();
  await says(page, "clash");
  await button(page, "Clear").click();
  await button(page, "Solve").click();
  await says(page, "several solutions");
  await paste(page, ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  await button(page, "Solve").click();
  await says(page, "no solution");
  await cell(page, 0).press("2");
  assert.equal((await shown(page))[0], "2");
});

test("watching shows the search part of the way, and reset stops it", async (t) => {
  const page = await openPaused(t, site.url("solver.html"));
  await button(page, "Hard").click();
  await says(page, "It is hard");
  const sample = await shown(page);
  await button(page, "Watch").click();
  await page.locator("[data-cell]:not(.given, [data-number='0'])").first().waitFor();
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
  const key = keyOf(puzzle);
  const page = await open(t, site.url(`puzzles/hard-1.html#${key}`));
  assert.match(page.url(), /hard-1/);
  await page.goto(site.url(`puzzles/easy-1.html#${key}`), { waitUntil: "commit" });
  await page.waitForURL(/solver\.html/);
  await button(page, "Hint").waitFor();
  assert.equal(await shown(page), puzzle);
});

test("a link that is cut short, or has several solutions, says so", async (t) => {
  for (const [key, words] of [
    [keyOf(puzzle).slice(9), "damaged"],
    ["1".padEnd(81, "0"), "several solutions"],
  ]) {
    await says(await open(t, site.url(`solver.html#${key}`)), words);
  }
});

test("typing goes to the grid after Clear or a choice of kind, and outlasts leaving the page", async (t) => {
  const page = await open(t, site.url("solver.html"));
  await button(page, "Clear").click();
  await page.keyboard.type("1 2-3");
  await button(page, "Blank").click();
  await page.keyboard.press("4");
  assert.match(await shown(page), /^1\.2\.3\.4\.+$/);
  await page.getByLabel("Kind").focus();
  await page.getByLabel("Kind").selectOption({ label: "6×6" });
  await page.waitForURL(/#0{36}&/);
  await page.keyboard.type("4.1");
  await page.waitForURL(/#401/);
  await page.reload();
  await page.getByRole("grid").waitFor();
  await page.keyboard.press("2");
  await page.waitForURL(/#4012/);
  await page.goto(site.url("how-to-play.html"));
  await page.getByRole("link", { name: "Solver" }).click();
  await says(page, "your last puzzle");
  await button(page, "Undo").click();
  await says(page, "Undone");
  assert.equal(await shown(page), "4.12".padEnd(36, "."));
});

test("a paste is kept until the engine comes, and Undo after Solve takes back only that", async (t) => {
  const page = await open(t, "about:blank");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/engine-/, (route) => held.then(() => route.continue()));
  await page.goto(site.url("solver.html"), { waitUntil: "domcontentloaded" });
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, puzzle);
  assert.equal(await page.getByRole("grid").count(), 0);
  release();
  await says(page, "It is hard");
  await button(page, "Solve").click();
  await says(page, "locked");
  await button(page, "Undo").click();
  assert.equal(await shown(page), puzzle);
  assert.match(await paste(page, solution), /^The grid is already complete/);
});
