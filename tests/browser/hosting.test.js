import assert from "node:assert/strict";
import { test } from "node:test";
import { build, cell, emptyCells, open, serve, shown } from "./support.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const cacheNames = (page) => page.evaluate(() => caches.keys());

test("visited pages work offline, the very first included", async (t) => {
  const [{ puzzles }, host] = [build("offline", "--count 2 --seed 1"), await serve(t)];
  const page = await open(t, `${host.origin}/offline/${puzzles[0].page}`);
  await controlled(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  await page.goto(`${host.origin}/offline/${puzzles[1].page}`);
  await page.evaluate(async () => {
    while (!(await caches.match(location.href.replace(".html", "")))) await new Promise(requestAnimationFrame);
  });
  host.stop();
  for (const puzzle of puzzles) {
    await page.goto(`${host.origin}/offline/`);
    await page.locator(`[href="${puzzle.page}"]`).click();
    await page.getByRole("grid").waitFor();
    assert.equal(await shown(page), puzzle.puzzle);
  }
});

test("a rebuild replaces its own cache and no other, and a game stays with its puzzle", async (t) => {
  const { origin } = await serve(t);
  const [before] = build("one", "--count 1 --seed 1").puzzles;
  build("one-more", "--count 1 --seed 1");
  const page = await open(t, `${origin}/one-more/`);
  await controlled(page);
  await page.goto(`${origin}/one/${before.page}`);
  await controlled(page);
  await cell(page, emptyCells(before.puzzle)[0]).press("5");
  const [played, [other, old]] = [await shown(page), await cacheNames(page)];

  const [after] = build("one", "--count 1 --seed 2").puzzles;
  await page.reload();
  assert.equal(await shown(page), after.puzzle);
  await page.evaluate(async (old) => {
    await (await navigator.serviceWorker.ready).update();
    while (await caches.has(old)) await new Promise(requestAnimationFrame);
  }, old);
  assert.ok((await cacheNames(page)).includes(other) && other.includes("one-more"));
  await page.goto(`${origin}/one-more/${before.page}`);
  assert.equal(await shown(page), played);
});

test("the page for a missing address passes a printed code on to the solver", async (t) => {
  const { origin } = await serve(t);
  const [{ puzzle }] = build("gone", `--count 1 --seed 1 --base-url ${origin}/gone/`).puzzles;
  const page = await open(t, "about:blank");
  await page.goto(`${origin}/gone/404.html#${puzzle.replaceAll(".", "0")}`, { waitUntil: "commit" });
  await page.getByRole("button", { name: "Hint" }).waitFor();
  assert.equal(await shown(page), puzzle);
});
