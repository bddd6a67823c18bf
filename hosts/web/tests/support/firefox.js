// Headless Firefox, driven by WebDriver's commands over its own Marionette protocol.

import assert from "node:assert/strict";
import { access, readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";

import { start, whenReady } from "./child.js";

const PREFERENCES = {
  // Any free port, which it then names in the profile.
  "marionette.port": 0,
  // It has no business beyond the test's server.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

/**
 * Each message is its length in bytes, a colon, and JSON.
 * @param {import("node:net").Socket} socket
 */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon; (colon = bytes.indexOf(":")) > 0; ) {
      const end = colon + 1 + Number(bytes.subarray(0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
}

/**
 * Starts a sound server that plays to nowhere, and returns its address. With no output, Firefox starts no AudioContext.
 * @param {string} home
 * @param {(undo: () => unknown) => void} atEnd
 */
async function startSpeaker(home, atEnd) {
  const socket = join(home, "speaker");
  const modules = ["module-null-sink", `module-native-protocol-unix socket=${socket}`];
  const args = ["-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", ...modules.map((it) => `--load=${it}`)];
  atEnd((await start(process.env.ISOCADE_PULSEAUDIO, args, home, { XDG_RUNTIME_DIR: home })).stop);
  await whenReady(() => access(socket));
  return `unix:${socket}`;
}

/**
 * @param {string} home An empty folder.
 * @param {(undo: () => unknown) => void} atEnd Takes what must be undone.
 * @returns {Promise<import("./driven.js").Driver>}
 */
export async function launch(home, atEnd) {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(home, "user.js"), lines);
  const variables = { PULSE_SERVER: await startSpeaker(home, atEnd) };
  const args = ["--headless", "--marionette", "--no-remote", "--profile", home];
  atEnd((await start(process.env.ISOCADE_FIREFOX, args, home, variables)).stop);
  const port = await whenReady(async () => {
    const text = await readFile(join(home, "MarionetteActivePort"), "utf8");
    assert(text);
    return Number(text);
  });
  const socket = connect(port, "127.0.0.1");
  atEnd(() => socket.destroy());
  const messages = messagesOf(socket);
  // A greeting.
  await messages.next();

  let count = 0;
  const driver = async (command, parameters = {}) => {
    const text = JSON.stringify([0, ++count, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    assert(!error, `${command}: ${error?.message}`);
    return result?.value;
  };
  await driver("NewSession");
  return driver;
}
