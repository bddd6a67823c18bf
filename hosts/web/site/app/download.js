// Fetches and compiles the module, in two parts: the launcher, and then the games.

/**
 * Gives the `first` module, which has the launcher, and a promise of the `whole`. `sizes` are those of the parts
 * without the server's compression, which no header gives. `onProgress` gets shares of their sum.
 */
export async function download(sizes, onProgress) {
  let received = 0;
  const count = (bytes) => onProgress((received += bytes) / (sizes[0] + sizes[1]));
  const launcher = await fetchPart("launcher.wasm", count);
  const first = WebAssembly.compile(launcher);
  const whole = Promise.all([first, fetchPart("rest.bin", count)])
    .then(([module, packed]) => joinInWorker({ module, launcher, packed }))
    .then((bytes) => WebAssembly.compile(bytes));
  // Its failure is told when it is needed.
  whole.catch(() => {});
  return { first: await first, whole };
}

function joinInWorker(parts) {
  const worker = new Worker(new URL("joiner.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "joiner.js could not be loaded"));
    };
    worker.postMessage(parts, [parts.packed]);
  }).finally(() => worker.terminate());
}

async function fetchPart(name, count) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  const [bytes] = await Promise.all([response.clone().arrayBuffer(), follow(response, count)]);
  return bytes;
}

async function follow(response, count) {
  const reader = response.body.getReader();
  for (;;) {
    const { value, done } = await reader.read();
    if (done) return;
    count(value.length);
  }
}
