import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, build, button, cell, desk, emptyCells, followHints, open, print, serve, shown } from "./support.js";

const site = build("site", "--count 1 --seed 1 --level hard --size 6 --pictures animals");
const [puzzle] = site.puzzles;
const [empty] = emptyCells(puzzle.puzzle);
const STAND_IN = /\p{Private_Use}/u;

const namesIn = (place) => place.locator(".picture").evaluateAll((all) => all.map((picture) => picture.ariaLabel));
const tileOf = (place) => place.evaluate((cell) => getComputedStyle(cell).getPropertyValue("--tile"));

test("the keypad, entries and pencil marks are pictures with names", async (t) => {
  const page = await open(t, site.url(puzzle.page), PHONE);
  assert.deepEqual(await namesIn(page.locator(".keypad")), ["cat", "fish", "butterfly", "duck", "rabbit", "turtle"]);
  await cell(page, empty).click();
  await page.keyboard.press("Shift+Digit1");
  await page.keyboard.press("Shift+Digit4");
  assert.deepEqual(await namesIn(cell(page, empty)), ["cat", "duck"]);
  assert.match(await cell(page, empty).getAttribute("aria-label"), /marks cat duck/);
  await page.getByRole("button", { name: /^fish, \d left/ }).click();
  assert.deepEqual(await namesIn(cell(page, empty)), ["fish"]);
  assert.equal((await shown(page))[empty], "2");
  assert.equal(await tileOf(cell(page, empty)), "");
  assert.notEqual(await tileOf(cell(page, puzzle.puzzle.search(/\d/))), "");
});

test("hints show pictures, and no stand-in reaches the page", async (t) => {
  const page = await open(t, site.url(puzzle.page));
  const seen = await page.evaluateHandle(() => {
    const [main, seen] = [document.querySelector("main"), []];
    new MutationObserver(() => seen.push(main.innerHTML)).observe(main, { childList: true, subtree: true });
    return seen;
  });
  await followHints(page);
  const pages = await seen.jsonValue();
  assert.equal(await shown(page), puzzle.solution);
  assert.ok(pages.some((html) => /id="message"[^>]*>[^<]*(<span[^>]*>)?<svg class="picture"/.test(html)));
  assert.ok(pages.every((html) => !STAND_IN.test(html)));
});

test("letters type the pictures past the ninth", async (t) => {
  const large = build("large", "--count 1 --seed 1 --level easy --size 12 --pictures shapes");
  const page = await open(t, large.url(large.puzzles[0].page));
  const target = cell(page, emptyCells(large.puzzles[0].puzzle)[0]);
  await target.click();
  await page.keyboard.press("b");
  assert.deepEqual(await namesIn(target), ["flower"]);
});

test("the solver shows a linked puzzle in pictures, and a larger grid in digits", async (t) => {
  const page = await open(t, site.url("index.html"));
  await page.goto(site.url(`solver.html#${await page.locator("[data-key]").getAttribute("data-key")}`));
  await button(page, "Reveal cell").waitFor();
  assert.equal((await namesIn(page.locator(".grid"))).length, 36 - emptyCells(puzzle.puzzle).length);
  const editor = await open(t, site.url("solver.html"));
  await editor.getByRole("grid").waitFor();
  await editor.getByLabel("Kind").selectOption({ label: "Classic" });
  assert.equal(await editor.locator("#editor .keypad").textContent(), "123456789");
});

test("without scripts a puzzle prints on one sheet, in outlines to colour in", async (t) => {
  const page = await open(t, site.url(puzzle.page), { javaScriptEnabled: false });
  assert.equal((await namesIn(page.locator(".grid").first())).length, 36 - emptyCells(puzzle.puzzle).length);
  assert.equal((await print(page, "A4")).sheets.length, 1);
  await page.emulateMedia({ media: "print" });
  const area = page.locator(".coloured").first();
  assert.equal(await area.evaluate((path) => getComputedStyle(path).fill), "rgb(255, 255, 255)");
});

test("a folder's pictures are there in a subfolder, offline", async (t) => {
  mkdirSync(join(desk, "art"));
  const files = ["static/icon-192.png", "static/icon-512.png", "docs/images/pictures.png", "docs/images/gallery.png"];
  files.forEach((file, at) => copyFileSync(new URL(`../../${file}`, import.meta.url), join(desk, `art/${at}.png`)));
  const own = build("own", "--count 1 --seed 1 --size 4 --pictures art");
  const { origin, stop } = await serve(t);
  const page = await open(t, `${origin}/own/${own.puzzles[0].page}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  stop();
  await page.reload();
  const statuses = await page
    .locator(".gallery image")
    .evaluateAll((images) => Promise.all(images.map(async (image) => (await fetch(image.href.baseVal)).status)));
  assert.deepEqual(statuses, [200, 200, 200, 200]);
});
