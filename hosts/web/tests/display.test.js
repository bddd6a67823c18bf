import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, LANDSCAPE } from "./support/browser.js";
import { visit } from "./support/visit.js";

/** The desktop's launcher has a Quit button in its header, which moves the other two. */
const BUTTONS = { w: 152, h: 54 };

/** Runs in the page: how many pixels of a screenshot differ from those of a golden, `scale` times its size. */
async function countDifferences([pictures, scale, skipped]) {
  const read = async (base64) => {
    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data, width } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return { pixels: new Uint32Array(data.buffer), width };
  };
  const [shot, golden] = await Promise.all(pictures.map(read));
  const differs = (pixel, index) => {
    const [x, y] = [index % shot.width, index / shot.width].map((at) => Math.floor(at / scale));
    return (x < golden.width - skipped.w || y >= skipped.h) && pixel !== golden.pixels[y * golden.width + x];
  };
  return [shot.pixels.filter(differs).length, shot.pixels.length / golden.pixels.length];
}

for (const [golden, options, scale] of [
  ["launcher", DESKTOP, 2],
  ["launcher-portrait", { locale: "fr-CA", deviceScaleFactor: 3 }, 3],
]) {
  test(`the screen shows the native ${golden} golden, pixel for pixel`, async (t) => {
    const player = await visit(t, options);
    await player.until(({ asleep }) => asleep);
    await player.shoot(golden);
    const expected = await readFile(new URL(`../../../tests/goldens/${golden}.end.png`, import.meta.url));
    const pictures = [await player.page.screenshot(), expected].map((png) => png.toString("base64"));
    assert.deepEqual(await player.page.evaluate(countDifferences, [pictures, scale, BUTTONS]), [
      0,
      scale ** 2,
    ]);
  });
}

test("a still launcher asks for no frames", async (t) => {
  const prepare = () => {
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (callback) => (window.framesAsked++, request(callback));
  };
  const player = await visit(t, { prepare });
  await player.until(({ asleep }) => asleep);
  const before = await player.page.evaluate("framesAsked");
  await sleep(500);
  assert.equal(await player.page.evaluate("framesAsked"), before);
});

test("buttons keep clear of a notch", async (t) => {
  const player = await visit(t, { viewport: LANDSCAPE });
  await player.cdp.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { left: 44, right: 30, bottom: 20 },
  });
  await player.until(({ targets }) =>
    targets.every(({ x, y, w, h }) => x >= 44 && x + w <= 750 && y + h <= 340),
  );
  await player.shoot("notch");
});

test("scaling, scanlines and full screen follow the settings", async (t) => {
  const player = await visit(t, { ...DESKTOP, viewport: { width: 1400, height: 900 } });
  const height = async () => (await player.page.locator("#frame").boundingBox()).height;
  assert.equal(await height(), 900);
  for (const id of ["settings", "scaling", "scanlines"]) await player.click(id);
  assert.equal(await height(), 720);
  assert.deepEqual(
    await player.page.locator("#scanlines").boundingBox(),
    await player.page.locator("#frame").boundingBox(),
  );
  await player.shoot("scanlines");

  await player.click("fullscreen");
  await player.page.waitForFunction(() => document.fullscreenElement);
  await player.page.evaluate(() => document.exitFullscreen());
  await player.page.waitForFunction(() => !JSON.parse(localStorage["isocade/settings.json"]).fullscreen);
});

test("a landscape game asks for a lock, and is played turned when that is refused", async (t) => {
  const prepare = () => {
    screen.orientation.lock = async (wanted) => {
      window.lockWanted = wanted;
      throw new DOMException("refused", "SecurityError");
    };
  };
  const player = await visit(t, { prepare });
  await player.start("marbles");
  assert.equal(await player.page.evaluate("window.lockWanted"), "landscape");
  await player.tap([160, 390], "piece-ramp", "next");
  await player.until(({ state }) => state.pieces === 2);
});
