import assert from "node:assert/strict";
import { once } from "node:events";
import { createReadStream, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import FeedParser from "feedparser";
import { DESKTOP, agreeTo, audit, build, desk, finish, open, serve, shown } from "./support.js";

// Built once, on its third day, and never again.
const OPTIONS = "--seed 1 --level easy --pdf=false --dates 2028-02-20..2028-11-06 --today 2028-02-22";
const site = build("daily", OPTIONS);
const puzzleOf = (date) => site.puzzles.find((puzzle) => puzzle.date === date);

// The page's date is held at an instant, and its timers run.
async function openAt(t, instant, timezoneId, url, options = DESKTOP) {
  const page = await open(t, "about:blank", { ...options, timezoneId });
  await page.clock.install({ time: new Date(instant) });
  await page.clock.setFixedTime(new Date(instant));
  await page.goto(url);
  return page;
}
const leads = (page, date) => page.locator(`#lead[data-day="${date}"]`).waitFor();
const linked = (page, within) =>
  page
    .locator(`${within} a:visible`)
    .evaluateAll((links) => links.map((link) => link.href.match(/[\d-]+(?=\.html)/)[0]));

test("today is the visitor's own date, on both sides of midnight", async (t) => {
  for (const [zone, instant, date, before] of [
    ["UTC", "2028-02-28T23:59:59Z", "2028-02-28", "2028-02-27"],
    ["UTC", "2028-02-29T00:00:00Z", "2028-02-29", "2028-02-28"],
    ["Asia/Kolkata", "2028-02-29T18:30:00Z", "2028-03-01", "2028-02-29"],
    // One instant is three dates, and the last is before the build's.
    ["Pacific/Kiritimati", "2028-02-22T10:30:00Z", "2028-02-23", "2028-02-22"],
    ["Europe/Berlin", "2028-02-22T10:30:00Z", "2028-02-22", "2028-02-21"],
    ["Pacific/Pago_Pago", "2028-02-22T10:30:00Z", "2028-02-21", "2028-02-20"],
    // Just after a day of 23 hours, and at the end of one of 25.
    ["America/New_York", "2028-03-13T04:00:00Z", "2028-03-13", "2028-03-12"],
    ["America/New_York", "2028-11-06T04:59:00Z", "2028-11-05", "2028-11-04"],
  ]) {
    const page = await openAt(t, instant, zone, site.url("index.html"));
    await leads(page, date);
    assert.deepEqual(await linked(page, "#lead"), [date, before]);
    assert.deepEqual(await page.locator("#lead h2").allTextContents(), ["Today’s puzzle", "Yesterday’s answer"]);
    assert.equal(
      [...(await page.locator(".todays .given").textContent())].join(""),
      puzzleOf(date).puzzle.replaceAll(".", ""),
    );
    await page.goto(site.url("today.html"), { waitUntil: "commit" });
    await page.waitForURL(site.url(`puzzles/${date}.html`));
    assert.equal(await shown(page), puzzleOf(date).puzzle);
  }
});

test("a page that is open at midnight moves on, and a game stays", async (t) => {
  const page = await openAt(t, "2028-02-29T23:59:00Z", "UTC", site.url("index.html"));
  await leads(page, "2028-02-29");
  await page.clock.setFixedTime(new Date("2028-03-01T00:00:01Z"));
  await page.clock.runFor(6000);
  await leads(page, "2028-03-01");

  await page.goto(site.url("puzzles/2028-03-01.html"));
  await agreeTo(page, "Solve");
  assert.deepEqual(
    [await page.locator("[rel=next]").isVisible(), await page.locator("#next").textContent()],
    [false, "Archive"],
  );
  await page.clock.setFixedTime(new Date("2028-03-02T00:00:01Z"));
  await page.clock.runFor(6000);
  await page.locator("[rel=next]").click();
  await page.waitForURL(site.url("puzzles/2028-03-02.html"));
  await page.goBack();
  assert.equal(await page.locator("#next").textContent(), "Next: 2 March 2028");
});

test("past the last day the newest shows, before the first none does, and without scripts the build's", async (t) => {
  const late = await openAt(t, "2031-01-01T12:00:00Z", "UTC", site.url("index.html"));
  await leads(late, "2028-11-06");
  assert.equal(await late.locator("#lead h2").first().textContent(), "The latest puzzle");
  await late.getByRole("link", { name: "Archive" }).click();
  await late.waitForURL(site.url("archive/2028-11.html"));

  const early = await openAt(t, "2028-02-19T12:00:00Z", "UTC", site.url("solver.html"));
  await early.getByRole("link", { name: "Today" }).click();
  await early.getByText("The first puzzle comes on Sunday 20 February 2028").waitFor();

  const plain = await open(t, site.url("today.html"), { ...DESKTOP, javaScriptEnabled: false });
  assert.equal(await shown(plain), puzzleOf("2028-02-22").puzzle);
  await plain.goto(site.url("archive/index.html"));
  assert.deepEqual(await linked(plain, ".calendar"), ["2028-02-20", "2028-02-21", "2028-02-22"]);
});

test("if a month cannot be loaded, the day that was built stays under its own date until it can", async (t) => {
  let isDown = true;
  const { origin } = await serve(
    t,
    ({ url }, response) => isDown && url.endsWith("2028-03.js") && response.writeHead(503).end(),
  );
  const options = { ...DESKTOP, expectedFaults: /503/, serviceWorkers: "block" };
  const page = await openAt(t, "2028-03-02T12:00:00Z", "UTC", `${origin}/daily/`, options);
  await page.getByRole("heading", { name: "The latest puzzle" }).waitFor();
  assert.equal(await page.locator("#lead time").textContent(), "Tuesday 22 February 2028");
  isDown = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await leads(page, "2028-03-02");
});

test("each list gains its days as they come", async (t) => {
  const page = await openAt(t, "2028-03-02T12:00:00Z", "UTC", site.url("archive/2028-03.html"));
  assert.deepEqual(await linked(page, ".calendar"), ["2028-03-01", "2028-03-02"]);
  assert.equal(await page.locator("[aria-current=date] b").textContent(), "2");
  assert.equal(await page.locator("tbody tr").first().locator("td").nth(2).getAttribute("data-date"), "2028-03-01");
  assert.deepEqual(await linked(page, ".months"), ["2028-02", "2028-03"]);
  await page.goto(site.url("print.html"));
  assert.deepEqual(await linked(page, "main"), ["2028-02-1"]);
  await page.goto(site.url("techniques/hidden-single.html"));
  assert.equal((await linked(page, ".chips")).at(-1), "2028-03-02");
});

test("the calendar shows solved days, and the streak runs over a leap day and waits for today", async (t) => {
  const page = await openAt(t, "2028-03-02T12:00:00Z", "UTC", site.url("puzzles/2028-03-01.html"));
  await finish(page, puzzleOf("2028-03-01"));
  const archive = await page.context().newPage();
  await archive.goto(site.url("archive/2028-03.html"));
  const streak = (days) => archive.getByText(`Your streak: ${days}`).waitFor();
  await streak("1 day");
  assert.match(await archive.locator("[data-state=solved]").textContent(), /Wednesday 1 March 2028.*Solved/);
  for (const [date, days] of [
    ["2028-02-28", "1 day"],
    ["2028-02-29", "3 days"],
    ["2028-02-26", "3 days"],
    ["2028-03-02", "4 days"],
  ]) {
    await page.goto(site.url(`puzzles/${date}.html`));
    await agreeTo(page, "Solve");
    await archive.reload();
    await streak(days);
  }
  await page.goto(site.url("index.html"));
  await page.getByText("Your streak: 4 days").waitFor();
  await page.locator(".todays [data-state=solved]").waitFor();
  await page.clock.setFixedTime(new Date("2028-03-04T12:00:00Z"));
  await page.clock.runFor(6000);
  await leads(page, "2028-03-04");
  await page.locator(".streak:empty").waitFor({ state: "attached" });
});

test("with several kinds each leads the home page, and today.html opens the one asked for", async (t) => {
  const mixed = build(
    "mixed",
    "--seed 1 --pdf=false --dates 2028-02-20..2028-02-23 --today 2028-02-20 --size 6,9 --variant classic,killer",
  );
  const page = await openAt(t, "2028-02-22T12:00:00Z", "UTC", mixed.url("index.html"), {
    viewport: { width: 320, height: 568 },
  });
  await leads(page, "2028-02-22");
  assert.equal(await page.locator("#lead a").count(), 8);
  for (const [query, id] of [
    ["", ""],
    ["?kind=killer&embed", "killer-"],
    ["?kind=6x6", "6x6-"],
  ]) {
    await page.goto(mixed.url(`today.html${query}`), { waitUntil: "commit" });
    await page.waitForURL(mixed.url(`puzzles/${id}2028-02-22.html${query}`));
  }
  await agreeTo(page, "Solve");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const route of ["index.html", "archive/2028-02.html", "puzzles/killer-6x6-2028-02-22.html", "print.html"]) {
      await page.goto(mixed.url(route));
      if (route === "index.html") await leads(page, "2028-02-22");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, route);
      await audit(page);
    }
  }
});

