// The mixer, in an instance of the module that is its alone. src/sound.rs says why.

import { Instance } from "./wasm.js";

export const SAMPLE_RATE = 48000;

export class Mixer extends Instance {
  play(orders) {
    this.fillInbox(orders);
    this.exports.play();
  }

  fill(left, right) {
    const samples = this.view(Int16Array, this.exports.mix(left.length), 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = samples[2 * frame] / 32768;
      right[frame] = samples[2 * frame + 1] / 32768;
    }
  }
}
