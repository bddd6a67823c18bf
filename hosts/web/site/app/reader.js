// The screen as text and buttons that a screen reader can reach. They are out of sight, and are made only once the
// page's first button has been pressed.

/**
 * @typedef {{id: string, name: string, isEnabled: boolean, isSelected: boolean, isStepper: boolean}} Control
 * @typedef {{lines: string[], controls: Control[], focus: string | null, isTyping: boolean}} Outline
 * @typedef {(message: {type: string, [field: string]: unknown}) => void} Send
 */

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [root, starter, news, lines, controls] = ["", "-start", "-news", "-lines", "-controls"].map((it) => part(`reader${it}`));
const field = /** @type {HTMLInputElement} */ (part("reader-field"));

/** @type {Send} */
let send = () => {};
/** @type {Set<string>} */
let told = new Set();

/** @returns {boolean} */
export const isOn = () => starter.hidden === true;

/**
 * @param {Send} sender
 * @returns {void}
 */
export function watch(sender) {
  send = sender;
  starter.addEventListener("click", () => {
    starter.hidden = true;
    send({ type: "reader" });
  });
  // Here the keys are the browser's. Only Escape goes on to the game.
  root.addEventListener("keydown", (event) => event.key !== "Escape" && event.stopPropagation());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    send({ type: "text", text: field.value });
    send({ type: "keyDown", code: "Enter", symbol: "Enter", text: "", isCommand: false });
    send({ type: "keyUp", code: "Enter" });
    field.value = "";
  });
}

/**
 * Makes `parent` hold one element for each key, in order. Those that stay are not replaced, which would lose a
 * reader's place.
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string[]} keys
 * @returns {HTMLElement[]}
 */
function arrange(parent, tag, keys) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const old = new Map(children.map((child) => [child.dataset.key, child]));
  children.filter((child) => !keys.includes(child.dataset.key ?? "")).forEach((child) => child.remove());
  return keys.map((key, place) => {
    const child = old.get(key) ?? document.createElement(tag);
    child.dataset.key = key;
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
    return child;
  });
}

/** @type {(element: HTMLElement, text: string) => void} */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Outline} outline
 * @returns {void}
 */
export function follow(outline) {
  const focused = document.activeElement;
  arrange(lines, "p", outline.lines.map((_, place) => String(place))).forEach((it, place) => write(it, outline.lines[place]));

  // A stepper has a second button, which goes back.
  const buttons = outline.controls.flatMap((it) => (it.isStepper ? [false, true] : [false]).map((isBackward) => ({ ...it, isBackward })));
  const elements = arrange(controls, "button", buttons.map(({ id, isBackward }) => `${id} ${isBackward}`));
  buttons.forEach(({ id, name, isEnabled, isSelected, isBackward }, place) => {
    const button = elements[place];
    write(button, isBackward ? `${part("reader-back").innerText} ${name}` : name);
    button.setAttribute("aria-disabled", String(!isEnabled));
    button.setAttribute("aria-current", String(isSelected));
    button.onclick = () => send({ type: "choose", id, isBackward });
  });
  field.hidden = !outline.isTyping;
  // A reference to the element would give its words in every language.
  field.ariaLabel = part("reader-answer").innerText;
  if (!focused?.isConnected || focused === document.body || /** @type {HTMLElement} */ (focused).hidden) {
    (outline.isTyping ? field : (elements[buttons.findIndex(({ id }) => id === outline.focus)] ?? elements[0]))?.focus();
  }

  // Lines of figures alone, such as a clock, would never let the reader finish.
  const fresh = outline.lines.filter((line) => !told.has(line) && /\p{L}{2}/u.test(line));
  told = new Set(outline.lines);
  if (fresh.length > 0) write(news, fresh.join(". "));
}
