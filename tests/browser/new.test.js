import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, build, button, followHints, message, open, print, run, says, shown } from "./support.js";

const site = build("site", "--count 1 --seed 42");
const grids = (page) =>
  page
    .locator(".grid")
    .evaluateAll((grids) =>
      grids.map((grid) =>
        [...grid.querySelectorAll("[data-cell]")].map((cell) => ".123456789"[cell.dataset.number]).join(""),
      ),
    );

test("a link gives the command line's puzzles, and their answers, on the sheets that it counts", async (t) => {
  const { puzzles } = JSON.parse(run("generate --variant killer --level hard --count 5 --seed monday --format json"));
  const page = await open(t, site.url("new.html#kind=killer-9&level=hard&count=5&seed=monday"));
  await button(page, "Print").waitFor();
  assert.deepEqual(await grids(page), [
    ...puzzles.map(({ puzzle }) => puzzle),
    ...puzzles.map(({ solution }) => solution),
  ]);
  assert.equal((await print(page, "Letter")).sheets.length, await page.locator(".sheet").count());
});

test("each sheet is new, and its address gives it again", async (t) => {
  const page = await open(t, site.url("new.html"), PHONE);
  await page.getByLabel("Kind").selectOption("classic-6");
  const make = async () => {
    const before = page.url();
    await button(page, "Make a sheet").tap();
    await page.waitForURL((url) => url.href !== before);
    await says(page, "4 puzzles");
    return [page.url(), await grids(page)];
  };
  const [[address, first], [, second]] = [await make(), await make()];
  assert.notDeepEqual(first, second);
  const friend = await open(t, address);
  await says(friend, "4 puzzles");
  assert.deepEqual(await grids(friend), first);
  assert.equal(first[0].length, 36);
});

test("a fresh puzzle is played with hints, outlasts a reload, and leads to another of its kind", async (t) => {
  const page = await open(t, site.url("new.html"));
  await page.getByLabel("Kind").selectOption("jigsaw-6");
  await button(page, "Play").dblclick();
  await button(page, "Hint").waitFor();
  const first = await shown(page);
  await page.reload();
  await button(page, "Hint").waitFor();
  assert.equal(await shown(page), first);
  await followHints(page);
  await page.getByRole("link", { name: "Another one" }).click();
  await page.locator("main.playing:not(.solved)").waitFor();
  assert.notEqual(await shown(page), first);
  assert.match(await page.locator("#facts").filter({ hasText: /clues/ }).textContent(), /Easy/);
  assert.match(await page.locator("h1").textContent(), /jigsaw/);
});

test("only the levels that a kind has are offered, and a link that asks for more is refused", async (t) => {
  const page = await open(t, "about:blank");
  for (const asked of ["kind=classic-4&level=diabolical", "kind=killer-16", "count=0", "count=121", "level=<b>"]) {
    await page.goto("about:blank");
    await page.goto(site.url(`new.html#${asked}&seed=1`));
    assert.match(await message(page), /not on offer/, asked);
  }
  await page.getByLabel("Level").selectOption("diabolical");
  await page.getByLabel("Kind").selectOption("classic-4");
  assert.deepEqual(await page.locator("#level option").allTextContents(), ["Easy", "Medium"]);
});

test("a game that was left is offered again here and in the solver, until it is solved", async (t) => {
  const page = await open(t, site.url("new.html#kind=killer-4&level=easy&play"));
  await button(page, "Fill marks").click();
  for (const route of ["new.html", "solver.html"]) {
    await page.goto(site.url(route));
    await page.getByRole("link", { name: /^4×4 at/ }).click();
    await page.locator(".summed .marks").first().waitFor();
  }
  await followHints(page);
  await page.goto(site.url("new.html"));
  assert.equal(await page.locator("#unfinished").isVisible(), false);
});

test("a link without a seed draws one, which heads each sheet", async (t) => {
  const page = await open(t, site.url("new.html#kind=classic-4&count=2"));
  await says(page, "2 puzzles");
  const [, seed] = page.url().split("&seed=");
  assert.deepEqual(await page.locator(".sheet header span").allTextContents(), [
    `${seed} · 1 of 2`,
    `${seed} · 2 of 2`,
  ]);
  await button(page, "Share").click();
  assert.match(await message(page), /only on this computer/);
});
