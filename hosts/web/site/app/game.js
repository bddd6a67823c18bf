// The running game: starts the host, gives it frames, carries out its requests, and starts it again after a
// panic.
//
// It may start on a module that has only the launcher, and traps on anything else. A host does the same whenever it
// gets the same calls, so once the whole module is here, repeating them brings a new host to the same point.

import * as calendar from "./calendar.js";
import * as curtain from "./curtain.js";
import * as display from "./display.js";
import { Host } from "./host.js";
import * as keyboard from "./keyboard.js";
import * as navigation from "./navigation.js";
import * as pads from "./pads.js";
import * as reader from "./reader.js";
import * as screen from "./screen.js";
import * as sharing from "./sharing.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";

/** Faults within this time of each other are taken to be one that comes back. */
const FAULT_SPELL_MILLISECONDS = 60_000;
const STORAGE_REQUESTS = ["store", "remove", "rename"];

export class Game {
  #module;
  #whole;
  /** Until the module is whole: the calls that the host has answered, and those that wait since it trapped. */
  #early;
  /** Null while the curtain is down. */
  #host = null;
  #sound;
  #storage;
  #isFrameDue = false;
  #faults = [];
  #isPlaying = false;
  #onWait = () => {};

  constructor({ first, whole }) {
    this.#module = first;
    this.#early = { answered: [], waiting: [] };
    this.#whole = whole;
    this.#sound = new Sound(whole, this.send);
    this.#storage = new Storage(this.#tell, () => this.#stop("elsewhere"));
  }

  /** Opens the launcher, or the save of the game `resume`. */
  async start(resume = navigation.gameInPlay()) {
    const module = this.#module;
    const host = await Host.create(module);
    if (module !== this.#module) return this.start(resume);
    this.#host = host;
    this.#early &&= { answered: [], waiting: [] };
    const start = {
      window: display.measure(),
      languages: navigator.languages,
      hasTouchScreen: matchMedia("(pointer: coarse)").matches,
      reducesMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
      today: calendar.today(),
      documents: this.#storage.claim(),
      resume,
    };
    this.#call((host) => host.start(start));
    if (reader.isOn()) this.send({ type: "reader" });
    this.#storage.warn();
    this.#sound.setAudible(!document.hidden);
    this.#wake();
  }

  /** Goes over to the whole module, once it is here. */
  async complete() {
    const module = await this.#whole.catch((error) => this.#whenNeeded(error));
    const host = await Host.create(module);
    const { answered, waiting } = this.#early;
    [this.#module, this.#early] = [module, null];
    // Another tab has taken over.
    if (!this.#host && waiting.length === 0) return;
    this.#host = host;
    answered.forEach((work) => work(this.#host));
    waiting.forEach((work) => this.#call(work));
    this.#sound.setAudible(!document.hidden);
    this.#wake();
  }

  /** Fails with `error`, but leaves the launcher running until the player wants more. */
  #whenNeeded(error) {
    return new Promise((_, reject) => {
      this.#onWait = () => reject(error);
      if (this.#early.waiting.length > 0) this.#onWait();
    });
  }

  send = (message) => {
    this.#call((host) => host.send(message));
    this.#wake();
  };

  /** Does what browsers allow only during a gesture. */
  seizeGesture() {
    if (!this.#host) return;
    this.#sound.unlock();
    screen.fill();
  }

  setVisible(isVisible) {
    this.#sound.setAudible(isVisible && this.#host !== null);
    this.send({ type: "focus", held: isVisible });
    this.#storage.flush();
  }

  report() {
    return this.#host && { ...this.#host.report(), asleep: !this.#isFrameDue, whole: !this.#early };
  }

  #tell = (notice, cause) => this.send({ type: "notice", notice, cause });

  #wake() {
    if (this.#isFrameDue || !this.#host) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => {
      this.#isFrameDue = false;
      const date = Date.now();
      this.#call((host) => host.frame(now, date));
      if (!this.#host) return;
      curtain.raise();
      if (!this.#host.isStill) this.#wake();
    });
  }

  #call(work) {
    if (this.#early?.waiting.length > 0) return this.#early.waiting.push(work);
    if (!this.#host) return;
    let requests;
    try {
      requests = work(this.#host);
    } catch (error) {
      return this.#early ? this.#wait(work) : this.#recover(this.#host.fault() || String(error));
    }
    this.#early?.answered.push(work);
    const wasPlaying = this.#isPlaying;
    requests.forEach((request) => this.#servants[request.type](request));
    if (requests.some(({ type }) => STORAGE_REQUESTS.includes(type))) this.#storage.flush();
    // "Save and quit" must not pass for done.
    if (wasPlaying && !this.#isPlaying) this.#storage.warn();
  }

  #servants = {
    place: display.place,
    paint: (request) => display.paint(request, this.#host),
    pageState: (state) => {
      this.#isPlaying = state.game !== null;
      document.documentElement.lang = state.lang;
      document.title = state.title ? `${state.title} - Isocade` : "Isocade";
      [keyboard, navigation, screen].forEach((part) => part.follow(state));
    },
    sound: ({ orders }) => this.#sound.play(orders),
    vibrate: pads.vibrate,
    store: (request) => this.#storage.store(request),
    remove: (request) => this.#storage.remove(request),
    rename: (request) => this.#storage.rename(request),
    export: ({ name, length }) => sharing.download(name, this.#host.file(length), this.send),
    link: (request) => sharing.link(request, this.send),
    outline: reader.follow,
    copy: (request) => sharing.copy(request, this.send),
    paste: () => sharing.paste(this.send),
    open: sharing.open,
    warn: ({ text }) => console.warn(`isocade: ${text}`),
  };

  /** A real fault comes again in the whole module, and is dealt with then. */
  #wait(work) {
    this.#host = null;
    this.#early.waiting.push(work);
    curtain.wait();
    this.#onWait();
  }

  /** The first fault goes back to the autosave, the second to the launcher, and the third stops. */
  async #recover(fault) {
    console.error(`isocade: ${fault}`);
    this.#host = null;
    const now = performance.now();
    this.#faults = [...this.#faults.filter((time) => now - time < FAULT_SPELL_MILLISECONDS), now];
    if (this.#faults.length > 2) return this.#stop("stopped", null);
    try {
      await this.start(this.#faults.length === 1 ? navigation.gameInPlay() : null);
      this.#tell("recovered", "");
    } catch (error) {
      console.error(`isocade: ${error.message}`);
      this.#stop("stopped", null);
    }
  }

  #stop(section, resume = navigation.gameInPlay()) {
    this.#host = null;
    this.#early &&= { answered: [], waiting: [] };
    this.#sound.setAudible(false);
    curtain.lower(section, () => this.start(resume), this.#storage.isBehind);
  }
}
