// Runs the mixer on the audio thread.

import { Mixer } from "./mixer.js";

class Processor extends AudioWorkletProcessor {
  constructor({ processorOptions: { module } }) {
    super();
    this.mixer = new Mixer(new WebAssembly.Instance(module));
    this.port.onmessage = ({ data }) => this.mixer.play(data);
  }

  process(_inputs, [[left, right]]) {
    this.mixer.fill(left, right);
    return true;
  }
}

registerProcessor("mixer", Processor);
