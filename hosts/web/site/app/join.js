// Makes the whole module from the two parts that it is downloaded in. split/src/main.rs has the format.

/**
 * @typedef {object} Parts
 * @property {WebAssembly.Module} module The launcher, compiled. It knows how to unpack the rest.
 * @property {ArrayBuffer} launcher
 * @property {ArrayBuffer} packed
 */

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} inbox
 * @property {() => number} unpack
 * @property {() => number} outbox
 */

/**
 * @param {Parts} parts
 * @returns {Promise<ArrayBuffer>}
 */
export async function join({ module, launcher, packed }) {
  const rest = await unpack(module, packed);
  const numbers = new DataView(rest);
  const parts = [];
  let copied = 0;
  for (let at = 0; at < rest.byteLength; ) {
    const [start, removed, inserted] = [0, 4, 8].map((offset) => numbers.getUint32(at + offset, true));
    parts.push(new Uint8Array(launcher, copied, start - copied), new Uint8Array(rest, at + 12, inserted));
    copied = start + removed;
    at += 12 + inserted;
  }
  return new Blob([...parts, new Uint8Array(launcher, copied)]).arrayBuffer();
}

/**
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} packed
 * @returns {Promise<ArrayBuffer>}
 */
async function unpack(module, packed) {
  const wasm = /** @type {Unpacker} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(module)).exports));
  const inbox = wasm.inbox(packed.byteLength);
  new Uint8Array(wasm.memory.buffer).set(new Uint8Array(packed), inbox);
  const length = wasm.unpack();
  if (length === 0) throw new Error("the games' part of the download is damaged");
  return wasm.memory.buffer.slice(wasm.outbox(), wasm.outbox() + length);
}
