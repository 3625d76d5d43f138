// Brings a daily site's pages to the visitor's date, whenever they were built, and again when midnight passes.
/* global DAYS, Days, ROOT, Saves, say, showProgress, today */
"use strict";

const Daily = {
  /** The date that the page was last brought to. */
  date: "",

  /** @param {string} route */
  goTo(route) {
    document.documentElement.hidden = true;
    location.replace(new URL(route + location.search + location.hash, ROOT));
  },

  /** `today.html` and the archive's front stand for a day and a month, which have pages of their own. */
  passOn() {
    const standIn = document.querySelector("main[data-today]");
    if (standIn) {
      const asked = new URLSearchParams(location.search)
        .get("kind")
        ?.toLowerCase()
        .replace(/^classic$/, "");
      const { prefix, runs } = DAYS.kinds.find(({ prefix }) => prefix.slice(0, -1) === asked) ?? DAYS.kinds[0];
      const day = Days.newest(Daily.date, runs);
      if (day) Daily.goTo(`puzzles/${prefix}${day}.html`);
      else if (standIn.matches(".puzzle")) Daily.goTo("index.html");
    }
    const shown = document.querySelector("main[data-month]")?.getAttribute("data-month");
    const month = shown && (Days.newest(Daily.date) || DAYS.runs[0][0]).slice(0, 7);
    if (month !== shown) Daily.goTo(`archive/${month}.html`);
  },

  showWhatIsDue() {
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-due]"))) {
      part.hidden = (part.dataset.due ?? "") > Daily.date;
      if (part.dataset.to && !part.hidden) part.setAttribute("href", part.dataset.to);
    }
    for (const square of document.querySelectorAll(".calendar [data-date]")) {
      square.ariaCurrent = square.getAttribute("data-date") === Daily.date ? "date" : null;
    }
  },

  /** @param {HTMLElement} lead The home page's puzzle, and the answer before it. */
  async showLead(lead) {
    const newest = Days.newest(Daily.date);
    if (newest !== lead.dataset.day) {
      lead.ariaBusy = "true";
      const html = newest ? (await Days.load(newest))?.lead : DAYS.waiting;
      lead.ariaBusy = null;
      // If the month cannot be had, the day that the page was built with stays, under its own date.
      if (html) [lead.innerHTML, lead.dataset.day] = [html, newest];
      showProgress();
    }
    const isToday = lead.dataset.day === today();
    const headings = isToday ? ["daily-today", "daily-yesterday"] : ["daily-latest", "daily-before"];
    lead.querySelectorAll("section").forEach((section, at) => {
      section.querySelector("h2")?.replaceChildren(say(headings[at], { count: section.querySelectorAll("li").length }));
    });
  },

  async showStreak() {
    const count = document.querySelector(".streak") && Saves.keys().length > 0 ? await Days.streak() : 0;
    for (const line of document.querySelectorAll(".streak")) {
      line.textContent = count > 0 ? say("daily-streak", { count }) : "";
    }
  },

  async update() {
    Daily.date = today();
    Daily.showWhatIsDue();
    if (typeof DAYS === "undefined") return;
    Daily.passOn();
    const lead = document.getElementById("lead");
    if (lead?.dataset.day !== undefined) await Daily.showLead(lead);
    await Daily.showStreak();
  },
};

Daily.update();
addEventListener("pageshow", (event) => event.persisted && Daily.update());
for (const type of ["storage", "online"]) addEventListener(type, Daily.update);
// One timer for midnight would be wrong after a sleep, a flight or a change of the clocks.
setInterval(() => Daily.date !== today() && Daily.update(), 5000);
document.addEventListener("visibilitychange", () => Daily.date !== today() && Daily.update());