test("a 4x4 that comes up again is a new game, and a finish leads to the day's other kind", async (t) => {
  const small = build("small", "--seed 1 --level easy --size 4,6 --pdf=false --dates 2028-01-01..2028-12-31");
  const first = (puzzle) => small.puzzles.find((other) => other.puzzle === puzzle.puzzle);
  const again = small.puzzles.find((puzzle) => first(puzzle) !== puzzle);
  const page = await openAt(t, `${again.date}T12:00:00Z`, "UTC", small.url(first(again).page));
  await agreeTo(page, "Solve");
  await page.goto(small.url(`archive/${first(again).date.slice(0, 7)}.html`));
  await page.locator(`[data-state=solved][href$="${first(again).page}"]`).waitFor();
  await page.goto(small.url("index.html"));
  await page.getByRole("heading", { name: "Today’s puzzles" }).waitFor();
  await page.locator(`[data-state=new][href$="${again.page}"]`).click();
  await page.locator("[role=grid]").waitFor();
  assert.equal(await shown(page), again.puzzle);

  await page.goto(small.url(`puzzles/6x6-${again.date}.html`));
  await agreeTo(page, "Solve");
  assert.equal(await page.locator("#next").getAttribute("href"), small.url(again.page));
  await page.goto(small.url(`answers/${again.id}.html`));
  await page.goto(small.url(again.page));
  await finish(page, again);
  await page.locator("#verdict").filter({ hasText: "help" }).waitFor();
});

