// Serves the site from the device. The build puts this at the site's root, under a line that defines RELEASE.
//
// A release installs whole or not at all: every file is fetched and checked before any is served. It then
// takes over at once, but only for pages that load afterwards. A page that is open asks for its own
// release's files, whose addresses no other release uses, and those are kept while it holds their lock.

/** @type {{name: string, pages: string[], files: Record<string, string>}} Each file has its checksum. */
const { name: release, pages, files } = Reflect.get(self, "RELEASE");
/** @type {any} TypeScript cannot check a window's scripts and a service worker's in one run. */
const worker = self;
const root = worker.registration.scope;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
  if (request.mode === "navigate") event.waitUntil(dropUnusedReleases());
};

/** Nothing is stored until all is here, since WebKit cannot be trusted with the remains of a failed attempt. */
async function install() {
  const checked = Object.entries(files).map(([path, integrity]) => checkedFile(root + path, integrity));
  const all = await Promise.all([...checked, ...pages.map((path) => checkedPage(root + path))]);
  await caches.delete(root + release);
  const cache = await caches.open(root + release);
  for (const { address, body, type } of all)
    await cache.put(address, new Response(body, { headers: { "Content-Type": type } }));
  await keepInterpreterUnzipped(cache);
  await worker.skipWaiting();
}

/** @param {string} address @param {string} integrity */
async function checkedFile(address, integrity) {
  return readWhole(address, (await caches.match(address)) ?? (await fetchWhole(address, integrity)));
}

/**
 * Some hosts add to HTML as they serve it, so a page is only held to naming this release, as is the manifest.
 * @param {string} address
 */
async function checkedPage(address) {
  const found = await readWhole(address, await fetch(address, { cache: "reload" }));
  if (new TextDecoder().decode(found.body).includes(release)) return found;
  throw new Error(`${address} is of another release.`);
}

/** @param {string} address @param {Response} response */
async function readWhole(address, response) {
  return { address, body: await response.arrayBuffer(), type: response.headers.get("Content-Type") ?? "" };
}

/** Chromium keeps the machine code of a module only if it was fetched as it is. @param {Cache} cache */
async function keepInterpreterUnzipped(cache) {
  const pack = await cache.match(root + Object.keys(files).find((path) => path.endsWith("interpreter.pack")));
  const unzipped = pack?.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await cache.put(`${root}${release}/interpreter.wasm`, new Response(unzipped, { headers }));
}

/** The browser's own cache may hold a damaged copy. @param {string} address @param {string} integrity */
function fetchWhole(address, integrity) {
  return fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
}

/** @param {Request} request */
async function page(request) {
  const { origin, pathname, search } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  if (pages.some((path) => root + path === `${address}/`)) return Response.redirect(`${address}/${search}`);
  return (await caches.match(address, { cacheName: root + release })) ?? fetch(request);
}

/** @param {Request} request */
async function file(request) {
  const kept = await caches.match(request.url, { cacheName: root + release });
  return kept ?? (await caches.match(request.url)) ?? fetch(request);
}

async function dropUnusedReleases() {
  const [kept, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = [root + release, ...held.map((lock) => lock.name)];
  // Another copy of the site may lie in a folder under this one.
  const isOurs = (/** @type {string} */ key) => key.startsWith(root) && !key.includes("/", root.length);
  await Promise.all(
    kept.filter((key) => isOurs(key) && !inUse.includes(key)).map((key) => caches.delete(key)),
  );
}
