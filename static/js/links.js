// Links that carry a puzzle and a time to beat: `#KEY&t=SECONDS`.
/* global element, locate, sayAround, tell */
/* exported readFragment, shareLink, keepFocusOnBoard */
"use strict";

/** @returns {{key: string, options: URLSearchParams}} The key is empty unless it looks like a puzzle. */
function readFragment() {
  const [key, ...rest] = location.hash.slice(1).split("&");
  return {
    key: /^[0-9A-G.]{16,}(-|$)/.test(key) ? key.replaceAll(".", "0") : "",
    options: new URLSearchParams(rest.join("&")),
  };
}

/**
 * Offers a link by the best means that the browser has, and always shows it too.
 * @param {string} fragment
 * @param {string} text
 */
async function shareLink(fragment, text) {
  const message = locate("#message");
  tell("");
  const url = new URL(`#${fragment}`, location.href.split(/[?#]/)[0]).href;
  const link = element("a", { href: url, class: "shared" }, url);
  if (location.protocol === "file:") return message.replaceChildren(...sayAround("share-local", link));
  message.replaceChildren(...sayAround("share-send", link));
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text, url });
    await navigator.clipboard.writeText(url);
    message.replaceChildren(...sayAround("share-copied", link));
  } catch {
    // The link is on the page to copy by hand.
  }
}

/**
 * After a click on a button, typing should still reach the grid.
 * @param {HTMLElement} controls
 * @param {() => void} focus
 */
function keepFocusOnBoard(controls, focus) {
  controls.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    focus();
  });
}
