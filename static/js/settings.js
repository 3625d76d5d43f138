// The player's own choices. They hold for every puzzle, and the theme for every page.
/* global Store */
/* exported Settings */
"use strict";

const Settings = {
  NAME: "gen-site:settings",
  /** @type {Choices} */
  now: { clashes: true, timer: true, tidy: true, theme: "system", tools: false, digitFirst: false },
  /** @type {(() => void)[]} */
  listeners: [],
  darkSystem: matchMedia("(prefers-color-scheme: dark)"),

  load() {
    const stored = Store.read(Settings.NAME) ?? {};
    const known = Object.entries(Settings.now).filter(([name, value]) => typeof stored[name] === typeof value);
    Object.assign(Settings.now, Object.fromEntries(known.map(([name]) => [name, stored[name]])));
    Settings.apply();
  },

  /** @param {Partial<Choices>} changes */
  change(changes) {
    Object.assign(Settings.now, changes);
    Store.write(Settings.NAME, { ...Store.read(Settings.NAME), ...Settings.now });
    Settings.apply();
  },

  /** A theme is forced only where it is not the system's, since an owner's own colours follow the system. */
  apply() {
    const opposite = Settings.darkSystem.matches ? "light" : "dark";
    if (Settings.now.theme === opposite) document.documentElement.dataset.theme = opposite;
    else delete document.documentElement.dataset.theme;
    for (const listener of Settings.listeners) listener();
  },
};

Settings.load();
Settings.darkSystem.addEventListener("change", Settings.apply);
addEventListener("storage", (event) => event.key === Settings.NAME && Settings.load());
addEventListener("pageshow", (event) => event.persisted && Settings.load());
