// A player in a browser that Playwright cannot drive: the one that ISOCADE_BROWSER names.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";

import { LANDSCAPE, SITE } from "./browser.js";
import { whenReady } from "./child.js";
import { Player } from "./player.js";
import { serve } from "./server.js";

/** @typedef {(command: string, parameters?: object) => Promise<any>} Driver Sends one of WebDriver's commands. */

export const BROWSER = process.env.ISOCADE_BROWSER;

/** @type {Driver} */
let driver;
const undoing = [];

before(async () => {
  assert(SITE && BROWSER, "run this through scripts/web-test");
  const home = await mkdtemp(join(tmpdir(), "isocade-"));
  undoing.push(() => rm(home, { recursive: true, maxRetries: 5 }));
  driver = await (await import(`./${BROWSER}.js`)).launch(home, (undo) => undoing.push(undo));
  await driver("SetWindowRect", { width: 1000, height: 600 });
  const [width, height] = await evaluate(() => [1000 - innerWidth, 600 - innerHeight]);
  await driver("SetWindowRect", { width: width + LANDSCAPE.width, height: height + LANDSCAPE.height });
});
after(async () => {
  for (const undo of undoing.reverse()) await undo();
});

function evaluate(work, argument = null) {
  return driver("ExecuteScript", { script: `return (${work})(arguments[0])`, args: [argument] });
}

function press(pointerType, x, y) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return driver("PerformActions", { actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }] });
}

/** Runs in the page: the same seed every time, and a list of errors that outlasts a reload. */
function watchPage() {
  crypto.getRandomValues = (array) => array.fill(1);
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
}

class DrivenPlayer extends Player {
  /** As much of Playwright's page as a player needs. */
  page = {
    evaluate,
    // Firefox's Refresh command would go round the service worker.
    reload: async () => {
      await evaluate(() => (window.reloading = setTimeout(() => location.reload())));
      await this.finds(() => !window.reloading);
    },
    mouse: { click: (x, y) => press("mouse", x, y) },
  };

  /** Waits until `check` passes in the page, and returns its answer. */
  finds(check, argument) {
    return whenReady(async () => (await evaluate(check, argument)) || assert.fail(`never ${check}`));
  }

  shown(section) {
    return this.finds((section) => document.body.dataset.showing === section, section);
  }

  async tap(id) {
    const { x, y } = await this.onPage(await this.middleOf(id));
    await press("touch", x, y);
  }

  async clickAll(...places) {
    for (const place of places) await this.click(place);
  }

  /** Clicks an element of the page, once it shows. */
  async clickOn(selector) {
    const middle = (selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return width > 0 && [x + width / 2, y + height / 2];
    };
    await press("mouse", ...(await this.finds(middle, selector)));
  }

  /** Holds these keys down together, and lets them go. */
  async press(...keys) {
    const down = keys.map((value) => ({ type: "keyDown", value }));
    const up = keys.map((value) => ({ type: "keyUp", value })).reverse();
    await driver("PerformActions", { actions: [{ type: "key", id: "keys", actions: [...down, ...up] }] });
  }
}

/**
 * A player at the launcher. Each test has its own server, and so its own storage. It fails if the page throws.
 * @param {import("node:test").TestContext} test
 * @param {(() => void)[]} preparations They run in each page before the page's own scripts.
 * @returns {Promise<DrivenPlayer>}
 */
export async function visit(test, ...preparations) {
  const site = await serve(SITE);
  const script = [watchPage, ...preparations].map((prepare) => `(${prepare})();`).join("");
  site.send = (name, bytes, response) =>
    response.end(name === "index.html" ? `${bytes}`.replace("<title>", () => `<script>${script}</script><title>`) : bytes);
  test.after(async () => {
    site.close();
    assert.equal(await evaluate(() => sessionStorage.errors ?? ""), "");
  });
  await driver("Navigate", { url: site.url });
  const player = Object.assign(new DrivenPlayer(), { site });
  await player.shown("game");
  await player.until(({ whole }) => whole);
  return player;
}
