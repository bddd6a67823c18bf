// What covers the stage while the game is not running. The sections and their words are in index.html.

const detail = document.getElementById("detail");

export function raise() {
  document.body.dataset.showing = "game";
}

/** Shows a section, whose button calls `onChoice`. */
export function lower(section, cause, onChoice) {
  document.body.dataset.showing = section;
  detail.textContent = cause;
  const button = document.querySelector(`[data-for=${section}] button`);
  button.onclick = onChoice;
  button.focus();
}

export function showProgress(share) {
  document.querySelector("progress").value = share;
}
