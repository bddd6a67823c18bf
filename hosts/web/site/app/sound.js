// The way to the mixer. Browsers allow sound only after a gesture.

import { Mixer, SAMPLE_RATE } from "./mixer.js";
import { encode } from "./wasm.js";

/** About 40 ms, which rides out a slow frame or two. */
const FALLBACK_FRAMES = 2048;

export class Sound {
  /** A promise of the whole module. */
  #module;
  #send;
  #context = null;
  #play = null;
  #hasFailed = false;

  constructor(module, send) {
    this.#module = module;
    this.#send = send;
  }

  /** To be called on every gesture: a phone call can suspend the sound at any time. */
  async unlock() {
    if (this.#hasFailed) return;
    try {
      if (this.#context) return this.setAudible(true);
      // Or else an iPhone's silent switch mutes the game.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      this.#context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
      // Orders that come while it is suspended are dropped, so the song is asked for on each return.
      this.#context.onstatechange = () => this.#askForSong();
      const module = await this.#module;
      const hasWorklets = Boolean(this.#context.audioWorklet);
      this.#play = await (hasWorklets ? this.#openWorklet(module) : this.#openOnThisThread(module));
      this.#askForSong();
    } catch (error) {
      this.#fail(error);
    }
  }

  setAudible(isAudible) {
    // Without a gesture this may be refused; the next one tries again.
    this.#context?.[isAudible ? "resume" : "suspend"]().catch(() => {});
  }

  play(orders) {
    if (this.#context?.state === "running") this.#play?.(encode(orders));
  }

  #askForSong() {
    if (this.#play && this.#context.state === "running") this.#send({ type: "speaker" });
  }

  #fail(error) {
    this.#hasFailed = true;
    this.#send({ type: "notice", notice: "noSound", cause: error.message ?? "" });
  }

  async #openWorklet(module) {
    await this.#context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
    const options = {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { module },
    };
    const node = new AudioWorkletNode(this.#context, "mixer", options);
    node.onprocessorerror = (error) => this.#fail(error);
    node.connect(this.#context.destination);
    return (orders) => node.port.postMessage(orders, [orders.buffer]);
  }

  /** Over plain HTTP there are no worklets. */
  async #openOnThisThread(module) {
    const mixer = new Mixer(await WebAssembly.instantiate(module));
    const node = this.#context.createScriptProcessor(FALLBACK_FRAMES, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) =>
      mixer.fill(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
    node.connect(this.#context.destination);
    return (orders) => mixer.play(orders);
  }
}
