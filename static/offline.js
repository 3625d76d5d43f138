// The service worker. Pages come from the network when it answers well, and from the last visit when not.
// The build puts BUILD before this text: the site's version, the files that every page needs, and the
// notice for a page that was never kept.
/* global BUILD */
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches are shared by a whole host, so each site's are named after its folder.
const FAMILY = `gen-site ${scope} `;
const CACHE = FAMILY + BUILD.version;
/** In milliseconds: how long the network may take when there is something else to show. */
const PATIENCE = 3000;

/**
 * @param {string} url
 * @returns {string} One name for a page, however it was reached.
 */
const nameOf = (url) =>
  url
    .replace(/[?#].*/, "")
    .replace(/\/$/, "/index")
    .replace(/\.html$/, "");

/**
 * @param {string} url
 * @returns {boolean} Whether its name holds its content's hash, so that a kept copy is never stale.
 */
const isAsset = (url) => /\/assets\/\w+-[0-9a-f]{8}\./.test(url);

/**
 * @param {Response} response
 * @returns {boolean} Whether the host is in trouble, as against the page being gone.
 */
const isOutage = ({ status }) => status >= 500 || status === 408 || status === 429;

/**
 * @param {string} url
 * @param {Response} response
 */
async function keep(url, response) {
  // Copied, since a response that was redirected may not answer a navigation.
  if (response.status === 200) await (await caches.open(CACHE)).put(nameOf(url), new Response(response.body, response));
}

/** @param {string} url */
async function download(url) {
  const known = isAsset(url) ? await caches.match(url) : undefined;
  const response = known ?? (await fetch(url, { cache: isAsset(url) ? "default" : "no-cache" }));
  if (isOutage(response)) throw new URIError(url);
  await keep(url, response);
}

const staleCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** @returns {Promise<string[]>} The address of all that was visited under an earlier build. */
async function visited() {
  const addresses = [];
  for (const name of await staleCaches()) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      const isPage = (await cache.match(url))?.headers.get("Content-Type")?.startsWith("text/html");
      if (!isAsset(url)) addresses.push(isPage ? `${url}.html` : url);
    }
  }
  return addresses;
}

/** If anything cannot be had, this build is not installed yet, and the earlier one goes on working offline. */
async function install() {
  const addresses = new Set([...BUILD.files.map((file) => scope + file), ...(await visited())]);
  await Promise.all([...addresses].map(download));
  await worker.skipWaiting();
}

async function takeOver() {
  // The page that installed this worker was loaded without it.
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  await Promise.allSettled(pages.filter(({ url }) => url.startsWith(scope)).map(({ url }) => download(url)));
  await Promise.all((await staleCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** It is shown at any depth, so its links start from the site's root. It sends a puzzle's link on to the solver. */
function notice() {
  const page = BUILD.notice.replace("<title>", () => `<base href="${scope}"><title>`);
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { request } = event;
  const kept = await caches.match(nameOf(request.url), { cacheName: CACHE });
  if (kept && isAsset(request.url)) return kept;
  const isPage = request.mode === "navigate";
  const spare = kept ?? (isPage && /#[0-9A-G.]{16}/.test(request.url) ? notice() : null);
  const fetched = fetch(request, { cache: "no-cache" });
  // A late answer is still kept for the next visit.
  event.waitUntil(fetched.then((response) => keep(request.url, response.clone())).catch(() => {}));
  if (!spare) return isPage ? fetched.catch(notice) : fetched;

  /** @param {Response} response */
  const whole = async (response) => {
    if (isOutage(response) || (response.status === 404 && !kept)) return spare;
    // A connection can also stall after the first bytes.
    await response.clone().arrayBuffer();
    return response;
  };
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, spare));
  return Promise.race([fetched.then(whole).catch(() => spare), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
