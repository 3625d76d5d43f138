import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, build, button, cell, emptyCells, label, marksIn, open, shown } from "./support.js";

const site = build("site", "--count 1 --seed 42");
const [easy] = site.puzzles;
const empty = emptyCells(easy.puzzle);
const [first, second, third] = empty;
const selected = (page) =>
  page.locator("[aria-selected=true]").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell - 1));
const keypad = (page, digit) => page.locator(".keypad button").nth(digit - 1);
const type = (page, key, code, held = {}) =>
  page.dispatchEvent("body", "keydown", { key, code, ...held, bubbles: true });

test("marks come from Shift, from a Windows numpad and from the pencil, with no click first", async (t) => {
  const page = await open(t, site.url(easy.page));
  await page.keyboard.press("Shift+Digit2");
  await type(page, "End", "Numpad1");
  await button(page, "Pencil").click();
  await page.keyboard.press("9");
  await page.keyboard.press("Control+Digit4");
  await page.reload();
  assert.match(await label(page, first), /^Row 1, column \d, empty, marks 1 2 9, corner marks 4/);
  await page.goto(site.url("index.html"));
  assert.match(await page.locator("[data-state=started]").innerText(), /Easy 1/);
});

test("keys work on Russian and AZERTY layouts", async (t) => {
  const page = await open(t, site.url(easy.page));
  await type(page, "é", "Digit2");
  assert.equal((await shown(page))[first], "2");
  await type(page, "3", "Digit3", { shiftKey: true });
  assert.equal((await shown(page))[first], "3");
  await type(page, "z", "KeyW", { ctrlKey: true });
  assert.equal((await shown(page))[first], "2");
  await type(page, "я", "KeyZ", { ctrlKey: true });
  assert.equal(await shown(page), easy.puzzle);
  await type(page, "é", "Digit2", { altKey: true });
  assert.match(await label(page, first), /marks 2,/);
  await type(page, "ь", "KeyM");
  assert.equal(await page.locator(".marks").count(), empty.length);
  await type(page, "р", "KeyH");
  await button(page, "Why?").waitFor();
});

test("a key marks the symbol that it types", async (t) => {
  const { url, puzzles } = build("reversed", "--count 1 --seed 1 --size 6 --symbols 654321");
  const page = await open(t, url(puzzles[0].page));
  await type(page, "@", "Digit2", { shiftKey: true });
  assert.match(await label(page, emptyCells(puzzles[0].puzzle)[0]), /marks 2,/);
});

test("several cells are selected by dragging, Ctrl and Shift, and take one move together", async (t) => {
  const page = await open(t, site.url(easy.page));
  await cell(page, 0).dragTo(cell(page, 20), { steps: 20 });
  assert.deepEqual(await selected(page), [0, 10, 20]);
  await page.keyboard.press("Shift+ArrowRight");
  await cell(page, 10).click({ modifiers: ["Control"] });
  assert.deepEqual(await selected(page), [0, 20, 21]);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Shift+Digit7");
  assert.equal(await page.locator(".marks").count(), empty.length);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  assert.deepEqual([await page.locator(".marks").count(), (await selected(page)).length], [0, 1]);
});

test("by touch, the tools give corner marks and colours to several cells, and Erase takes a layer at a time", async (t) => {
  const page = await open(t, site.url(easy.page), PHONE);
  assert.equal(await button(page, "Corner").count(), 0);
  for (const name of ["More tools", "Several", "Corner"]) await button(page, name).tap();
  for (const index of [second, third]) await cell(page, index).tap();
  assert.deepEqual(await selected(page), [second, third]);
  await keypad(page, 4).tap();
  await button(page, "Colour").tap();
  await button(page, "3, green").tap();
  for (const index of [second, third]) assert.match(await label(page, index), /empty, corner marks 4, green/);
  await button(page, "Colour").tap();
  await button(page, "Erase").tap();
  assert.match(await label(page, second), /empty, green/);
});

test("digit first writes with each tap, with its button put away too, and erases the same digit", async (t) => {
  const page = await open(t, site.url(easy.page), PHONE);
  for (const name of ["More tools", "Digit first", "More tools"]) await button(page, name).tap();
  await keypad(page, 5).tap();
  assert.equal(await shown(page), easy.puzzle);
  for (const index of [first, second, third, second]) await cell(page, index).tap();
  const digits = await shown(page);
  assert.deepEqual([digits[first], digits[second], digits[third]], ["5", ".", "5"]);
});

test("a digit highlights its marks, and the keypad counts what is left and shows the cell's marks", async (t) => {
  const page = await open(t, site.url(easy.page));
  await button(page, "Fill marks").click();
  const marks = marksIn(await label(page, first));
  assert.ok(marks.length > 0);
  assert.deepEqual(await page.locator(".keypad .marked").allTextContents(), marks);
  const [digit] = marks;
  await cell(page, easy.puzzle.indexOf(digit)).click();
  assert.deepEqual(
    await page.locator("i.same").evaluateAll((all) => all.map((mark) => mark.dataset.mark)),
    Array(await page.locator(`[data-mark="${digit}"]`).count()).fill(digit),
  );
  assert.equal(
    await keypad(page, digit).getAttribute("aria-label"),
    `${digit}, ${10 - easy.puzzle.split(digit).length} left`,
  );
});

test("settings hold after a reload, and the theme on every page", async (t) => {
  const page = await open(t, site.url(easy.page));
  await button(page, "Settings").click();
  for (const name of ["Show clashes", "Show the timer", "Clear marks"]) await page.getByLabel(name).uncheck();
  await page.getByLabel("Theme").selectOption("dark");
  await page.reload();
  const given = easy.puzzle.match(/\d/)[0];
  await cell(page, second).press(`Shift+Digit${given}`);
  await cell(page, first).press(given);
  assert.match(await label(page, second), /marks/);
  assert.deepEqual([await page.locator(".clash").count(), await page.locator("#time").isVisible()], [0, false]);
  await page.goto(site.url("how-to-play.html"));
  assert.ok((await page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0])) < 50);
});

test("a second Fill marks brings back no mark that was taken out, unless the cell was erased", async (t) => {
  const page = await open(t, site.url(easy.page));
  await page.keyboard.press("m");
  const filled = await label(page, first);
  await page.keyboard.press(`Shift+Digit${easy.solution[first]}`);
  const thinned = await label(page, first);
  await page.keyboard.press("m");
  assert.equal(await label(page, first), thinned);
  for (const key of ["Delete", "m"]) await page.keyboard.press(key);
  assert.equal(await label(page, first), filled);
});

test("holding H down asks once", async (t) => {
  const page = await open(t, site.url(easy.page));
  await page.keyboard.down("h");
  await button(page, "Why?").waitFor();
  await page.keyboard.down("h");
  assert.equal(await button(page, "Why?").count(), 1);
});
