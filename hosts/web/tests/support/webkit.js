// WebKitGTK under Xvfb, driven by WebDriver over HTTP. It has Safari's engine, but not Apple's sound or clipboard.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";

import { start, whenReady } from "./child.js";

const PATHS = {
  ExecuteScript: "execute/sync",
  Navigate: "url",
  PerformActions: "actions",
  SetWindowRect: "window/rect",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * @param {string} home An empty folder.
 * @param {(undo: () => unknown) => void} atEnd Takes what must be undone.
 * @returns {Promise<import("./driven.js").Driver>}
 */
export async function launch(home, atEnd) {
  const screen = await start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x720x24"], home);
  atEnd(screen.stop);
  const DISPLAY = `:${parseInt((await once(screen.output, "data"))[0])}`;
  const port = await freePort();
  // With no GPU, compositing is only slower.
  const variables = { DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  atEnd((await start("WebKitWebDriver", [`--port=${port}`], home, variables)).stop);

  const address = `http://127.0.0.1:${port}`;
  const post = async (path, parameters) => {
    const response = await fetch(`${address}/${path}`, { method: "POST", body: JSON.stringify(parameters) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  await whenReady(() => fetch(`${address}/status`));
  const { sessionId } = await post("session", { capabilities: {} });
  return (command, parameters = {}) => post(`session/${sessionId}/${PATHS[command]}`, parameters);
}
