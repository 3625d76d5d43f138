// Puts each line of a file to the committed module, for its test and its benchmark: `node web/ask.js FILE`.
// Prints the milliseconds that each took, a tab, and the answer.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const bytes = gunzipSync(readFileSync(new URL("../static/engine.wasm.gz", import.meta.url)));
const { memory, reserve, ask, text } = (await WebAssembly.instantiate(bytes)).instance.exports;

for (const line of readFileSync(process.argv[2], "utf8").split("\n").filter(Boolean)) {
  const [question, began] = [Buffer.from(line), performance.now()];
  const place = reserve(question.length);
  question.copy(new Uint8Array(memory.buffer, place));
  const length = ask();
  console.log(`${performance.now() - began}\t${Buffer.from(memory.buffer, text(), length)}`);
}
