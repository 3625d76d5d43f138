// The other tests all run in Chromium. This plays one whole game in each of the other two engines.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { installed, openFirefox, openWebKit, until } from "./drivers.js";
import { build, emptyCells, keyOf } from "./support.js";

const BROWSERS = [
  { name: "Firefox", open: openFirefox, programs: ["firefox-esr"] },
  { name: "WebKit", open: openWebKit, programs: ["WebKitWebDriver", "Xvfb"] },
];
const HINT = "[data-action=hint]";
const { GEN_SITE_SHOTS, GEN_SITE_TOOLS, GEN_SITE_UNAVAILABLE = "" } = process.env;

const site = build("site", "--count 5 --seed 42");
const daily = build("daily", "--seed 1 --dates 2001-01-01..2001-01-03 --today 2001-01-01");
const hard = site.puzzles.find(({ page }) => /\bhard-1/.test(page));
const [easy] = site.puzzles;
const cell = (index) => `.grid [data-cell="${index + 1}"]`;

// Each cell's digit and marks, in the first grid on the page.
const board = (page) =>
  page.evaluate(() =>
    [...document.querySelector(".grid").querySelectorAll("[data-cell]")].map((cell) => [
      ".123456789"[cell.dataset.number],
      cell.getAttribute("aria-label")?.match(/marks ([\d ]*\d)/)?.[1] ?? "",
    ]),
  );
const shown = async (page) => (await board(page)).map(([digit]) => digit).join("");
const visible = (page, selector) =>
  page.evaluate((selector) => document.querySelector(selector)?.getClientRects().length > 0, selector);

async function playable(page) {
  try {
    await until(async () => (await visible(page, "[role=grid]")) && visible(page, HINT));
  } catch (cause) {
    const showing = await page.evaluate(() => `${location.href}\n${document.body.innerText}`);
    throw new Error(`There is no game to play at ${showing}`, { cause });
  }
}

// Three presses say where to look, say why, and make the step. Each answer comes from a worker, so it is waited for.
async function takeHint(page) {
  const said = () => page.evaluate(() => document.querySelector("#message:not([aria-busy=true])")?.textContent ?? "");
  const before = await board(page);
  for (let press = 0; press < 3; press++) {
    const last = await said();
    await page.click(HINT);
    await until(async () => !["", last].includes(await said()));
  }
  assert.notDeepEqual(await board(page), before, await said());
}

async function play(page, name) {
  const enter = async (index) => {
    await page.click(cell(index));
    await page.press(hard.solution[index]);
  };
  const [first, second, third, tapped, ...rest] = emptyCells(hard.puzzle);
  // A mark that is right, so that the hint has nothing to correct.
  const marked = rest.findLast((index) => hard.solution[index] === "5");

  await page.goto(site.url(hard.page));
  await playable(page);
  for (const index of [first, second, third]) await enter(index);
  await page.click(cell(tapped));
  await page.click(`#play .keypad button:nth-of-type(${hard.solution[tapped]})`);
  await page.click(cell(marked));
  await page.press("5", { shift: true });
  const expected = [...hard.solution].map((digit, index) => [
    rest.includes(index) ? "." : digit,
    index === marked ? "5" : "",
  ]);
  assert.deepEqual(await board(page), expected);

  await page.reload();
  await playable(page);
  assert.deepEqual(await board(page), expected);

  await takeHint(page);
  if (GEN_SITE_SHOTS) {
    // WebKit gives the last frame that it painted.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    mkdirSync(GEN_SITE_SHOTS, { recursive: true });
    writeFileSync(join(GEN_SITE_SHOTS, `${name.toLowerCase()}.png`), await page.screenshot());
  }

  assert.equal(await visible(page, "#finish"), false);
  for (const index of emptyCells(await shown(page))) await enter(index);
  assert.equal(await shown(page), hard.solution);
  await until(() => visible(page, "#finish"));

  await page.goto(site.url(`solver.html#${keyOf(easy.puzzle)}`));
  await playable(page);
  assert.equal(await shown(page), easy.puzzle);
  await takeHint(page);

  await page.goto(site.url(hard.answer_page));
  await until(() => visible(page, ".diagram svg"));
  await page.goto(daily.url("index.html"));
  await until(() => visible(page, "#lead [href='puzzles/2001-01-03.html']"));
}

for (const { name, open, programs } of BROWSERS) {
  test(`a whole game in ${name}, from a file`, async (t) => {
    const lacking = programs.find((program) => !installed(program));
    if (!lacking) return play(await open(t), name);
    // tests/run requires every program but those that it had no way to install.
    assert.ok(!GEN_SITE_TOOLS || GEN_SITE_UNAVAILABLE.split(" ").includes(lacking), `${lacking} is not installed`);
    t.skip(`${lacking} is not installed`);
  });
}
