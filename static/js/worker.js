// The engine's own thread.
/* exported serveEngine */
"use strict";

/**
 * A page on file:// may start a worker only from a blob, so this function's text is all of the worker's script.
 * The first message is the module, gzipped and in Base64. Each later one is a question, as `web/src/lib.rs` takes it.
 */
function serveEngine() {
  /** @param {string} packed */
  const start = async (packed) => {
    // Not a Blob, which WebKit cannot read in a worker on file://.
    const zipped = new Response(Uint8Array.from(atob(packed), (character) => character.charCodeAt(0)));
    const bytes = await new Response(zipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    return /** @type {EngineExports} */ ((await WebAssembly.instantiate(bytes)).instance.exports);
  };
  /**
   * @param {EngineExports} engine
   * @param {string} question
   */
  const reply = (engine, question) => {
    const [bytes, began] = [new TextEncoder().encode(question), performance.now()];
    // Either call may grow the memory, which makes a new buffer.
    const place = engine.reserve(bytes.length);
    new Uint8Array(engine.memory.buffer, place).set(bytes);
    const length = engine.ask();
    const answer = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, engine.text(), length));
    postMessage({ answer, milliseconds: performance.now() - began });
  };
  onmessage = ({ data }) => {
    const ready = start(data);
    onmessage = ({ data }) => ready.then((engine) => reply(engine, data)).catch(() => postMessage(null));
  };
}