test("the feed is Atom to another parser, with the last 30 days and a picture of each", async (t) => {
  const { origin } = await serve(t);
  const options = `--seed 1 --level easy --pdf=false --dates 2028-02-01..2028-03-09 --today 2028-03-05 --title <b>A&B]]>`;
  build("fed", `${options} --base-url ${origin}/fed/`);
  const parser = createReadStream(join(desk, "fed/feed.xml")).pipe(
    new FeedParser({ strict: true, resume_saxerror: false }),
  );
  const items = [];
  await once(
    parser.on("data", (item) => items.push(item)),
    "end",
  );
  const [{ meta, title, link, date, description, enclosures }] = items;
  assert.deepEqual(
    [meta["#type"], meta["atom:title"]["#"], meta.xmlurl],
    ["atom", "<b>A&B]]>", `${origin}/fed/feed.xml`],
  );
  assert.deepEqual(
    [title, link, date],
    ["Sudoku for Sunday 5 March 2028", `${origin}/fed/puzzles/2028-03-05.html`, new Date("2028-03-05")],
  );
  assert.deepEqual(
    [items.length, new Set(items.map(({ guid }) => guid)).size, items.at(-1).date],
    [30, 30, new Date("2028-02-05")],
  );
  const pictures = items.map((item) => readFileSync(join(desk, new URL(item.enclosures[0].url).pathname), "base64"));
  assert.equal(new Set(pictures).size, 30);

  writeFileSync(join(desk, "reader.html"), description);
  const page = await open(t, `${origin}/reader.html`, { ...DESKTOP, expectedFaults: /404/ });
  assert.deepEqual(await page.locator("img").evaluate(({ src, naturalWidth }) => [src, naturalWidth]), [
    enclosures[0].url,
    800,
  ]);
  assert.equal(
    await page.getByText("Answer to 4 March 2028").getAttribute("href"),
    `${origin}/fed/answers/2028-03-04.html`,
  );
});
