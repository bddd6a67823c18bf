// Keeps one whole release in a cache, for playing offline. scripts/web fills in the two constants.
//
// A release's code is in a folder named after its contents, so two releases can never mix. A new one is
// fetched in the background, and is what the next visit gets.

const APP = "@APP@";
const FILES = "@FILES@".split(" ");
// Other copies on this origin have caches of their own.
const PREFIX = `isocade ${registration.scope} `;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(APP)) {
    throw new Error("the server has the page of another release");
  }
  const freshness = (file) => (file.startsWith(APP) ? "default" : "no-cache");
  const cache = await caches.open(PREFIX + APP);
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: freshness(file) })));
    await cache.put("./", page);
  } catch (error) {
    await caches.delete(PREFIX + APP);
    throw error;
  }
  await skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + APP);
  // The last release stays: a page that is running it may yet ask for its audio worklet.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const current = await caches.match(url, { cacheName: PREFIX + APP, ignoreVary: true });
  return current ?? (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
