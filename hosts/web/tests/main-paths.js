// The paths that every player takes, in Firefox or WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BROWSER, visit } from "./support/driven.js";
import { GAP, eavesdrop } from "./support/ear.js";

/** WebDriver's names for keys. */
const [CONTROL, ESCAPE, UP] = ["\uE009", "\uE00C", "\uE013"];

test("a game is started by mouse, drawn, and steered and paused by keys", async (t) => {
  const player = await visit(t);
  await player.start("snake", "click");
  await player.press(UP);
  await player.until(({ state }) => state.direction === "up");
  const countColours = () => {
    const canvas = document.getElementById("frame");
    return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  };
  assert((await player.page.evaluate(countColours)) > 20);
  await player.press(ESCAPE);
  await player.sees("resume");
});

test("a finger opens a game", { skip: BROWSER === "webkit" && "its driver has no touch" }, async (t) => {
  const player = await visit(t);
  await player.tap("game-cafe");
  await player.sees("play");
});

test("a reload resumes the game, with the server gone", async (t) => {
  const player = await visit(t);
  await player.start("cafe", "click");
  await player.click("action-2");
  const { state } = await player.until(({ state }) => state.day === 2);
  await player.finds(() => Boolean(navigator.serviceWorker.controller));
  player.site.close();
  await player.reload();
  assert.deepEqual((await player.report()).state, state);
});

test("music starts at the first click, as playback that a silent switch leaves on", async (t) => {
  // Only Apple's builds have a session.
  const player = await visit(t, eavesdrop, () => (navigator.audioSession ??= { type: "auto" }));
  assert(await player.page.evaluate(() => !window.ear));
  await player.click("settings");
  await player.finds((gap) => window.longestSilence() < gap, GAP);
  assert.equal(await player.page.evaluate(() => navigator.audioSession.type), "playback");
});

/** Runs in the page: Safari's rule at its strictest, over the real clipboard. */
function refuseOutsideClicks() {
  for (const name of ["readText", "writeText"]) {
    const real = navigator.clipboard[name].bind(navigator.clipboard);
    navigator.clipboard[name] = (...text) =>
      window.event?.type === "click" ? real(...text) : Promise.reject(new DOMException("No gesture", "NotAllowedError"));
  }
}

test("with the clipboard refused outside a click, a track goes out and comes back through it", async (t) => {
  const player = await visit(t, refuseOutsideClicks);
  await player.start("marbles", "click");
  await player.clickAll([390, 200], "next", "library", "tab-share", "copy");
  await player.clickOn("[name=copy]");
  const { code } = (await player.reads("Copied")).state;

  await player.clickAll("close", "undo");
  await player.until(({ state }) => state.pieces === 1);
  await player.clickAll("library", "tab-share", "paste");
  await player.clickOn("textarea");
  await player.press(CONTROL, "v");
  await player.finds((code) => document.querySelector("textarea").value === code, code);
  await player.clickOn("[name=accept]");
  await player.until(({ state }) => state.code === code);
});
