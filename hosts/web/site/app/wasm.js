// One instance of the module. src/exports.rs is the other side.

export class Instance {
  constructor(instance) {
    this.exports = instance.exports;
  }

  /** A view of its memory. It lasts only until the next call, which may move that memory. */
  view(Type, address, length) {
    return new Type(this.exports.memory.buffer, address >>> 0, length);
  }

  fillInbox(bytes) {
    this.view(Uint8Array, this.exports.inbox(bytes.length), bytes.length).set(bytes);
  }

  outbox(length) {
    return this.view(Uint8Array, this.exports.outbox(), length);
  }
}

/** A value as the module reads it. Half a surrogate pair, which Rust's strings cannot hold, is replaced. */
export function encode(value) {
  const mend = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
  return new TextEncoder().encode(JSON.stringify(value, (_, it) => (typeof it === "string" ? mend(it) : it)));
}
