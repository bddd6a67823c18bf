import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { visit } from "./support/visit.js";

/** Starts the café, which waits for its player, and serves one day. */
async function serveADay(player) {
  await player.start("cafe");
  await player.tap("action-2");
  return (await player.until(({ state }) => state.day === 2)).state;
}

/** Runs in the page: while `window.isFaulty()`, each frame makes the module panic. */
function plantFault() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module) => {
    const { exports } = await instantiate(module);
    // No vector can be 4 GB long.
    const frame = (...times) => (window.isFaulty?.() ? exports.inbox(-1) : exports.frame(...times));
    return { exports: { ...exports, frame } };
  };
}

function panicOnce({ page }) {
  return page.evaluate(() => {
    window.isFaulty = () => delete window.isFaulty;
    dispatchEvent(new Event("focus"));
  });
}

test("a reload resumes the game", async (t) => {
  const player = await visit(t);
  const state = await serveADay(player);
  await player.reload();
  assert.deepEqual((await player.report()).state, state);
});

test("hiding the tab pauses and saves at once, and a reload comes back paused", async (t) => {
  const player = await visit(t);
  await player.start("burger");
  await player.tap("plot-1");
  await player.setHidden(true);
  const { status, state } = await player.report();
  assert.equal(status, "paused");
  assert.equal(JSON.parse((await player.stored())["burger-save.json"]).rules.money, state.money);
  await player.reload();
  const after = await player.report();
  assert.deepEqual([after.status, after.state], ["paused", state]);
});

test("the desktop's files open, and bad or newer ones are set aside", async (t) => {
  const player = await visit(t);
  const save = await readFile(
    new URL("../../../tests/cli/fixtures/v1/blobs-save.json", import.meta.url),
    "utf8",
  );
  const bad = { "settings.json": '{"version": 2, "music": 3}', "cafe-save.json": '{"version": 1, "gam' };
  const put = (all) =>
    Object.entries(all).forEach(([name, text]) => localStorage.setItem(`isocade/${name}`, text));
  await player.page.evaluate(put, { ...bad, "blobs-save.json": save });
  await player.reload();
  await player.reads("from a newer Isocade");
  await player.until(({ tick }) => tick > 30);
  await player.shoot("set-aside");
  await player.tap("continue");
  await player.until(({ game, state }) => game === "blobs" && state.fen);
  const stored = await player.stored();
  for (const [name, text] of Object.entries(bad)) assert.equal(stored[`${name}.aside-1`], text);
  assert.equal(JSON.parse(stored["settings.json"]).version, 1);
  assert(!("cafe-save.json" in stored));
});

test("a full storage keeps what it has, and catches up once there is room", async (t) => {
  const player = await visit(t);
  const newer = '{"version": 2}';
  const fill = (newer) => {
    localStorage.setItem("isocade/settings.json", newer);
    for (let size = 1 << 23, text = ""; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Too much; try half.
      }
    }
  };
  await player.page.evaluate(fill, newer);
  await player.reload();
  await player.reads("storage is full");
  await serveADay(player);
  await player.setHidden(true);
  assert.equal(
    (await player.stored())["settings.json"],
    newer,
    "what cannot be set aside is not overwritten",
  );

  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.reads("saved again");
  const stored = await player.stored();
  assert.equal(stored["settings.json.aside-1"], newer);
  assert.equal(JSON.parse(stored["cafe-save.json"]).rules.day, 2);
});

test("with storage blocked the player is told, and even a panic loses nothing", async (t) => {
  const block = () => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const player = await visit(t, { prepare: `(${block})(); (${plantFault})()`, locale: "fr-FR" });
  assert.doesNotMatch((await player.reads("bloque le stockage")).text.join(" "), /denied/);
  const state = await serveADay(player);
  await player.shoot("blocked");
  await player.setHidden(true);
  await panicOnce(player);
  assert.deepEqual((await player.reads("relancé")).state, state);
});

test("a refusal in mid-game is told again on leaving, and when a second tab opens", async (t) => {
  const player = await visit(t);
  await serveADay(player);
  await player.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  await player.tap("pause");
  await player.reads("blocks storage");
  await player.until(({ text }) => !text.join(" ").includes("blocks storage"));
  await player.tap("quit");
  await player.reads("blocks storage");
  await player.open();
  assert.match(await player.shown("elsewhere"), /not saved/);
  await player.shoot("unsaved");
});

test("a second tab takes over, and the first can take its progress back", async (t) => {
  const first = await visit(t);
  await serveADay(first);
  await first.setHidden(true);
  const second = await first.open();
  const words = await first.shown("elsewhere");
  assert.match(words, /another tab/);
  assert.doesNotMatch(words, /not saved/);
  await first.shoot("second-tab");

  await second.tap("continue");
  await second.until(({ state }) => state.day === 2);
  while ((await second.report()).state.day === 2) await second.tap("action-2");
  await second.setHidden(true);
  await first.page.getByRole("button", { name: "Play here" }).tap();
  await first.until(({ state }) => state.day === 3);
  await second.shown("elsewhere");
});

test("a panic goes back to the autosave, and one that persists stops and logs its cause", async (t) => {
  const player = await visit(t, { prepare: plantFault });
  const state = await serveADay(player);
  await player.page.waitForFunction(() => localStorage["isocade/cafe-save.json"]?.includes('"day":2'));
  await panicOnce(player);
  assert.deepEqual((await player.reads("A fault restarted")).state, state);
  await player.waitTicks(15);
  await player.shoot("panic");

  const cause = player.page.waitForEvent("console", (line) => line.text().includes("capacity overflow"));
  await player.page.evaluate(() => (window.isFaulty = () => true));
  const words = await player.shown("stopped");
  assert.match(words, /keeps stopping/);
  assert.doesNotMatch(words, /overflow/);
  await cause;
  await player.shoot("stopped");
  await player.page.evaluate(() => delete window.isFaulty);
  await player.page.getByRole("button", { name: "Try again" }).tap();
  await player.shown("game");
  await player.tap("continue");
  await player.until(({ state }) => state.day === 2);
});
