// Firefox and WebKit behind one small interface. Each ends its own processes when its test is over.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { DESKTOP, HUNG, desk } from "./support.js";

export const installed = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

export async function until(condition) {
  const end = Date.now() + HUNG;
  while (!(await condition())) {
    if (Date.now() > end) throw new Error(`Never came true: ${condition}`);
    await pause(20);
  }
}

// Keeps a browser out of the user's folders, and from starting desktop services that would outlive it.
function environment() {
  const HOME = mkdtempSync(join(desk, "home-"));
  return { PATH: process.env.PATH, HOME, LANG: "C.UTF-8", DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" };
}

// Playwright sends commands that Firefox ESR does not have yet. Puppeteer drives it as Debian ships it.
export async function openFirefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr"),
    defaultViewport: DESKTOP.viewport,
    timeout: HUNG,
    protocolTimeout: HUNG,
    // Without this, a release build ignores the settings server below.
    env: { ...environment(), MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      // The preferences recommended for automation let files read one another. A player's Firefox does not.
      "remote.prefs.recommended": false,
      "security.fileuri.strict_origin_policy": true,
      // Firefox would drop input that comes just after a page has loaded.
      "dom.input_events.security.minNumTicks": 0,
      "dom.input_events.security.minTimeElapsedInMS": 0,
      // Puppeteer turns off telemetry, updates and safe browsing. These stop the rest.
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "browser.region.network.url": "",
      "dom.push.connection.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.proxy.type": 0,
    },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(HUNG);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    async press(digit, { shift } = {}) {
      if (shift) await page.keyboard.down("Shift");
      await page.keyboard.press(digit);
      if (shift) await page.keyboard.up("Shift");
    },
    evaluate: (script, argument) => page.evaluate(script, argument),
    screenshot: () => page.screenshot(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openWebKit(t) {
  const children = [];
  let session = null;
  t.after(async () => {
    try {
      // The driver closes the browser that it started.
      if (session) await send("DELETE", session);
    } finally {
      await Promise.all(children.map((child) => child.kill() && once(child, "close")));
    }
  });

  // WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when it is ready.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  children.push(screen);
  // Listening keeps the pipe flowing. With output left unread, the process would never count as closed.
  const [display] = await Promise.race([once(screen.stdout, "data"), once(screen, "close").then(() => [])]);
  if (!display) throw new Error("Xvfb did not start");

  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    env: { ...environment(), DISPLAY: `:${parseInt(display)}` },
    // The browser's processes inherit this pipe, so it closes only when the last of them has gone.
    stdio: ["ignore", "ignore", "pipe"],
  });
  driver.stderr.resume();
  children.push(driver);
  async function send(method, route, body) {
    const signal = AbortSignal.timeout(HUNG);
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => {
    if (driver.exitCode !== null || driver.signalCode) throw new Error("WebKitWebDriver did not start");
    return send("GET", "status").catch(() => false);
  });

  const capabilities = { alwaysMatch: { timeouts: { pageLoad: HUNG, script: HUNG } } };
  session = `session/${(await send("POST", "session", { capabilities })).sessionId}`;
  const post = (route, body = {}) => send("POST", `${session}/${route}`, body);
  await post("window/rect", { width: 1280, height: 1024 });
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    async click(selector) {
      const [id] = Object.values(await post("element", { using: "css selector", value: selector }));
      await post(`element/${id}/click`);
    },
    press(digit, { shift } = {}) {
      // WebDriver's name for Shift is U+E008.
      const keys = shift ? ["\uE008", digit] : [digit];
      const actions = [
        ...keys.map((value) => ({ type: "keyDown", value })),
        ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
      ];
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (script, argument) =>
      post("execute/sync", { script: `return (${script})(...arguments)`, args: [argument ?? null] }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
  };
}
