// Full screen and orientation. Either may be refused, and the game fits whatever it is given.

let wants = { wantsFullscreen: false, wantsLandscape: false };
const ignore = () => {};

export function follow(state) {
  const before = wants;
  wants = state;
  if (wants.wantsFullscreen !== before.wantsFullscreen) fill();
  if (wants.wantsLandscape !== before.wantsLandscape) orient();
}

/** Also to be called on every gesture, without which full screen is refused. */
export function fill() {
  if (wants.wantsFullscreen === Boolean(document.fullscreenElement)) return;
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  else document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(ignore);
}

/** A lock needs full screen or an installed app. Without one, the shell turns the frame. */
function orient() {
  const { orientation } = screen;
  const turn = async () => (wants.wantsLandscape ? orientation.lock("landscape") : orientation.unlock());
  turn().catch(ignore);
}

export function watch(send) {
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement) orient();
    // A phone also leaves it when the page is hidden, which is not the player's choice.
    else if (!document.hidden) send({ type: "leftFullscreen" });
  });
}
