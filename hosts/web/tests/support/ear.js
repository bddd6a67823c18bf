// Listens to the page's sound.

/** Runs in the page: listens to whatever is connected to the speakers. */
export function eavesdrop() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (destination) {
    window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    return connect.call(this, destination);
  };
  // In samples, within the last two thirds of a second.
  window.longestSilence = () => {
    const samples = new Float32Array(32768);
    window.ear?.getFloatTimeDomainData(samples);
    let run = 0;
    return samples.reduce((longest, sample) => Math.max(longest, (run = sample === 0 ? run + 1 : 0)), 0);
  };
}

/** One block of the audio thread. */
export const GAP = 128;
