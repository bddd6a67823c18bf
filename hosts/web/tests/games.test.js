// Every game is started and played by touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { LANDSCAPE, PORTRAIT } from "./support/browser.js";
import { visit } from "./support/visit.js";

/** Each gets the player and the state at the start, plays, and returns a test of the lasting effect. */
const PLAYS = {
  async billiards(player) {
    await player.slide([
      [420, 180],
      [340, 180],
    ]);
    await player.until(({ state }) => state.power > 0);
    await player.touch("touchCancel");
    assert.equal((await player.until(({ state }) => state.power === null)).state.shots, 0);
    await player.swipe([
      [420, 180],
      [340, 180],
    ]);
    return (state) => state.shots === 1;
  },
  async marbles(player, start) {
    await player.tap([390, 200], "piece-ramp", "next", "piece-curve", "next");
    await player.until(({ state }) => state.pieces === 3);
    await player.swipe(
      [
        [350, 150],
        [300, 150],
      ],
      [
        [430, 150],
        [480, 150],
      ],
    );
    const { state } = await player.until(({ state }) => state.zoom > start.zoom);
    assert.equal(state.pieces, 3, "a pinch places nothing");
    assert.equal(await player.page.evaluate(() => visualViewport.scale), 1, "the page itself is not zoomed");
    return (state) => state.pieces === 3;
  },
  async blobs(player) {
    await player.tap("a8", "b7");
    return (state) => state.red === 3 && state.blue === 3;
  },
  async santa(player) {
    await player.slide([
      [390, 300],
      [430, 300],
    ]);
    await player.until(({ state }) => state.steering > 0.5);
    await player.touch("touchEnd");
    return (state) => state.x > 0;
  },
  async burger(player, start) {
    await player.tap("plot-1");
    return (state) => state.money === start.money - 5;
  },
  async maze(player, start) {
    const { targets } = await player.report();
    const ways = targets.filter(({ id }) => ["up", "down", "left", "right"].includes(id));
    for (const { id } of ways) {
      if ((await player.report()).state.turns === 0) await player.tap(id);
    }
    return (state) => state.turns === 1 && String(state.player) !== String(start.player);
  },
  async cafe(player) {
    await player.tap("action-2");
    return (state) => state.day === 2;
  },
  async snake(player) {
    await player.swipe([
      [180, 300],
      [180, 240],
    ]);
    return (state) => state.direction === "up";
  },
  async dune(player, start) {
    await player.tap("choice-a");
    return (state) => state.scene !== start.scene;
  },
  async bac(player) {
    await player.tap("key-o", "key-k");
    return (state) => /ok$/i.test(state.answers.country);
  },
};
const LANDSCAPE_ONLY = ["billiards", "marbles", "santa", "burger"];

test("every game of the launcher is played here", async (t) => {
  const { targets } = await (await visit(t)).report();
  const games = targets.flatMap(({ id }) => id.match(/^game-(.*)/)?.[1] ?? []);
  assert.deepEqual(games, [...Object.keys(PLAYS), "party"]);
});

test("two fingers join a Party Cup, which reaches its first event", async (t) => {
  const player = await visit(t, { viewport: LANDSCAPE });
  for (const target of ["game-party", "play", "join-1", "join-2", "start", "skip"]) {
    await player.sees(target);
    // Longer than a double tap.
    await sleep(500);
    await player.tap(target);
  }
  const { state } = await player.until(({ state }) => state.phase === "event");
  assert.deepEqual(
    state.seats.map((seat) => seat.is_computer),
    [false, false, true, true],
  );
  await player.shoot("party-landscape");
});

for (const [game, play] of Object.entries(PLAYS)) {
  test(`${game} is played by touch, and carries on after a rotation`, async (t) => {
    const shapes = { portrait: PORTRAIT, landscape: LANDSCAPE };
    const [first, second] = LANDSCAPE_ONLY.includes(game)
      ? ["landscape", "portrait"]
      : ["portrait", "landscape"];
    const player = await visit(t, { viewport: shapes[first] });
    const hasEffect = await play(player, (await player.start(game)).state);
    await player.until(({ state }) => hasEffect(state));
    await player.shoot(`${game}-${first}`);

    await player.page.setViewportSize(shapes[second]);
    await player.page.waitForSelector(`#frame[width="${shapes[second].width}"]`);
    const { state } = await player.waitTicks(10);
    assert(hasEffect(state), JSON.stringify(state));
    await player.shoot(`${game}-${second}`);
  });
}
