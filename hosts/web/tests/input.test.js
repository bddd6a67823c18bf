import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { DESKTOP, LANDSCAPE } from "./support/browser.js";
import { visit } from "./support/visit.js";

/** A key of any layout, which Playwright's own keyboard cannot press. */
async function press({ cdp }, code, key, text) {
  await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text });
  await cdp.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
}

test("keys move by their place", async (t) => {
  const player = await visit(t, DESKTOP);
  await player.start("snake", "click");
  await press(player, "KeyW", "z", "z");
  await player.until(({ state }) => state.direction === "up");
});

test("Caps Lock pauses where the system has made it Escape", async (t) => {
  const player = await visit(t, DESKTOP);
  await player.start("snake", "click");
  await press(player, "CapsLock", "Escape");
  await player.until(({ status }) => status === "paused");
});

test("a stall pauses a real-time game", async (t) => {
  const player = await visit(t, DESKTOP);
  await player.start("snake", "click");
  await press(player, "KeyW", "w", "w");
  await player.until(({ status, state }) => status === "playing" && state.direction === "up");
  await player.waitTicks(60);
  await player.page.evaluate("for (const end = Date.now() + 1000; Date.now() < end; );");
  await player.until(({ status }) => status === "paused");
});

test("reduced motion follows the system", async (t) => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const player = await visit(t, { reducedMotion });
    await player.tap("settings", "reduced-motion");
    const settings = JSON.parse((await player.stored())["settings.json"]);
    assert.equal(settings.reduced_motion, reducedMotion !== "reduce", "the tap chooses the opposite");
  }
});

test("keys type by their layout, dead keys included", async (t) => {
  const player = await visit(t, DESKTOP);
  await player.start("bac", "click");
  await press(player, "KeyQ", "a", "a");
  await press(player, "BracketLeft", "Dead");
  await player.cdp.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await player.cdp.send("Input.insertText", { text: "ê" });
  await press(player, "Digit9", "ç", "ç");
  await press(player, "KeyX", "x", "x");
  await press(player, "Backspace", "Backspace");
  await player.until(({ state }) => /aêç$/i.test(state.answers.country));
});

test("the wheel zooms, and dropped or pasted text is read or refused", async (t) => {
  const player = await visit(t, DESKTOP);
  const { state: start } = await player.start("marbles", "click");
  await player.page.mouse.move(640, 300);
  await player.page.mouse.wheel(0, -300);
  await player.until(({ state }) => state.zoom > start.zoom);

  const drop = (length) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["x".repeat(length)], "track.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "half a pair \ud83c");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  };
  await player.page.evaluate(drop, 3 << 20);
  await player.reads("limit of 1 MB");
});

test("a marble track is copied, exported and pasted, and placing a piece vibrates", async (t) => {
  const prepare = () => (navigator.vibrate = (milliseconds) => (window.vibrated = milliseconds));
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await visit(t, { viewport: LANDSCAPE, permissions, prepare });
  await player.start("marbles");
  await player.tap([390, 200], "next", "library", "tab-share", "copy");
  const { code } = (await player.reads("Copied")).state;
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), code);
  assert((await player.page.evaluate("window.vibrated")) > 0);

  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("export")]);
  assert.equal(download.suggestedFilename(), "marble-track.json");
  assert.equal(JSON.parse(await readFile(await download.path())).pieces.length, 2);

  await player.tap("close", "undo");
  await player.until(({ state }) => state.pieces === 1);
  await player.tap("library", "tab-share", "paste");
  await player.until(({ state }) => state.code === code);

  await player.tap("undo");
  await player.until(({ state }) => state.pieces === 1);
  const russianCtrlV = { code: "KeyV", key: "м", windowsVirtualKeyCode: 86, modifiers: 2 };
  await player.cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...russianCtrlV });
  await player.until(({ state }) => state.code === code);
});

test("with the clipboard refused, a track goes out and comes back through a dialog", async (t) => {
  const prepare = () => {
    const refuse = () => Promise.reject(new DOMException("Not allowed", "NotAllowedError"));
    Object.defineProperty(navigator, "clipboard", { value: { readText: refuse, writeText: refuse } });
  };
  const player = await visit(t, { viewport: LANDSCAPE, prepare, locale: "fr-FR" });
  const field = player.page.locator("textarea");
  const button = (name) => player.page.getByRole("button", { name });
  await player.start("marbles");
  await player.tap([390, 200], "next", "library", "tab-share", "copy");
  await field.waitFor();
  const code = await field.inputValue();
  assert.equal(code, (await player.report()).state.code);
  await player.shoot("dialog-copy");
  await button("Copier").tap();
  await button("Copier").waitFor({ state: "hidden" });
  await button("Fermer").tap();

  await player.tap("close", "undo");
  await player.until(({ state }) => state.pieces === 1);
  await player.tap("library", "tab-share", "paste");
  await field.waitFor();
  await player.page.keyboard.type(code);
  await player.shoot("dialog-paste");
  await button("Valider").tap();
  await player.until(({ state }) => state.code === code);
});

test("a file is picked directly, or through a dialog where that needs a gesture", async (t) => {
  const player = await visit(t, { viewport: LANDSCAPE });
  const open = () => player.tap("library", "tab-share", "open-file");
  const pick = async (ask, buffer) => {
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), ask()]);
    await chooser.setFiles({ name: "track.txt", mimeType: "text/plain", buffer });
  };
  await player.start("marbles");
  await player.tap([390, 200], "next");
  const { code } = (await player.until(({ state }) => state.pieces === 2)).state;
  await player.tap("undo");
  await player.until(({ state }) => state.pieces === 1);
  await pick(open, Buffer.from(`\ufeff${code}`, "utf16le"));
  await player.until(({ state }) => state.code === code);

  await player.page.evaluate(() => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("It needs a gesture", "NotAllowedError");
    };
  });
  await open();
  await player.shoot("dialog-open");
  await pick(() => player.page.getByRole("button", { name: "Browse" }).tap(), Buffer.from([0x61, 0xe9, 0x61]));
  await player.reads("not text");
});

test("a pad starts and steers a game, and unplugging it pauses", async (t) => {
  // No browser can be told to pose as a pad.
  const prepare = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 1, id: "pad", mapping: "standard", connected: true, buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  };
  const player = await visit(t, { ...DESKTOP, prepare });
  await player.click("game-snake");
  await player.click("option-arena");
  const push = async (button) => {
    for (const pressed of [true, false]) {
      await player.page.evaluate(
        `pad.buttons[${button}].pressed = ${pressed}; new Promise(requestAnimationFrame)`,
      );
    }
    return player.waitTicks(2);
  };
  const [south, down] = [0, 13];
  for (let step = 0; step < 4 && (await push(down)).state.focus !== "play"; step++);
  await push(south);
  await player.sees("pause");
  await player.waitTicks(92);
  await player.page.evaluate("pad.axes[1] = -1");
  await player.until(({ state }) => state.direction === "up");
  await player.page.evaluate("pad.connected = false");
  await player.until(({ status }) => status === "paused");
});

test("Back pauses, then saves and shows the launcher", async (t) => {
  const player = await visit(t);
  await player.start("burger");
  await player.page.evaluate("history.back()");
  await player.until(({ status }) => status === "paused");
  await player.page.evaluate("history.back()");
  await player.until(({ state }) => state.screen === "launcher");
  assert("burger-save.json" in (await player.stored()));
});
