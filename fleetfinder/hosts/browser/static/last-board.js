// Each page's last board is kept, so that the next visit can draw it before Python is up.

import { parsed, write } from "../../../page/static/store/storage.js";
import { release } from "./release.js";

/** In characters. A larger board would take room that saved games may need. */
const LARGEST = 150_000;

const keyOf = (/** @type {string} */ page) => `fleetfinder:board:${page}`;

/** @param {string} page @returns {Reply | null} */
export function lastBoard(page) {
  const kept = parsed(storage()?.getItem(keyOf(page)));
  return kept?.views === release.views ? kept.reply : null;
}

/** Only the player's own board, without a drawer, a download or the history. @param {Reply} reply */
export function keepLastBoard(reply) {
  if (reply.view.viewing) return;
  const entry = { ...reply.entry, state: {} };
  const view = { ...reply.view, photo: undefined };
  const bare = {
    ...reply,
    entry,
    view,
    drawer: null,
    download: null,
    refusal: null,
    working: null,
    left: [],
  };
  const text = JSON.stringify({ views: release.views, reply: bare });
  write(storage(), keyOf(reply.page), text.length > LARGEST ? null : text);
}

export function storage() {
  try {
    return localStorage;
  } catch {
    return null; // It is switched off.
  }
}
