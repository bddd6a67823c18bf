// A player's data goes into the browser and out again, through Settings.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";

import { visit } from "./support/visit.js";

const FOLDER = new URL("../../../tests/cli/fixtures/v1-folder/", import.meta.url);

/** The first release's records and saves, as the desktop exports them. */
async function desktopDocuments() {
  const names = (await readdir(FOLDER)).filter((name) => /-(records|save)\.json$/.test(name));
  const read = async (name) => [name.slice(0, -5), JSON.parse(await readFile(new URL(name, FOLDER), "utf8"))];
  return Object.fromEntries(await Promise.all(names.map(read)));
}

test("progress from the desktop is imported, and exported again whole", async (t) => {
  const [player, sent] = [await visit(t), await desktopDocuments()];
  await player.tap("settings", "data");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("import")]);
  const buffer = Buffer.from(JSON.stringify({ version: 1, isocade: sent }));
  await chooser.setFiles({ name: "isocade.json", mimeType: "application/json", buffer });
  await player.until(({ text }) => text.some((line) => line.includes("has been added")));

  await player.reload();
  await player.tap("settings", "data");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("export")]);
  const received = JSON.parse(await readFile(await download.path(), "utf8")).isocade;
  for (const [name, { scores, medals, rules }] of Object.entries(sent)) {
    assert.deepEqual([received[name].scores, received[name].medals, received[name].rules], [scores, medals, rules], name);
  }
});

test("the daily challenges are those of the player's own date", async (t) => {
  const player = await visit(t, { timezoneId: "Pacific/Kiritimati" });
  await player.tap("dailies", "challenge-1");
  const { daily } = await player.until((report) => report.daily);
  const there = new Intl.DateTimeFormat("sv", { timeZone: "Pacific/Kiritimati" });
  assert([Date.now(), Date.now() - 60_000].some((time) => there.format(time) === daily.date), daily.date);
});

test("a result becomes a clip and a link, which gives a friend the same start", async (t) => {
  const player = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { seed } = await player.start("santa");
  await player.sees("share");
  await player.waitTicks(30);
  await player.tap("share");
  const [download] = await Promise.all([player.page.waitForEvent("download", { timeout: 90_000 }), player.tap("clip")]);
  const clip = await readFile(await download.path());
  assert.deepEqual([download.suggestedFilename(), clip.toString("latin1", 0, 6), clip.at(-1)], ["santa.gif", "GIF89a", 0x3b]);

  await player.tap("link");
  const { score } = await player.report();
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const friend = await visit(t);
  await friend.page.goto("about:blank");
  await friend.page.goto(new URL(new URL(link).hash, friend.site.url).href);
  await friend.tap("accept");
  const report = await friend.until(({ game }) => game === "santa");
  assert.deepEqual([report.seed, report.to_beat, new URL(friend.page.url()).hash], [seed, score, ""]);
});
