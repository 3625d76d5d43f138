import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { build, button, followHints, open, print } from "./support.js";

const site = build("site", "--count 13 --seed 42");
const large = build("large", `--count 5 --seed 42 --large-print --title ${"Long-title-".repeat(12)}`);

for (const format of ["A4", "Letter"]) {
  test(`a puzzle prints on one ${format} sheet, with nothing of the screen`, async (t) => {
    for (const { url, puzzles } of [site, large]) {
      const { sheets } = await print(await open(t, url("puzzles/hard-1.html")), format);
      assert.equal(sheets.length, 1);
      const [heading, ...grid] = sheets[0].trim().split("\n");
      assert.match(heading, /Hard 1/);
      assert.equal(grid.join("").replace(/\s/g, ""), puzzles[2].puzzle.replaceAll(".", ""));
    }
  });

  test(`a booklet prints a whole number of grids on each ${format} sheet, answers last`, async (t) => {
    for (const [{ url }, grids, keys, margin] of [
      [site, [4, 4, 4, 1, 12, 1], 2],
      [site, [4, 4, 4, 1, 12, 1], 2, "1in"],
      [large, [1, 1, 1, 1, 1, 4, 1], 2],
      [large, [1, 1, 1, 1, 1, 4, 1], 2, "1in"],
    ]) {
      const { sheets } = await print(await open(t, url("booklets/all-1.html")), format, margin);
      assert.deepEqual(
        sheets.map((text) => text.match(/(Easy|Medium|Hard|Expert|Diabolical) \d/g).length),
        grids,
      );
      assert.equal(
        sheets.findIndex((text) => text.includes("Answers")),
        grids.length - keys,
      );
      const digits = sheets
        .at(-1)
        .split("\n")
        .filter((line) => /^[\d\s]+$/.test(line))
        .join("")
        .replace(/\s/g, "");
      assert.equal(digits.length, 81);
    }
  });
}

test("all ten lines each way print without backgrounds", async (t) => {
  const { path } = await print(await open(t, site.url("puzzles/hard-1.html")), "A4");
  const image = execFileSync("pdftoppm", ["-gray", "-r", "100", path], { maxBuffer: 1 << 24 });
  const [header, width, height] = image.toString("latin1", 0, 20).match(/^P5\s(\d+)\s(\d+)\s255\s/);
  const dark = (x, y) => image[header.length + y * width + x] < 200;
  const lines = (across, along, isDark) => {
    const isLine = (at) => Array.from({ length: along }, (_, step) => isDark(at, step)).filter(Boolean).length > 600;
    return Array.from({ length: across }, (_, at) => isLine(at)).filter((line, at, all) => line && !all[at - 1]).length;
  };
  assert.deepEqual([lines(width, height, dark), lines(height, width, (y, x) => dark(x, y))], [10, 10]);
});

test("large print is 18 pt or more on paper", async (t) => {
  for (const route of ["puzzles/hard-1.html", "booklets/all-1.html"]) {
    const { path } = await print(await open(t, large.url(route)), "A4");
    const xml = execFileSync("pdftohtml", ["-xml", "-stdout", "-zoom", "1", "-i", path], { encoding: "utf8" });
    assert.ok(
      Math.min(...[...xml.matchAll(/<fontspec [^>]*size="(\d+)"/g)].map((match) => Number(match[1]))) >= 18,
      route,
    );
  }
});

test("an answer prints as its grid alone, and on request with every step", async (t) => {
  for (const { url } of [site, large]) {
    const page = await open(t, url("answers/hard-1.html"), { javaScriptEnabled: false });
    const { sheets } = await print(page, "A4");
    assert.deepEqual(
      sheets.map((text) => /single/i.test(text)),
      [false],
    );
    await page.locator("#print-steps").check();
    const text = (await print(page, "A4")).sheets.join("").replace(/\s/g, "");
    const singles = await page.locator(".singles li").allTextContents();
    assert.ok(singles.length > 40);
    assert.deepEqual(
      singles.filter((line) => !text.includes(line.replace(/\s/g, "").slice(0, 12))),
      [],
    );
  }
});

test("neither the selection nor a hint prints", async (t) => {
  const page = await open(t, site.url("puzzles/hard-1.html"));
  const ink = async () => execFileSync("pdftoppm", ["-r", "50", (await print(page, "A4")).path]);
  await button(page, "Pause").click();
  const plain = await ink();
  await button(page, "Resume").click();
  await page.keyboard.press("ArrowDown");
  for (const until of [/./, /write it in/]) {
    await followHints(page, until);
    assert.ok((await ink()).equals(plain));
  }
});
