import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  agreeTo,
  build,
  button,
  cell,
  desk,
  emptyCells,
  fixture,
  followHints,
  open,
  shown,
} from "./support.js";

const site = build("site", "--count 3 --seed 1 --level expert --size 9,16 --variant classic,killer");
const find = (size, variant) => site.puzzles.find((puzzle) => puzzle.size === size && puzzle.variant === variant);
const [classic, killer, large] = [find(9, "classic"), find(9, "killer"), find(16, "classic")];
const screen = (width, height) => ({ ...PHONE, viewport: { width, height } });
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const styleOf = (place, name) => place.evaluate((element, name) => getComputedStyle(element)[name], name);

test("no button moves, whatever is said", async (t) => {
  for (const options of [DESKTOP, PHONE, screen(320, 568), screen(640, 360)]) {
    const page = await open(t, site.url(classic.page), options);
    const places = await page.evaluateHandle(
      () => () =>
        [...document.querySelectorAll(".more > *, [data-action=undo], [data-action=hint]")]
          .map(({ offsetLeft, offsetTop, offsetWidth }) => [offsetLeft, offsetTop, offsetWidth])
          .join(" "),
    );
    const where = () => places.evaluate((list) => list());
    const before = await where();
    for (const name of ["Fill marks", "Check", "Share"]) {
      await button(page, name).click();
      assert.equal(await where(), before, name);
    }
    for (const until of [/./, /write it in/]) {
      await followHints(page, until);
      assert.equal(await where(), before, String(until));
    }
    await agreeTo(page, "Solve");
    assert.equal(await where(), before);
  }
});

test("a double click on Solve or Reset does not answer its own question", async (t) => {
  const page = await open(t, site.url(classic.page), PHONE);
  await button(page, "Fill marks").dblclick();
  for (const name of ["Solve", "Reset"]) {
    await button(page, name).dblclick();
    await button(page, "Keep playing").click();
  }
  assert.equal(await shown(page), classic.puzzle);
  assert.equal(await page.locator(".marks").count(), emptyCells(classic.puzzle).length);
});

test("a sideways phone shows the whole grid, the keypad and Hint, and a tablet uses its width", async (t) => {
  for (const [width, height, least] of [
    [640, 360, 320],
    [844, 390, 350],
    [820, 1180, 720],
  ]) {
    const page = await open(t, "about:blank", screen(width, height));
    for (const puzzle of [classic, large]) {
      await page.goto(site.url(puzzle.page));
      assert.ok((await boxOf(page, ".grid")).width >= least);
      for (const part of [".grid", ".keypad", "[data-action=hint]"]) {
        const box = await boxOf(page, part);
        assert.ok(
          Math.min(box.x, box.y) >= 0 && box.x + box.width <= width && box.y + box.height <= height,
          `${part} at ${width}`,
        );
      }
    }
  }
});

test("on a 16x16, few marks are drawn larger, and the grid grows or zooms", async (t) => {
  const page = await open(t, site.url(large.page), PHONE);
  const [few, many] = emptyCells(large.puzzle);
  for (const [index, keys] of [
    [few, "1a"],
    [many, "123456789"],
  ]) {
    for (const key of keys) await cell(page, index).press(`Alt+${key}`);
  }
  const size = async (index) => parseFloat(await styleOf(cell(page, index).locator("i").first(), "fontSize"));
  const [largest, least] = [await size(few), await size(many)];
  assert.ok(largest >= 9 && largest > 1.5 * least, `${largest} and ${least}`);
  for (const name of ["More tools", "Zoom"]) await button(page, name).tap();
  assert.ok((await size(many)) > 1.8 * least);
  const desktop = await open(t, site.url(large.page), { viewport: { width: 1920, height: 1080 } });
  assert.ok((await boxOf(desktop, ".grid")).width > 900);
});

test("marks and the selection leave a cage's sum clear", async (t) => {
  const page = await open(t, site.url(killer.page), PHONE);
  await button(page, "Fill marks").click();
  await cell(page, 0).press("Control+Digit1");
  const { marksTop, frame, sum } = await page.evaluate(() => {
    const [sum, corner] = [".sum text", "[data-cell]"].map((selector) => document.querySelector(selector));
    const [{ x, y }, cursor] = [sum.getStartPositionOfChar(0), corner.querySelector(".cursor")];
    return {
      marksTop: Math.min(...[...corner.querySelectorAll("i")].map((mark) => mark.getBoundingClientRect().top)),
      frame: cursor.getBoundingClientRect().left + cursor.clientLeft,
      sum: new DOMPoint(x, y).matrixTransform(sum.getScreenCTM()).toJSON(),
    };
  });
  assert.ok(marksTop >= sum.y - 1 && frame <= sum.x, JSON.stringify({ marksTop, frame, sum }));
});

test("entries are blue, and among emoji a given stands on a tile", async (t) => {
  copyFileSync(fixture("fonts/layered.ttf"), join(desk, "emoji.ttf"));
  const { url, puzzles } = build("emoji", "--count 1 --seed 1 --size 4 --symbols 🍎🍋🍇🍒 --font emoji.ttf");
  const page = await open(t, url(puzzles[0].page));
  const [entry, given] = [cell(page, emptyCells(puzzles[0].puzzle)[0]), cell(page, puzzles[0].puzzle.search(/\d/))];
  await entry.press("1");
  const [red, , blue] = (await styleOf(entry, "color")).match(/\d+/g).map(Number);
  assert.ok(blue > 2 * red);
  assert.notEqual(await styleOf(given, "backgroundImage"), await styleOf(entry, "backgroundImage"));
});

test("a zoomed grid scrolls to a hint", async (t) => {
  const page = await open(t, site.url(large.page), PHONE);
  for (const name of ["More tools", "Zoom"]) await button(page, name).tap();
  for (let hints = 0; hints < 6; hints++) {
    await followHints(page, /is written/);
    const [frame, { x, y }] = [await boxOf(page, ".board"), await boxOf(page, "[aria-selected=true]")];
    assert.ok(x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height);
  }
});
