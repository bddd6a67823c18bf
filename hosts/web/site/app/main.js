// Loads the game, and connects the page to it.

import * as calendar from "./calendar.js";
import * as curtain from "./curtain.js";
import * as display from "./display.js";
import { download } from "./download.js";
import { Game } from "./game.js";
import * as keyboard from "./keyboard.js";
import * as navigation from "./navigation.js";
import * as pads from "./pads.js";
import * as pointers from "./pointers.js";
import * as reader from "./reader.js";
import * as screen from "./screen.js";
import * as sharing from "./sharing.js";

function connect(game) {
  [calendar, display, keyboard, navigation, pads, pointers, reader, screen].forEach((part) => part.watch(game.send));
  sharing.watch(game.send);
  for (const gesture of ["pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, () => game.seizeGesture());
  }
  addEventListener("blur", () => game.send({ type: "focus", held: false }));
  addEventListener("focus", () => game.send({ type: "focus", held: true }));
  document.addEventListener("visibilitychange", () => game.setVisible(!document.hidden));
  addEventListener("pagehide", () => game.setVisible(false));
}

async function main() {
  const sizes = document.documentElement.dataset.wasmBytes.split(" ").map(Number);
  const modules = await download(sizes, curtain.showProgress);
  const game = new Game(modules);
  await game.start();
  connect(game);
  window.isocade = Object.freeze({ report: () => game.report() });
  await game.complete();
  // Only now, so that it finds the module in the browser's cache and does not fetch it a second time.
  navigator.serviceWorker?.register("sw.js").catch((error) => {
    console.warn(`isocade: it will not work offline: ${error.message}`);
  });
}

main().catch((error) => {
  console.error(`isocade: ${error.message}`);
  curtain.lower("unloaded", () => location.reload());
});
