// The saved games and puzzles, one to a key in localStorage. What cannot be written there is held in
// memory, so that play goes on and an export still has everything.

import { Practice } from "./practice.js";
import { parsed, write } from "./storage.js";

const PREFIX = "fleetfinder:";
const ENTRY = `${PREFIX}entry:`;

export function randomWord() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {any} value @returns {value is Entry} */
export function isEntry(value) {
  if (!value?.state || !value.summary || !value.holds) return false;
  const { title, rules, progress, key = "" } = value.summary;
  const words = [value.id, value.page, value.name, value.link, value.revision, title, rules, progress, key];
  const times = [value.started, value.played, value.renamed ?? 0];
  const isTime = (/** @type {unknown} */ time) => typeof time === "number" && Math.abs(time) < 8e15;
  return words.every((word) => typeof word === "string") && times.every(isTime);
}

export class Store {
  /** Each entry as it was last read or written, with its text. @type {Map<string, [Entry, string]>} */
  known = new Map();
  /** @type {Map<string, Entry>} */
  unstored = new Map();
  /** The ids under which something is stored that is no entry. It is left alone. @type {Set<string>} */
  damaged = new Set();
  /** Called when another tab has changed something. @type {(() => void)[]} */
  listeners = [];

  /** @param {Storage | null} storage For all tabs. @param {Storage | null} tabStorage For this one. */
  constructor(storage, tabStorage) {
    this.storage = storage;
    this.tabStorage = tabStorage;
    this.practice = new Practice(storage);
    this.reread(null);
  }

  /** @returns {"" | "off" | "full"} */
  get problem() {
    if (!this.storage) return "off";
    if (!this.unstored.size) return "";
    return this.storage.length ? "full" : "off";
  }

  /** @param {string} id */
  isStored(id) {
    return this.known.has(id) && !this.unstored.has(id);
  }

  /** The entries of a page, or of all, the last played first. @param {string} [page] */
  entries(page) {
    const stored = [...this.known.values()].map(([entry]) => entry).filter(({ id }) => this.isStored(id));
    return [...stored, ...this.unstored.values()]
      .filter((entry) => !page || entry.page === page)
      .sort((one, other) => other.played - one.played);
  }

  /** The entry as it is now, whichever tab wrote it. @param {string | null} id */
  get(id) {
    if (!id) return null;
    const text = this.storage?.getItem(ENTRY + id) ?? null;
    if (text !== (this.known.get(id)?.[1] ?? null)) this.take(id, text);
    return this.unstored.get(id) ?? this.known.get(id)?.[0] ?? null;
  }

  /** @param {string} id @param {string | null} text */
  take(id, text) {
    const entry = parsed(text);
    this.known.delete(id);
    this.damaged.delete(id);
    if (text === null) return;
    if (isEntry(entry) && entry.id === id) {
      this.known.set(id, [entry, text]);
      this.unstored.delete(id);
    } else this.damaged.add(id);
  }

  /** @param {Entry} entry */
  put(entry) {
    const text = JSON.stringify(entry);
    if (write(this.storage, ENTRY + entry.id, text)) this.take(entry.id, text);
    else this.unstored.set(entry.id, entry);
  }

  /** The room that this frees goes to whatever could not be stored. @param {string} id */
  remove(id) {
    write(this.storage, ENTRY + id, null);
    this.take(id, null);
    this.unstored.delete(id);
    for (const entry of [...this.unstored.values()]) this.put(entry);
  }

  /** @param {string | null} key The key that another tab changed, or null for all of them. */
  reread(key) {
    if (key !== null && !key.startsWith(ENTRY)) return;
    const length = this.storage?.length ?? 0;
    const keys = key ? [key] : Array.from({ length }, (_, place) => this.storage?.key(place) ?? "");
    if (!key) this.known.clear();
    for (const each of keys) if (each.startsWith(ENTRY)) this.get(each.slice(ENTRY.length));
    for (const listener of this.listeners) listener();
  }

  /** What this tab last had open on a page; failing that, what any tab had. @param {string} page */
  lastOpen(page) {
    const key = `${PREFIX}open:${page}`;
    const named = [this.tabStorage, this.storage].map((storage) => this.get(storage?.getItem(key) ?? null));
    return named.find((entry) => entry?.page === page) ?? this.entries(page)[0] ?? null;
  }

  /** @param {string} page @param {string} id */
  setOpen(page, id) {
    for (const storage of [this.tabStorage, this.storage]) write(storage, `${PREFIX}open:${page}`, id);
  }

  /** What this tab last had on show of an entry. @param {string} page @param {string | undefined} id @returns {Place} */
  place(page, id) {
    const kept = parsed(this.tabStorage?.getItem(`${PREFIX}place:${page}`));
    return kept && kept.id === id ? kept.place : {};
  }

  /** @param {string} page @param {string} id @param {Place} place */
  setPlace(page, id, place) {
    write(this.tabStorage, `${PREFIX}place:${page}`, JSON.stringify({ id, place }));
  }

  /** Keep the moves that the server has not answered, in case the tab closes. @param {string} id @param {Intent[]} events */
  keepUnanswered(id, events) {
    write(this.storage, `${PREFIX}unanswered:${id}`, events.length ? JSON.stringify(events) : null);
  }

  /** @param {string} id @returns {Intent[]} */
  unanswered(id) {
    const events = parsed(this.storage?.getItem(`${PREFIX}unanswered:${id}`));
    return Array.isArray(events) ? events.filter((event) => typeof event?.do === "string") : [];
  }
}
