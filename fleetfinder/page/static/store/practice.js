// Each page's record of practice (practice.py has the other end). Attempts are only ever added, each once.

import { parsed, write } from "./storage.js";

const KEY = "fleetfinder:practice:";
const KEPT = 400;
const OUTCOMES = ["hint", "right", "missed"];

/** @param {any} value @returns {value is Attempt} */
function isAttempt(value) {
  if (!Array.isArray(value) || value.length !== 4) return false;
  const [id, time, technique, outcome] = value;
  const areWords = typeof id === "string" && typeof technique === "string";
  return areWords && Number.isFinite(time) && OUTCOMES.includes(outcome);
}

/** The sound ones of these lists, oldest first. Of two with one id, the first stays. @param {unknown[]} lists */
function merged(...lists) {
  /** @type {Map<string, Attempt>} */
  const attempts = new Map();
  for (const attempt of lists.flat().filter(isAttempt)) {
    if (!attempts.has(attempt[0])) attempts.set(attempt[0], attempt);
  }
  return [...attempts.values()].sort((one, other) => one[1] - other[1]).slice(-KEPT);
}

export class Practice {
  /** What could not be written, by its page. @type {Map<string, Attempt[]>} */
  unstored = new Map();

  /** @param {Storage | null} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @param {string} page */
  of(page) {
    return merged(parsed(this.storage?.getItem(KEY + page)), this.unstored.get(page));
  }

  /** @param {string} page @param {unknown} attempts @returns {number} How many were new. */
  add(page, attempts) {
    const before = this.of(page);
    const [after, known] = [merged(before, attempts), new Set(before.map(([id]) => id))];
    const count = after.filter(([id]) => !known.has(id)).length;
    if (count && !write(this.storage, KEY + page, JSON.stringify(after))) this.unstored.set(page, after);
    return count;
  }
}
