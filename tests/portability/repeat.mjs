// Repeats trial files in the web version's module: node repeat.mjs MODULE TRIAL...

import { readFileSync } from "node:fs";

import { Instance } from "../../hosts/web/site/app/wasm.js";

const [modulePath, ...trials] = process.argv.slice(2);
const wasm = new Instance((await WebAssembly.instantiate(readFileSync(modulePath))).instance);

let failed = 0;
for (const path of trials) {
  wasm.fillInbox(readFileSync(path));
  const complaint = JSON.parse(new TextDecoder().decode(wasm.outbox(wasm.exports.repeat_trial())));
  if (complaint !== null) {
    console.log(`${path}: ${complaint}`);
    failed += 1;
  }
}
console.log(`wasm: ${trials.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || trials.length === 0 ? 1 : 0;
