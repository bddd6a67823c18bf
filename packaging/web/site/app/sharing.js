// The ways in and out for what players make: downloads, the clipboard and dropped files.

/** One byte more than the host takes, which is enough for it to refuse the rest. */
const MOST_READ = 2 ** 20 + 1;
/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** What `work` comes to, as a `Result` of Rust's. */
async function outcomeOf(work) {
  try {
    return { Ok: (await work()) ?? null };
  } catch (error) {
    return { Err: error.message };
  }
}

async function deliver(read, send) {
  send({ type: "pasted", outcome: await outcomeOf(async () => (await read()).slice(0, MOST_READ)) });
}

export function watch(send) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    deliver(() => event.clipboardData.getData("text"), send);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    deliver(() => file?.slice(0, MOST_READ).text() ?? event.dataTransfer.getData("text"), send);
  });
}

export function download({ name, text }, send) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  send({ type: "exported", name });
}

// Over plain HTTP there is no clipboard, and the player copies and pastes in a dialog.

export async function copy({ text }, send) {
  if (!navigator.clipboard) return prompt("Isocade", text);
  send({ type: "copied", outcome: await outcomeOf(() => navigator.clipboard.writeText(text)) });
}

export function paste(send) {
  deliver(() => navigator.clipboard?.readText?.() ?? prompt("Isocade") ?? "", send);
}
