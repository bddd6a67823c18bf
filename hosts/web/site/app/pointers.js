// Fingers, pens and the mouse.

import { stage } from "./display.js";

const PHASES = { pointerdown: "Down", pointermove: "Move", pointerup: "Up", pointercancel: "Cancel" };
const MOUSE_BUTTONS = { 0: "Left", 2: "Right" };
/** One notch of a wheel, by `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

const at = (event) => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];

export function watch(send) {
  watchFingers(send);
  watchMouse(send);
  // No menu, selection, magnifier or zoom; nor a mouse event made up from a touch.
  for (const type of ["contextmenu", "touchstart", "touchend", "gesturestart"]) {
    stage.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

function watchFingers(send) {
  for (const [type, phase] of Object.entries(PHASES)) {
    stage.addEventListener(type, (event) => {
      const isHovering = phase === "Move" && event.buttons === 0;
      if (event.pointerType === "mouse" || isHovering) return;
      event.preventDefault();
      // In a frame, a prevented press would leave the keys and pads with the page around it.
      if (phase === "Down") window.focus();
      send({ type: "touch", id: event.pointerId >>> 0, phase, at: at(event) });
    });
  }
}

/** By mouse events, since pointer events do not report a second button. */
function watchMouse(send) {
  const move = (event) => {
    stage.classList.remove("without-mouse");
    send({ type: "mouseMove", at: at(event) });
  };
  const press = (event) => {
    const button = MOUSE_BUTTONS[event.button];
    // A game that began since the mouse last moved does not know where it is.
    move(event);
    if (button) send({ type: "mouse", button, down: event.type === "mousedown" });
  };
  const scroll = (event) => {
    event.preventDefault();
    send({ type: "wheel", notches: -event.deltaY / NOTCH[event.deltaMode] });
  };
  stage.addEventListener("mousedown", press);
  // On the window, so that a drag goes on outside it.
  addEventListener("mousemove", move);
  addEventListener("mouseup", press);
  stage.addEventListener("wheel", scroll, { passive: false });
  addEventListener("keydown", () => stage.classList.add("without-mouse"));
}
