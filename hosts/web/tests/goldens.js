// Runs folders of golden tests in the web version's module: node goldens.js APP_FOLDER FOLDER...
// Only `isocade test` looks for unused references.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { PNG } from "pngjs";

import { join as joinParts } from "../site/app/join.js";
import { Instance } from "../site/app/wasm.js";

const [app, ...folders] = process.argv.slice(2);
const part = (name) => new Uint8Array(readFileSync(join(app, name))).buffer;
const launcher = part("launcher.wasm");
const parts = { module: await WebAssembly.compile(launcher), launcher, packed: part("rest.bin") };
const module = await WebAssembly.compile(await joinParts(parts));

async function check(script) {
  const wasm = new Instance(await WebAssembly.instantiate(module));
  wasm.fillInbox(readFileSync(script));
  let end = wasm.exports.test();
  const { Ok: samples, Err: error } = JSON.parse(new TextDecoder().decode(wasm.outbox(end)));
  assert(samples, error);
  for (const [name, actual] of samples) {
    const reference = readFileSync(script.replace(/txt$/, name));
    if (name.endsWith(".png")) {
      const { width, height, data } = PNG.sync.read(reference);
      assert.equal(actual, `${width}x${height}`, `${name} has another size`);
      const [start, expected] = [end, data.filter((_, index) => index % 4 < 3)];
      end += expected.length;
      assert(expected.equals(wasm.outbox(end).subarray(start)), `${name} differs`);
    } else {
      assert.equal(actual, reference.toString().trim(), `${name} differs`);
    }
  }
  return samples.length;
}

const scripts = folders
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith(".txt"));
let [matched, failed] = [0, 0];
for (const script of scripts) {
  try {
    matched += await check(script);
  } catch (error) {
    console.log(`FAILED  ${script}: ${error.message}`);
    failed += 1;
  }
}
console.log(`references: ${matched} matched\nwasm: ${scripts.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || matched === 0 ? 1 : 0;
