// The ways in and out for what players make: downloads, the clipboard, and picked or dropped files.
//
// A browser may refuse the clipboard or the picker: over plain HTTP, by a setting, or, as Safari does, outside
// a gesture. The dialog then takes over.

import * as dialog from "./dialog.js";

/** One character more than the host takes, which is enough for it to refuse the rest. */
const MOST_PASTED = 2 ** 20 + 1;
/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_MILLISECONDS = 60_000;

const picker = document.getElementById("picker");

const warn = (error) => console.warn(`isocade: ${error.message}`);
const deliver = (text, send) => send({ type: "pasted", text: text.slice(0, MOST_PASTED) });

/** The reader takes UTF-8, or UTF-16 by its byte-order mark. No character is longer than four bytes. */
function sendFile(file, send) {
  const { name } = file;
  const reader = new FileReader();
  reader.onload = () => send({ type: "opened", name, text: reader.result.slice(0, MOST_PASTED) });
  reader.onerror = () => send({ type: "unreadable", name, cause: reader.error.message });
  reader.readAsText(file.slice(0, 4 * MOST_PASTED));
}

export function watch(send) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    deliver(event.clipboardData.getData("text"), send);
  });
  const followLink = () => {
    if (location.hash === "") return;
    deliver(location.hash.slice(1), send);
    // Or else a reload would offer the challenge again.
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  addEventListener("hashchange", followLink);
  followLink();
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) sendFile(file, send);
    else deliver(event.dataTransfer.getData("text"), send);
  });
  picker.addEventListener("change", () => {
    const [file] = picker.files;
    // Or else the same file could not be picked twice.
    picker.value = "";
    if (file) sendFile(file, send);
  });
}

export function download(name, bytes, send) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  send({ type: "exported", name });
}

export async function copy({ text }, send, isInGesture = false) {
  try {
    await navigator.clipboard.writeText(text);
    send({ type: "copied" });
  } catch (error) {
    warn(error);
    // If even a gesture is refused, the player copies from the field.
    const mayYetWork = navigator.clipboard && !isInGesture;
    dialog.show("copy", text, mayYetWork ? { copy: () => copy({ text }, send, true) } : {});
  }
}

/** The code stays in the fragment, which no server sees. */
export function link({ code }, send) {
  return copy({ text: new URL(`#${code}`, location.href).href }, send);
}

export async function paste(send) {
  try {
    deliver(await navigator.clipboard.readText(), send);
  } catch (error) {
    warn(error);
    dialog.show("paste", "", { accept: (text) => deliver(text, send) });
  }
}

export function open() {
  try {
    // Unlike a click, this says when it is refused.
    picker.showPicker();
  } catch (error) {
    warn(error);
    dialog.show("open", "", { pick: () => picker.click() });
  }
}
