import assert from "node:assert/strict";
import { readdir, stat } from "node:fs/promises";
import { test } from "node:test";

import { SITE } from "./support/browser.js";
import { profile, visit } from "./support/visit.js";

const APP = (await readdir(SITE)).find((name) => name.startsWith("app-"));
const REST_BYTES = (await stat(`${SITE}/${APP}/rest.bin`)).size;

const installed = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("it can be installed, and loads offline", async (t) => {
  const player = await visit(t);
  await installed(player);
  const { installabilityErrors } = await player.cdp.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, in which nothing can be installed.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.deepEqual((await player.cdp.send("Page.getAppManifest")).errors, []);
  player.site.close();
  await player.page.close();
  await (await player.open()).start("maze");
});

test("a new release replaces the cached one, and caches do not pile up", async (t) => {
  const player = await visit(t);
  await installed(player);
  for (const release of ["app-second", "app-third"]) {
    player.site.rename = (name) => name.replace(release, APP);
    player.site.send = (name, bytes, response) =>
      response.end(["index.html", "sw.js"].includes(name) ? String(bytes).replaceAll(APP, release) : bytes);
    await player.page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
  }
  player.site.close();
  await player.reload();
  assert.match(await player.page.getAttribute("script[type=module]", "src"), /app-third/);
  const names = await player.page.evaluate(() => caches.keys());
  assert.deepEqual(
    names.map((name) => name.split(" ").at(-1)),
    ["app-second", "app-third"],
  );
});

test("the bar shows what has arrived, and a cut download can be tried again", async (t) => {
  const { site, open } = await profile(t);
  const { send } = site;
  let download;
  site.send = (name, bytes, response) => {
    if (!name.endsWith(".wasm")) return send(name, bytes, response);
    download = response;
    response.write(bytes.subarray(0, 0.4 * (bytes.length + REST_BYTES)));
  };
  const player = await open("loading");
  await player.page.waitForFunction(() => Math.abs(document.querySelector("progress")?.value - 0.4) < 0.001);
  await player.shoot("loading");
  download.destroy();
  assert.match(await player.shown("unloaded"), /could not be loaded/);

  // This time from a server that does not know the type.
  site.send = (name, bytes, response) =>
    send(name, bytes, name.endsWith(".wasm") ? response.setHeader("Content-Type", "text/plain") : response);
  await player.page.getByRole("button", { name: "Try again" }).tap();
  await player.shown("game");
});

/** A player who has chosen `game` while the server holds the games back, and what would send them. */
async function aheadOfTheGames(t, game = "maze") {
  const { site, open } = await profile(t);
  const { send } = site;
  const held = new Promise((resolve) => {
    site.send = (name, bytes, response) =>
      name.endsWith("rest.bin") ? resolve({ bytes, response }) : send(name, bytes, response);
  });
  const player = await open("game", false);
  await player.until(({ asleep }) => asleep);
  await player.shoot("before-the-games");
  await player.tap(`game-${game}`);
  await player.sees("play");
  site.send = send;
  return { player, ...(await held) };
}

/** `tap` would wait for a tick. */
async function tapPlay(player) {
  await player.touch("touchStart", await player.middleOf("play"));
  await player.touch("touchEnd");
}

test("the launcher works before the games arrive, and the one that was chosen then starts", async (t) => {
  const { player, bytes, response } = await aheadOfTheGames(t);
  await tapPlay(player);
  await player.shown("loading");
  response.end(bytes);
  await player.shown("game");
  await player.until(({ game, status }) => game === "maze" && status === "playing");
});

test("the games can arrive without the player noticing", async (t) => {
  const { player, bytes, response } = await aheadOfTheGames(t);
  response.end(bytes);
  await installed(player);
  await player.tap("play");
  await player.until(({ game }) => game === "maze");
});

test("Petit Bac's title card and album need none of its lists", async (t) => {
  const { player, bytes, response } = await aheadOfTheGames(t, "bac");
  const read = async (target) => {
    await player.tap(target);
    await player.until(({ asleep }) => asleep);
    return player.page.evaluate(() => isocade.report().text);
  };
  const tour = async () => {
    const pages = [];
    for (const target of ["option-mode", "gallery", "back", "option-mode", "option-mode"]) pages.push(await read(target));
    return pages;
  };
  const early = await tour();
  response.end(bytes);
  await player.until(({ whole }) => whole);
  assert.deepEqual(await tour(), early);
});

test("games that never arrive are missed only when one is played", async (t) => {
  const { player, response } = await aheadOfTheGames(t);
  response.writeHead(503).end();
  await player.tap("records");
  await player.tap("back");
  await tapPlay(player);
  assert.match(await player.shown("unloaded"), /could not be loaded/);
});

test("games that arrive damaged are missed in the same way", async (t) => {
  const { player, bytes, response } = await aheadOfTheGames(t);
  response.end(bytes.subarray(0, bytes.length / 2));
  await tapPlay(player);
  assert.match(await player.shown("unloaded"), /could not be loaded/);
});

test("a browser without SIMD is told so in both languages", async (t) => {
  const { open } = await profile(t, { prepare: () => (WebAssembly.validate = () => false) });
  const player = await open("unsupported");
  assert.match(await player.shown("unsupported"), /too old[^]*trop ancien/);
  await player.shoot("unsupported");
});
