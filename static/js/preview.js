// `gen-site serve` adds this to each page. It reloads the page after a build, and shows why one failed.
"use strict";

(() => {
  const PAUSE = 400;
  const build = document.currentScript?.dataset.build;
  const notice = document.createElement("pre");
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 50vh; margin: 0; padding: 1rem;
    overflow: auto; background: #7a1205; color: #fff; font: 0.9rem/1.4 monospace; white-space: pre-wrap`;

  async function check() {
    /** @type {{build: string, error: string | null}} */
    const state = await (await fetch("/.gen-site/state", { method: "POST" })).json();
    if (state.build !== build) return location.reload();
    if (!state.error) return notice.remove();
    if (notice.textContent !== state.error) notice.textContent = state.error;
    if (!notice.isConnected) document.body.append(notice);
  }

  // The server may have been stopped, and may be started again.
  const again = () => setTimeout(() => check().then(again, again), PAUSE);
  again();
})();
