// The browser's history. Away from the launcher it has one entry of ours, which makes Back go back a screen
// and remembers the game in play for a reload.

let isAtLauncher = true;

/** The game that this tab was playing. */
export function gameInPlay() {
  return history.state?.game ?? null;
}

export function follow(page) {
  isAtLauncher = page.isAtLauncher;
  const entry = { game: page.game };
  if (history.state === null) {
    if (!isAtLauncher) history.pushState(entry, "");
  } else if (history.state.game !== entry.game) {
    history.replaceState(entry, "");
  }
}

export function watch(send) {
  addEventListener("popstate", ({ state }) => {
    if (state !== null) return;
    // At the launcher the entry was a leftover, and the player means to leave.
    if (isAtLauncher) history.back();
    else send({ type: "back" });
  });
}
