// Play through the accessibility tree alone: by roles and names, with no pixel, target or report.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP } from "./support/browser.js";
import { visit } from "./support/visit.js";

/** Longer than the page takes to put a change into words. */
const BREATH_MILLISECONDS = 350;

async function listener(t) {
  const { page } = await visit(t, DESKTOP);
  const region = page.getByRole("region", { name: "Isocade" });
  const buttons = (name) => region.getByRole("button", { name, disabled: false });
  const press = async (name) => {
    await buttons(name).first().press("Enter");
    await page.waitForTimeout(BREATH_MILLISECONDS);
  };
  const has = async (name) => (await buttons(name).count()) > 0;
  /** Presses the first of `names` that is there, again and again, until the result is up. */
  const playOn = async (...names) => {
    for (let turn = 0, waits = 0; !(await has(/^Share$/)); turn += 1) {
      if (turn > 300 || waits > 40) assert.fail(await region.ariaSnapshot());
      const offered = await Promise.all(names.map(has));
      const choice = names[offered.indexOf(true)];
      waits = choice ? 0 : waits + 1;
      await (choice ? buttons(choice).first().press("Enter", { timeout: 1000 }).catch(() => {}) : undefined);
      await page.waitForTimeout(BREATH_MILLISECONDS);
    }
  };
  await press("Play with a screen reader");
  return { region, press, playOn, heard: () => region.ariaSnapshot() };
}

test("the menus change a setting, and say so", async (t) => {
  const { press, heard } = await listener(t);
  await press("Settings");
  await press(/^Previous: Music/);
  assert.match(await heard(), /button "Music, 9 \/ 10"/);
  await press("Back");
  await press("Trophies");
  assert.match(await heard(), /0 of \d+ medals/);
});

test("Arrakis is read and played to an ending", async (t) => {
  const { press, playOn, heard } = await listener(t);
  await press(/Arrakis/);
  await press(/^Play$/);
  assert.match(await heard(), /paragraph: .{80,}/);
  assert.match(await heard(), /Water: \d+/);
  await playOn(/^The End/, /^Finish/, /^A, /, /^B, /, /^C, /);
  assert.match(await heard(), /button "Restart"/);
});

test("Café is played to a result", async (t) => {
  const { press, playOn, heard } = await listener(t);
  await press(/^Café/);
  await press(/^Play$/);
  assert.match(await heard(), /Balance: €\d+/);
  await playOn(/Skip/, /Brew and sell/);
  assert.match(await heard(), /button "Restart"/);
});

test("Petit Bac takes typed answers, and marks them", async (t) => {
  const { region, press, playOn, heard } = await listener(t);
  await press(/Petit Bac/);
  await press(/^Play$/);
  const [, letter] = (await heard()).match(/Letter (\w)/);
  // The countdown takes no input.
  await region.getByText(/^1:5\d$/).waitFor();
  await press(/^First name/);
  const field = region.getByRole("textbox", { name: "Type, then press Enter", exact: true });
  await field.fill(`${letter}zz`);
  await field.press("Enter");
  await region.getByRole("button", { name: new RegExp(`First name.*${letter}zz`, "i") }).waitFor();
  await playOn(/^Submit/, /^Result/, /^Continue/);
  assert.match(await heard(), /button "Restart"/);
});
