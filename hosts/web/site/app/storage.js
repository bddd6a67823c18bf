// The documents in localStorage.
//
// Changes that it refuses wait here, and not in the module, so that they outlast a panic. One tab writes at
// a time: the one that last claimed the storage.

const PREFIX = "isocade/";
const OWNER = "isocade-owner";
const RETRY_MILLISECONDS = 5000;

export class Storage {
  /** The error that keeps anything from being read or stored, if there is one. */
  #blockage = null;
  /** The error of the last write, if it failed. */
  #failure = null;
  /** Each name's new text, oldest first; null for a removal. */
  #waiting = new Map();
  /** What the owner's key held when this tab claimed it. */
  #claim = null;
  /** The request for lasting storage, once it has been made. */
  #persistence;
  #retry = null;
  #tell;
  #onLost;

  /** `tell(notice, cause)` reports to the player; `onLost` is called when another tab takes over. */
  constructor(tell, onLost) {
    this.#tell = tell;
    this.#onLost = onLost;
    addEventListener("storage", ({ key }) => {
      if (key === OWNER && !this.#isOwner()) onLost();
      // What another tab has stored is newer than what waits here.
      if (key?.startsWith(PREFIX)) this.#waiting.delete(key.slice(PREFIX.length));
    });
  }

  /** Takes the storage over from any other tab, and returns every document by name. */
  claim() {
    const documents = new Map();
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      keys.forEach((key) => documents.set(key.slice(PREFIX.length), localStorage.getItem(key)));
      this.#claim = localStorage.getItem(OWNER);
      attempt(() => this.#sign());
    } catch (error) {
      this.#blockage = error;
    }
    return Object.fromEntries(
      [...new Map([...documents, ...this.#waiting])].filter(([, text]) => text !== null),
    );
  }

  store({ name, text }) {
    this.#waiting.set(name, text);
    // Some browsers put the question to the player, so it waits until there is a record to lose.
    if (name.endsWith("-records.json")) this.#persistence ??= navigator.storage?.persist?.();
  }

  remove({ name }) {
    this.#waiting.set(name, null);
  }

  rename({ name, to }) {
    const text = this.#read(name);
    // The copy goes first in the queue, so nothing overwrites the original until that is safe.
    this.#waiting = new Map([[to, text], ...this.#waiting]).set(name, null);
  }

  /** Whether some changes are only in memory. */
  get isBehind() {
    return this.#waiting.size > 0;
  }

  /** Writes what is waiting. The player hears of the start of each spell of failures, and of its end. */
  flush() {
    if (!this.isBehind || this.#blockage !== null) return;
    let isOwner = true;
    const wasFailing = this.#failure !== null;
    const failure = attempt(() => (isOwner = this.#isOwner()) && this.#write());
    if (!isOwner) return this.#onLost();
    this.#failure = failure;
    clearTimeout(this.#retry);
    if (failure) this.#retry = setTimeout(() => this.flush(), RETRY_MILLISECONDS);
    if (failure && !wasFailing) this.warn();
    if (!failure && wasFailing) this.#tell("storedAgain", "");
  }

  /** Tells the player that progress is not being saved, if that is so. */
  warn() {
    const error = this.#blockage ?? (this.isBehind ? this.#failure : null);
    if (!error) return;
    this.#tell(error.name === "QuotaExceededError" ? "storageFull" : "storageBlocked", error.message);
  }

  #sign() {
    // Always the same length, so that it fits in a full storage.
    const claim = Math.random().toFixed(15);
    localStorage.setItem(OWNER, claim);
    this.#claim = claim;
  }

  /** Removals come last: a finished game's save stays until its score is stored. */
  #write() {
    // With no room for a claim at first, two tabs would both take the storage for theirs.
    if (localStorage.getItem(OWNER) === null) this.#sign();
    for (const [name, text] of this.#waiting) {
      if (text === null) continue;
      localStorage.setItem(PREFIX + name, text);
      this.#waiting.delete(name);
    }
    this.#waiting.forEach((_, name) => localStorage.removeItem(PREFIX + name));
    this.#waiting.clear();
  }

  #read(name) {
    if (this.#waiting.has(name)) return this.#waiting.get(name);
    return this.#blockage === null ? localStorage.getItem(PREFIX + name) : null;
  }

  /** Asked before every write, since a tab that was frozen has missed its events. */
  #isOwner() {
    return [null, this.#claim].includes(localStorage.getItem(OWNER));
  }
}

/** The error that `work` throws, if any. */
function attempt(work) {
  try {
    work();
    return null;
  } catch (error) {
    return error;
  }
}
