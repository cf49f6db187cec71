// The page's side of working offline. service-worker.js is the other, and says how an update arrives.

import { release, root } from "./release.js";
import { toast } from "./status.js";

/** Browsers offer all this only under HTTPS, or on localhost. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

let isRegistered = false;
let hasAsked = false;

// While this lock is held, the service worker keeps this release's files.
if (workers)
  navigator.locks
    .request(root + release.name, { mode: "shared" }, () => new Promise(() => {}))
    .catch(console.warn);

/** Call it once the page is up, so that the rest of the download does not delay that. */
export async function goOffline() {
  if (!workers || isRegistered) return;
  isRegistered = true;
  if (!workers.controller) workers.oncontrollerchange = sayReady;
  const registration = await workers.register(`${root}service-worker.js`).catch(console.warn);
  // A page on the home screen may stay open for weeks, and a browser looks for an update only as it loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(console.warn);
  });
}

function sayReady() {
  toast("From now on this works offline too.");
  if (workers) workers.oncontrollerchange = null;
}

/** Spare the service worker a second download, on a first visit. @param {string} address @param {Blob} file */
export async function keepForOffline(address, file) {
  if (!workers || workers.controller) return;
  await caches
    .open(`${root}first-visit`)
    .then((cache) => cache.put(address, new Response(file)))
    .catch(console.warn);
}

/** Firefox puts this to the player, so call it only once there is something to lose. */
export function askToKeepStorage() {
  if (!hasAsked) navigator.storage?.persist();
  hasAsked = true;
}
