// Fetches the packs that hold Python. They are gzipped here, since a plain file server compresses nothing.

import { keepForOffline } from "./offline.js";
import { release, root } from "./release.js";
import { StartError, showDownload } from "./status.js";

/** A pack that is here sooner came from the browser's cache. */
const QUIET_MS = 300;

/** @type {Map<string, Promise<Blob>>} */
const packs = new Map();
const progress = { done: 0, total: 0, isSlow: false };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let quietTimer;

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  return response;
}

/** @param {unknown} error @returns {never} */
function failed(error) {
  throw new StartError("download", error);
}

/** @param {string} address @returns {Promise<any>} */
export function fetchJson(address) {
  return fetched(address)
    .then((response) => response.json())
    .catch(failed);
}

/** @param {string} name */
export function pack(name) {
  const whole = packs.get(name) ?? download(/** @type {Pack} */ (release.packs[name])).catch(failed);
  packs.set(name, whole);
  return whole;
}

/** @param {Pack} pack */
async function download({ address, bytes }) {
  if (progress.done === progress.total) beginCounting();
  progress.total += bytes;
  const reader = /** @type {ReadableStream} */ ((await fetched(root + address)).body).getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  const whole = new Blob(chunks);
  if (whole.size !== bytes) throw new Error(`${address} has ${whole.size} bytes, and not ${bytes}.`);
  keepForOffline(root + address, whole);
  return whole;
}

/** A download that has stalled brings no bytes to count, so it is a timer that calls it slow. */
function beginCounting() {
  Object.assign(progress, { done: 0, total: 0, isSlow: false });
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => {
    progress.isSlow = !navigator.serviceWorker?.controller;
    count(0);
  }, QUIET_MS);
}

/** @param {number} bytes */
function count(bytes) {
  progress.done += bytes;
  showDownload(progress.done, progress.total, progress.isSlow);
}
