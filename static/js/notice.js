// The one place where a page says what has just happened.
/* global Stopped, locate, pictured, say */
/* exported tell, tellFailure */
"use strict";

/**
 * @param {string} text
 * @param {boolean} isBusy Whether it only stands in for an answer that is on its way.
 */
function tell(text, isBusy = false) {
  const message = locate("#message");
  message.replaceChildren(...(text ? pictured(text) : []));
  message.setAttribute("aria-busy", String(isBusy));
  message.parentElement?.scrollTo(0, 0);
}

/** @param {unknown} reason Why the engine gave no answer. */
function tellFailure(reason) {
  if (!(reason instanceof Stopped)) tell(say("engine-missing"));
}
