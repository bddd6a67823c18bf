// The dialog through which text and files pass when the browser refuses the game the clipboard or the file
// picker. Its buttons are real gestures, which a frame's callback is not. Its words are in index.html.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("exchange"));
const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));

// What is typed or pasted here is not for the game.
for (const type of ["keydown", "paste"]) dialog.addEventListener(type, (event) => event.stopPropagation());
addEventListener("popstate", () => dialog.close());

/**
 * Opens the dialog. Any of its buttons closes it.
 * @param {"copy" | "paste" | "open"} purpose Decides which words and buttons show.
 * @param {string} text What the field holds.
 * @param {Record<string, (text: string) => void>} actions By button name; each gets the field's text.
 * @returns {void}
 */
export function show(purpose, text, actions) {
  dialog.dataset.purpose = purpose;
  field.value = text;
  field.readOnly = purpose === "copy";
  for (const button of dialog.querySelectorAll("button")) {
    button.hidden = button.name !== "close" && !(button.name in actions);
    // On the click itself, since the dialog's `close` event comes after the gesture.
    button.onclick = () => {
      dialog.close();
      actions[button.name]?.(field.value);
    };
  }
  if (!dialog.open) dialog.showModal();
  field.select();
}
