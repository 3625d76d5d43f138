import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, button, cell, desk, emptyCells, followHints, keyOf, open, serve, shown } from "./support.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const kept = (page) =>
  page.evaluate(async () => {
    while (!(await caches.match(location.href.replace(".html", "")))) await new Promise(requestAnimationFrame);
  });
const updated = (page, old) =>
  page.evaluate(async (old) => {
    await (await navigator.serviceWorker.ready).update();
    while (await caches.has(old)) await new Promise(requestAnimationFrame);
  }, old);
const cacheNames = (page) => page.evaluate(() => caches.keys());

test("visited pages work offline, the very first included", async (t) => {
  const [{ puzzles }, host] = [build("offline", "--count 2 --seed 1"), await serve(t)];
  const page = await open(t, `${host.origin}/offline/${puzzles[0].page}`);
  await controlled(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  await page.goto(`${host.origin}/offline/${puzzles[1].page}`);
  await kept(page);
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
  await updated(page, old);
  assert.ok((await cacheNames(page)).includes(other) && other.includes("one-more"));
  await page.goto(`${origin}/one-more/${before.page}`);
  assert.equal(await shown(page), played);
});

test("a host that stalls or fails gives way to the cache", async (t) => {
  const [puzzle] = build("shaky", "--count 1 --seed 1").puzzles;
  let trouble = null;
  const { origin } = await serve(t, (_, response) => trouble?.(response));
  const page = await open(t, `${origin}/shaky/${puzzle.page}`, { expectedFaults: /503/ });
  await controlled(page);
  for (trouble of [
    (response) => response.writeHead(503).end(),
    () => true,
    (response) => response.writeHead(200, { "Content-Type": "text/html" }).write("<p>".repeat(1000)) || true,
  ]) {
    await page.reload();
    await page.getByRole("grid").waitFor();
    assert.equal(await shown(page), puzzle.puzzle);
  }
});

test("after a rebuild, visited pages still work offline, and so does a code for a page never visited", async (t) => {
  const [{ puzzles }, host] = [build("grown", "--count 2 --seed 1"), await serve(t)];
  const page = await open(t, `${host.origin}/grown/${puzzles[0].page}`, { expectedFaults: /503|REFUSED/ });
  await controlled(page);
  await page.goto(`${host.origin}/grown/`);
  const [old] = await cacheNames(page);
  build("grown", "--count 3 --seed 1");
  await updated(page, old);
  host.stop();
  await page.goto(`${host.origin}/grown/${puzzles[0].page}`);
  assert.equal(await shown(page), puzzles[0].puzzle);
  await page.goto(`${host.origin}/grown/${puzzles[1].page}#${keyOf(puzzles[1].puzzle)}`, { waitUntil: "commit" });
  await button(page, "Hint").waitFor();
  await followHints(page);
  assert.equal(await shown(page), puzzles[1].solution);
});

test("the page for a missing address passes a printed code on to the solver, on a host that strips .html", async (t) => {
  const { origin } = await serve(t, ({ url }, response) => {
    if (url.endsWith(".html")) return response.writeHead(308, { Location: url.replace(".html", "") }).end();
    if (url.includes(".")) return false;
    const isThere = existsSync(join(desk, `${url}.html`));
    const page = readFileSync(join(desk, isThere ? `${url}.html` : "gone/404.html"), "utf8");
    // Such a host may rewrite the links too.
    return response
      .writeHead(isThere ? 200 : 404, { "Content-Type": "text/html" })
      .end(page.replace(/(href="[^"]*)\.html/g, "$1"));
  });
  const [{ puzzle }] = build("gone", `--count 1 --seed 1 --base-url ${origin}/gone/`).puzzles;
  const page = await open(t, "about:blank", { expectedFaults: /404/, serviceWorkers: "block" });
  await page.goto(`${origin}/gone/puzzles/hard-9.html#${keyOf(puzzle)}`, { waitUntil: "commit" });
  await button(page, "Hint").waitFor();
  assert.equal(await shown(page), puzzle);
});
