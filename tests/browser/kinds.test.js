import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, audit, build, button, cell, emptyCells, followHints, label, open, print, shown } from "./support.js";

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

const drawn = build(
  "drawn",
  "--count 6 --seed 1 --level medium --variant samurai,thermo,kropki,greater,odd-even,anti-knight",
);
const ofVariant = (variant) => drawn.puzzles.find((puzzle) => puzzle.variant === variant);
const keyOfPage = async (t, variant) => {
  const index = await open(t, drawn.url("index.html"));
  return index.locator(`[data-key*="-${variant}"]`).getAttribute("data-key");
};

test("each constraint is spoken, shows its clashes, and is finished by hints", async (t) => {
  const page = await open(t, "about:blank", PHONE);
  const empty = (puzzle, cells) => cells.find((at) => puzzle.puzzle[at] === ".");
  // A digit that only the constraint forbids there, and what a screen reader says of the cell.
  const slips = {
    thermo: (puzzle) => [puzzle.thermos.map(([bulb]) => bulb), "9", /thermometer \d+, cell 1 of/],
    kropki: ({ dots }) => [
      dots.filter(({ color }) => color === "black").flatMap(({ cells }) => cells),
      "7",
      /black dot/,
    ],
    greater: ({ greater }) => [greater.map(([higher]) => higher), "1", /greater than the cell/],
    "odd-even": ({ even }) => [even, "3", /even/],
  };
  for (const [variant, slip] of Object.entries(slips)) {
    const puzzle = ofVariant(variant);
    const [cells, digit, spoken] = slip(puzzle);
    const sees = (a, b) =>
      a % 9 === b % 9 ||
      Math.floor(a / 9) === Math.floor(b / 9) ||
      (Math.floor(a / 27) === Math.floor(b / 27) && Math.floor((a % 9) / 3) === Math.floor((b % 9) / 3));
    const at = empty(
      puzzle,
      cells.filter((at) => ![...puzzle.puzzle].some((given, other) => given === digit && sees(at, other))),
    );
    await page.goto(drawn.url(puzzle.page));
    assert.match(await label(page, at), spoken);
    await cell(page, at).press(digit);
    await cell(page, at).and(page.locator("[aria-invalid=true]")).waitFor();
    assert.doesNotMatch((await followHints(page)).join(), /beyond/);
    assert.equal(await shown(page), puzzle.solution);
  }
});

test("on a phone a samurai zooms to the grid that is tapped, and follows the cursor and the hints", async (t) => {
  const samurai = ofVariant("samurai");
  // A site with no samurai of its own opens one in its solver.
  for (const url of [drawn.url(samurai.page), hard.url(`solver.html#${await keyOfPage(t, "samurai")}`)]) {
    const page = await open(t, url, PHONE);
    const zoomed = () => page.locator(".grids [aria-pressed=true]").getAttribute("aria-label");
    await button(page, "Hint").waitFor();
    assert.equal(await zoomed(), "Show all five grids");
    await cell(page, 368).tap();
    assert.equal(await zoomed(), "Show the bottom right grid");
    const [box, frame] = [await cell(page, 368).boundingBox(), await page.locator(".board").boundingBox()];
    assert.ok(
      box.width >= 30 && box.x + box.width <= frame.x + frame.width && box.y + box.height <= frame.y + frame.height,
    );
    assert.match(await label(page, 368), /21.+21.+bottom right grid/);
    // The arrow crosses the gap.
    for (let step = 0; step < 9; step += 1) await page.keyboard.press("ArrowLeft");
    assert.equal(await zoomed(), "Show the bottom left grid");
    assert.equal(await cell(page, 359).getAttribute("aria-selected"), "true");
    await followHints(page, /Press again to write/);
    assert.equal(await page.locator(".ruler:visible span").count(), 18);
    if (url.includes("solver.html")) continue;
    await audit(page);
    await followHints(page);
    assert.deepEqual([await shown(page), await zoomed()], [samurai.solution, "Show all five grids"]);
    await page.reload();
    assert.equal((await print(page, "Letter")).sheets.length, 1);
  }
});

test("sideways, a zoomed grid and the keypad are both in view", async (t) => {
  const page = await open(t, drawn.url(ofVariant("samurai").page), { ...PHONE, viewport: { width: 640, height: 360 } });
  await button(page, "Show the centre grid").tap();
  for (const part of [".board", ".keypad"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 640 && y + height <= 360, part);
  }
});

test("Undo shows the grid that it changes, and the solver types a zoomed grid by itself", async (t) => {
  const samurai = ofVariant("samurai");
  const [page, first] = [await open(t, drawn.url(samurai.page), PHONE), emptyCells(samurai.puzzle)[0]];
  await cell(page, first).press("9");
  await button(page, "Show the bottom right grid").tap();
  await button(page, "Undo").tap();
  assert.equal(await button(page, "Show the top left grid").getAttribute("aria-pressed"), "true");
  assert.equal(await cell(page, first).getAttribute("aria-selected"), "true");

  await page.goto(drawn.url("solver.html"));
  await page.getByLabel("Kind").selectOption({ label: "Samurai" });
  await button(page, "Show the top left grid").tap();
  await cell(page, 0).pressSequentially("1234567894");
  assert.equal((await shown(page)).slice(0, 20), "123456789.........4.");
  await page.getByLabel("Kind").selectOption({ label: "Anti-Knight" });
  await page.locator(".grids").waitFor({ state: "detached" });
  assert.equal(await page.locator(".one-grid").count(), 0);
});
