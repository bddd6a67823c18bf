// Repeats trial files in the wasm build of this crate: node repeat.mjs MODULE TRIAL...

import { readFileSync } from "node:fs";

const [modulePath, ...trials] = process.argv.slice(2);
const { instance } = await WebAssembly.instantiate(readFileSync(modulePath));
const { memory, trial_buffer, trial_repeat } = instance.exports;

function buffer(length) {
  // First, since it may grow the memory and so replace `memory.buffer`.
  const address = trial_buffer(length);
  return new Uint8Array(memory.buffer, address, length);
}

let failed = 0;
for (const path of trials) {
  const json = readFileSync(path);
  buffer(json.length).set(json);
  const complaint = new TextDecoder().decode(buffer(trial_repeat()));
  if (complaint) {
    console.log(`${path}: ${complaint}`);
    failed += 1;
  }
}
console.log(`wasm: ${trials.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || trials.length === 0 ? 1 : 0;
