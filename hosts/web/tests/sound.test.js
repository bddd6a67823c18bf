import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./support/visit.js";

/** Runs in the page: listens to whatever is connected to the speakers. */
function eavesdrop() {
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
const GAP = 128;

test("music starts at the first touch, offline too, and plays on through a long frame", async (t) => {
  const player = await visit(t, { prepare: eavesdrop });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  player.site.close();
  assert.equal(await player.page.evaluate("window.ear"), undefined);
  await player.tap("settings");
  await player.page.waitForFunction(`longestSilence() < ${GAP}`);

  const stall = () => {
    for (const end = ear.context.currentTime + 0.5; ear.context.currentTime < end;);
    return longestSilence();
  };
  assert((await player.page.evaluate(stall)) < GAP);

  await player.setHidden(true);
  await player.page.waitForFunction(() => ear.context.state === "suspended", null, { polling: 50 });
  await player.setHidden(false);
  await player.page.waitForFunction(() => ear.context.state === "running");
});

test("without worklets, as over plain HTTP, it still plays", async (t) => {
  const player = await visit(t, {
    prepare: `(${eavesdrop})(); delete BaseAudioContext.prototype.audioWorklet`,
  });
  await player.tap("settings");
  await player.page.waitForFunction("longestSilence() < 16384");
});
