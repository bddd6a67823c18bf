// Pads, which have no events: while one is plugged in, it is looked at on every beat of the display.

/** What was last sent of each pad, by its index. */
const sent = new Map();
let isPolling = false;

function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    // There is no such API over plain HTTP, nor in a frame that is not allowed it.
    return [];
  }
}

export function watch(send) {
  const poll = () => {
    const pads = connected();
    for (const device of sent.keys()) {
      if (pads.some((pad) => pad.index === device)) continue;
      sent.delete(device);
      send({ type: "unplug", device });
    }
    // Pads report to every window at once.
    if (document.hasFocus()) pads.forEach((pad) => sendIfChanged(pad, send));
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => isPolling || poll());
  poll();
}

function sendIfChanged(pad, send) {
  const buttons = pad.buttons.map((button) => button.pressed);
  // Rounded, so that a trembling stick lets a still game sleep.
  const axes = pad.axes.map((axis) => Math.round(axis * 32) / 32);
  const state = String([buttons, axes]);
  if (sent.get(pad.index) === state) return;
  sent.set(pad.index, state);
  send({
    type: "pad",
    device: pad.index,
    model: pad.id,
    isStandard: pad.mapping === "standard",
    buttons,
    axes,
  });
}

/** Shakes the players' pads, or the phone if they hold none. */
export function vibrate({ milliseconds, strength, pads }) {
  if (pads.length === 0) navigator.vibrate?.(milliseconds);
  const effect = { duration: milliseconds, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of connected().filter(({ index }) => pads.includes(index))) {
    // A pad that will not shake is no reason to stop a game.
    pad.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
  }
}
