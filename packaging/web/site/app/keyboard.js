// Keys, and the text that they type.
//
// A browser composes accents only in a field, so a hidden one has the focus while the game takes words. At
// other times it must not: a held key would open a menu of accents.

const field = document.getElementById("text");
let isTyping = false;

export function follow(scene) {
  isTyping = scene.isTyping;
  if (!isTyping) field.blur();
}

export function watch(send) {
  const sendKey = (event, down) => send({ type: "key", code: event.code, symbol: event.key, down });

  addEventListener("keydown", (event) => {
    const isBrowsers = event.metaKey || /^F\d+$/.test(event.key) || document.body.dataset.showing !== "game";
    if (isBrowsers || event.isComposing) return;
    // An arcade encoder may pose as Ctrl, so the key still counts; it only types nothing.
    const isCommand = event.ctrlKey && !event.getModifierState("AltGraph");
    if (isCommand && event.key === "v") return;
    const isCharacter = [...event.key].length === 1;
    const isForField = isTyping && !event.repeat && (isCharacter || ["Dead", "Process"].includes(event.key));
    if (isForField) field.focus({ preventScroll: true });
    else if (!isCommand) event.preventDefault();
    if (event.repeat) return;
    sendKey(event, true);
    if (isCharacter && !isCommand && !isForField) send({ type: "text", text: event.key });
  });
  addEventListener("keyup", (event) => sendKey(event, false));

  const takeText = (event) => {
    if (event.isComposing || field.value === "") return;
    send({ type: "text", text: field.value });
    field.value = "";
  };
  field.addEventListener("input", takeText);
  field.addEventListener("compositionend", takeText);
}
