// The host in the module, as an object. Messages and requests are those of src/protocol.rs.

import { Instance, encode } from "./wasm.js";

const decoder = new TextDecoder();

/** A panic surfaces as an exception, after which only `fault` may be called. */
export class Host extends Instance {
  static async create(module) {
    return new Host(await WebAssembly.instantiate(module));
  }

  /** This and the next two return requests. */
  start(start) {
    this.fillInbox(encode(start));
    return this.#read(this.exports.start());
  }

  send({ type, ...fields }) {
    this.fillInbox(encode(Object.keys(fields).length > 0 ? { [type]: fields } : type));
    return this.#read(this.exports.receive());
  }

  frame(milliseconds, date = Date.now()) {
    return this.#read(this.exports.frame(milliseconds, date));
  }

  /** The last frame. Its pixels are not copied. */
  image(width, height) {
    return new ImageData(this.view(Uint8ClampedArray, this.exports.pixels(), width * height * 4), width);
  }

  /** The latest export. It is not copied. */
  file(length) {
    return this.view(Uint8Array, this.exports.file(), length);
  }

  get isStill() {
    return Boolean(this.exports.is_still());
  }

  report() {
    return this.#read(this.exports.report());
  }

  /** The panic's message; empty if something else stopped it. */
  fault() {
    try {
      return this.#read(this.exports.fault());
    } catch {
      return "";
    }
  }

  #read(length) {
    return length === 0 ? [] : JSON.parse(decoder.decode(this.outbox(length)));
  }
}
