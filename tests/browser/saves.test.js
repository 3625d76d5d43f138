import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  agreeTo,
  build,
  button,
  cell,
  emptyCells,
  finish,
  fixture,
  followHints,
  keyOf,
  label,
  open,
  openPaused,
  serve,
  shown,
} from "./support.js";

const site = build("site", "--count 5 --seed 42");
const [easy, medium] = site.puzzles;
const [first, second, third] = emptyCells(easy.puzzle);
const NAME = `gen-site:game:${keyOf(easy.puzzle)}`;
const stored = (page) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), NAME);
const time = (page) => page.locator("#time").textContent();

async function openSaved(t, file) {
  const saved = JSON.parse(readFileSync(fixture(file), "utf8"));
  const page = await openPaused(t, site.url(easy.page));
  await page.evaluate(({ name, game }) => localStorage.setItem(name, JSON.stringify(game)), saved);
  await page.reload();
  return page;
}

async function importing(page, file) {
  await button(page, "Settings").click();
  await page.locator("#backup-file").setInputFiles(file);
  const said = await page.locator("#backup-status:not(:empty)").textContent();
  await button(page, "Done").click();
  return said;
}
const fileOf = (text) => ({ name: "<b>games.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("Solve and Reset ask first, and are undone after a reload", async (t) => {
  for (const [name, result] of [
    ["Solve", easy.solution],
    ["Reset", easy.puzzle],
  ]) {
    const page = await open(t, site.url(easy.page));
    await cell(page, first).press("1");
    const played = await shown(page);
    await button(page, name).click();
    await page.keyboard.press("Enter");
    assert.equal(await shown(page), played);
    await agreeTo(page, name);
    await page.reload();
    assert.equal(await shown(page), result);
    await button(page, "Undo").click();
    assert.equal(await shown(page), played);
  }
});

test("two tabs share one game and one clock, and neither forgets the other's help", async (t) => {
  const one = await openPaused(t, `${(await serve(t)).origin}/site/${easy.page}`, { serviceWorkers: "block" });
  await cell(one, first).press(easy.solution[first]);
  const two = await one.context().newPage();
  await two.goto(one.url());
  await cell(two, second).click();
  await button(two, "Reveal cell").click();
  await one.waitForFunction((at) => document.querySelectorAll("[data-cell]")[at].dataset.number !== "0", second);
  for (let tick = 0; tick < 10; tick++) await one.clock.runFor(1000);
  await one.locator("#time", { hasText: /0:1\d/ }).waitFor();
  await cell(one, third).press(easy.solution[third]);
  const { seconds, helped, digits } = await stored(one);
  assert.ok(seconds >= 10 && seconds <= 11, String(seconds));
  assert.deepEqual([helped, digits.filter((digit) => digit === 0).length], [true, emptyCells(easy.puzzle).length - 3]);
});

test("damaged, newer or forbidden storage never stops play", async (t) => {
  const page = await open(t, site.url(easy.page));
  const moves = { version: 2, digits: Array(81).fill(99), past: [{ changes: [[9, 99, 1]] }], future: [null] };
  const texts = [
    "{",
    "7",
    ...[{ version: 1, digits: [1], marks: null }, moves, { version: 3 }].map((game) => JSON.stringify(game)),
  ];
  for (const text of texts) {
    await page.evaluate(([name, text]) => localStorage.setItem(name, text), [NAME, text]);
    await page.reload();
    await page.keyboard.press("Control+z");
    await cell(page, first).press("1");
    assert.equal((await shown(page))[first], "1");
  }
  assert.deepEqual(await stored(page), { version: 3 });
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") }));
  await page.reload();
  await followHints(page);
  assert.equal(await shown(page), easy.solution);
  await page.goto(site.url("index.html"));
});

