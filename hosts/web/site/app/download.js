// Fetches and compiles the module.

/** `bytes` is its size after decompression, which no header gives. `onProgress` gets shares of that. */
export async function download(bytes, onProgress) {
  const response = await fetch(new URL("isocade.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  const [module] = await Promise.all([compile(response.clone()), count(response, bytes, onProgress)]);
  return module;
}

/** Compiling as it arrives is sooner done, but needs a server that knows the type. */
async function compile(response) {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function count(response, bytes, onProgress) {
  const reader = response.body.getReader();
  for (let received = 0; ;) {
    const { value, done } = await reader.read();
    if (done) return;
    received += value.length;
    onProgress(received / bytes);
  }
}
