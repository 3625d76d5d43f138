// The service worker. Pages come from the network when there is one, and from the last visit when not.
// The build puts BUILD before this text: the site's version, the files that every page needs, and the
// notice for a page that was never kept.
/* global BUILD */
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches are shared by a whole host, so each site's are named after its folder.
const FAMILY = `gen-site ${scope} `;
const CACHE = FAMILY + BUILD.version;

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
 * @param {Response} response
 */
async function keep(url, response) {
  // Copied, since a response that was redirected may not answer a navigation.
  if (response.status === 200) await (await caches.open(CACHE)).put(nameOf(url), new Response(response.body, response));
}

/** @param {string} url */
const download = async (url) => keep(url, await fetch(url, { cache: "no-cache" }));

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(BUILD.files.map((file) => download(scope + file))).then(() => worker.skipWaiting()));
});

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  // The page that installed this worker was loaded without it.
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  await Promise.allSettled(pages.filter(({ url }) => url.startsWith(scope)).map(({ url }) => download(url)));
  await worker.clients.claim();
}

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { request } = event;
  const kept = await caches.match(nameOf(request.url), { cacheName: CACHE });
  // An asset's name holds its content's hash, so a kept one is never stale.
  if (kept && /\/assets\/\w+-[0-9a-f]{8}\./.test(request.url)) return kept;
  try {
    const response = await fetch(request, { cache: "no-cache" });
    event.waitUntil(keep(request.url, response.clone()).catch(() => {}));
    return response;
  } catch (error) {
    if (kept) return kept;
    if (request.mode !== "navigate") throw error;
    // It is shown at any depth, so its link starts from the site's root.
    const page = BUILD.notice.replace('href="', () => `href="${scope}`);
    return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
}

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