test("a game saved in version 1 opens whole, and is saved again with nothing lost", async (t) => {
  const page = await openSaved(t, "saved-game-1.json");
  const { version, ...before } = await stored(page);
  assert.match(await label(page, first), /column 2, 3,/);
  assert.match(await label(page, second), /marks 1 5/);
  assert.equal(await time(page), "4:32");
  await cell(page, second).press("Delete");
  await button(page, "Undo").click();
  const after = await stored(page);
  assert.deepEqual([version, after.version], [1, 2]);
  for (const [name, value] of Object.entries(before)) assert.deepEqual(after[name] ?? Array(81).fill(0), value, name);
});

test("a game saved in version 2 opens whole, with its moves", async (t) => {
  const page = await openSaved(t, "saved-game-2.json");
  assert.match(await label(page, first), /column 2, 3,/);
  assert.match(await label(page, second), /marks 1 5, corner marks 2, orange/);
  assert.equal(await time(page), "4:32");
  await button(page, "Redo").click();
  assert.equal((await shown(page))[third], "7");
  for (let move = 0; move < 9; move++) await page.keyboard.press("Control+z");
  assert.equal(await shown(page), easy.puzzle);
  assert.equal(await page.locator(".marks, .corners, .colours").count(), 0);
});

test("games go to another browser in a file, and the one played last is kept", async (t) => {
  const home = await open(t, site.url(medium.page));
  await finish(home, medium);
  await home.goto(site.url(easy.page));
  await cell(home, first).press("1");
  await button(home, "Settings").click();
  const [download] = await Promise.all([home.waitForEvent("download"), button(home, "Export games").click()]);
  const [away, file] = [await open(t, site.url(easy.page)), await download.path()];
  assert.equal(await importing(away, file), "2 games are imported.");
  assert.equal(await shown(away), await shown(home));
  await cell(away, first).press("2");
  assert.match(await importing(away, file), /^No game is imported\. 2 are left/);
  assert.equal((await shown(away))[first], "2");
  await away.goto(site.url("index.html"));
  assert.match(await away.locator("#medium").innerText(), /Your best time[^]*Solved/);
});

test("a file of games in version 1 opens whole", async (t) => {
  const page = await openPaused(t, site.url(easy.page));
  assert.equal(await importing(page, fixture("exported-games-1.json")), "2 games are imported.");
  assert.match(await label(page, second), /marks 1 5, corner marks 2, orange/);
  await page.goto(site.url("index.html"));
  assert.match(await page.locator("#medium").innerText(), /Your best time is 1:05/);
});

test("a file that is not whole is refused by name, and a damaged game is counted", async (t) => {
  const page = await open(t, site.url(easy.page));
  const text = readFileSync(fixture("exported-games-1.json"), "utf8");
  for (const broken of ["", "null", "[]", text.slice(0, -9)]) {
    assert.match(await importing(page, fileOf(broken)), /^<b>games\.json is not a whole file/);
  }
  const backup = JSON.parse(text);
  assert.match(await importing(page, fileOf(JSON.stringify({ ...backup, version: 2 }))), /newer version/);
  assert.equal(await stored(page), null);
  const [key, game] = Object.entries(backup.games)[0];
  const games = { ...backup.games, [key]: { ...game, digits: game.digits.slice(1) }, nonsense: game, other: 7 };
  assert.match(
    await importing(page, fileOf(`\ufeff${JSON.stringify({ ...backup, games })}`)),
    /^One game is imported\. 3 are damaged/,
  );
});

test("an import that replaces a game says so and can be undone, and leaves a solved one alone", async (t) => {
  const [page, file] = [await openPaused(t, site.url(easy.page)), fixture("exported-games-1.json")];
  await cell(page, third).press("9");
  const mine = await shown(page);
  assert.match(await importing(page, file), /^2 games are imported\. One takes the place/);
  assert.equal(await time(page), "4:32");
  await button(page, "Undo").click();
  assert.deepEqual([await shown(page), await time(page)], [mine, "0:00"]);
  await agreeTo(page, "Solve");
  assert.match(await importing(page, file), /^No game/);
  assert.equal(await shown(page), easy.solution);
});
