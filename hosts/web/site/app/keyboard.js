// Keys, and the text that they type.
//
// A browser composes accents only in a field, so a hidden one has the focus while the game takes words. At
// other times it must not: a held key would open a menu of accents.

const field = document.getElementById("text");
let isTyping = false;

export function follow(state) {
  isTyping = state.isTyping;
  if (!isTyping) field.blur();
}

export function watch(send) {
  /** A press whose text the field has yet to give. The two must reach the game within one tick. */
  let waiting = null;
  const sendWaiting = (text = "") => {
    if (waiting) send({ ...waiting, text });
    else if (text !== "") send({ type: "text", text });
    waiting = null;
  };

  addEventListener("keydown", (event) => {
    const isBrowsers = event.metaKey || /^F\d+$/.test(event.key) || document.body.dataset.showing !== "game";
    if (isBrowsers || event.isComposing) return;
    // An arcade encoder may pose as Ctrl, so the key still counts; it only types nothing.
    const isCommand = event.ctrlKey && !event.getModifierState("AltGraph");
    const types = [...event.key].length === 1 && !isCommand;
    const isForField = isTyping && !event.repeat && (types || ["Dead", "Process"].includes(event.key));
    if (isForField) field.focus({ preventScroll: true });
    else if (!isCommand) event.preventDefault();
    if (event.repeat) return;
    sendWaiting();
    waiting = { type: "keyDown", code: event.code, symbol: event.key, isCommand };
    if (!(types && isForField)) sendWaiting(types ? event.key : "");
  });
  addEventListener("keyup", (event) => {
    sendWaiting();
    send({ type: "keyUp", code: event.code });
  });

  const takeText = (event) => {
    if (event.isComposing) return;
    sendWaiting(field.value);
    field.value = "";
  };
  field.addEventListener("input", takeText);
  field.addEventListener("compositionend", takeText);
}
