import assert from "node:assert/strict";
import { test } from "node:test";

import { GAP, eavesdrop } from "./support/ear.js";
import { visit } from "./support/visit.js";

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
