// Keeps a page's open entry in the store, and the server in step with what other tabs do to it.
//
// A tab writes an entry only over the revision that its server started from. If another tab has written
// meanwhile, this one has its server open that revision, and makes again the moves that it lacks.

import { isPlayers } from "../link/queue.js";
import { randomWord } from "./store.js";

/** How long a saved move is remembered, in case another tab wrote over it in the same instant. */
const REMEMBER_MS = 10_000;
const WRITERS_KEPT = 8;
/** The server looks through the histories of so many entries for a link that names none. */
const RECENT = 12;
/** These only look around, and are not worth making in another tab or on another day. */
const LOOKS = ["drawer", "close-drawer", "dismiss", "help", "look", "leave-view", "export", "export-drawing"];

/** @param {Intent} event */
function isMove(event) {
  return isPlayers(event) && !LOOKS.includes(event.do) && !event.do.startsWith("drill");
}

export class Keeper {
  tab = randomWord();
  /** What the server last said that it has open. @type {Contents | null} */
  current = null;
  /** For each entry, what the server started from. @type {Map<string, {revision: string, text: string}>} */
  bases = new Map();
  /** The latest events that changed the open entry. @type {{event: Queued, savedAt: number}[]} */
  moves = [];
  /** The revision of each entry that the server has been told of. @type {Map<string, string>} */
  shelved = new Map();
  leftStored = 0;
  /** The record of practice, as the server was last told of it. */
  practiceTold = "";

  /**
   * @param {import("./store.js").Store} store
   * @param {string} page
   * @param {import("../link/queue.js").Queue} queue
   * @param {{link: string | null, named: string | null, entry: string | null}} address
   */
  constructor(store, page, queue, { link, named, entry }) {
    this.store = store;
    this.page = page;
    this.queue = queue;
    const returnedTo = store.entries(page).find(({ id }) => id === entry);
    this.first = returnedTo ?? store.lastOpen(page);
    this.link = returnedTo ? null : link;
    this.named = named;
    queue.post(...store.unanswered(this.first?.id ?? page));
  }

  /** @returns {Hello} */
  hello() {
    const entry = this.store.get((this.current ?? this.first)?.id ?? null);
    if (entry) this.startFrom(entry);
    this.leftStored = 0;
    this.shelved.clear();
    this.practiceTold = "";
    const { changed: shelf, practice } = this.shelfChanges();
    const place = this.store.place(this.page, (entry ?? this.current)?.id);
    const link = this.current ? null : this.link;
    const recent = link === null ? [] : this.store.entries(this.page).slice(0, RECENT);
    return { entry: entry ?? this.current, link, named: this.named, recent, shelf, practice, place };
  }

  /** @param {Intent} intent */
  post(intent) {
    this.catchUp();
    this.queue.post(...this.shelfNews(), intent);
    if (this.current) this.keepPlace(this.current.id, this.store.place(this.page, this.current.id));
    this.keepUnanswered();
  }

  /** @param {Entry | null} entry Null opens a new one. */
  open(entry) {
    if (entry && entry.id === this.current?.id) return;
    if (entry) this.startFrom(entry);
    const unanswered = entry ? this.store.unanswered(entry.id) : [];
    this.queue.post(...this.shelfNews(), { do: "open-entry", entry }, ...unanswered);
  }

  /** @param {Reply} reply @param {Queued[]} answered */
  receive({ entry, left, wanted, ack, place, practice }, answered) {
    if (practice?.length) this.store.practice.add(this.page, practice);
    for (const [number, contents] of left.filter(([number]) => number > this.leftStored)) {
      this.leftStored = number;
      this.leave(contents);
    }
    const before = this.current ?? this.first;
    const isChanged = JSON.stringify(entry.state) !== JSON.stringify(before?.state);
    if (entry.id !== before?.id) this.moves = [];
    else if (isChanged || answered.some((event) => event.do === "open-entry")) {
      const savedAt = Number.POSITIVE_INFINITY;
      this.moves.push(...answered.filter(isMove).map((event) => ({ event, savedAt })));
    }
    if (entry.id !== before?.id) this.store.keepUnanswered(before?.id ?? this.page, []);
    if (isChanged || entry.id !== this.current?.id) this.store.setOpen(this.page, entry.id);
    this.current = entry;
    this.keepPlace(entry.id, place);
    if (!this.isOpening && this.save(entry, ack) && this.store.isStored(entry.id)) {
      for (const move of this.moves) move.savedAt = Math.min(move.savedAt, Date.now());
    }
    this.keepUnanswered();
    const asked = this.isOpening ? null : this.store.get(wanted);
    if (asked) this.open(asked);
  }

  /** Help closes the drawer, but the page may go before the server says so. @param {string} id @param {Place} place */
  keepPlace(id, place) {
    const isLeaving = this.queue.events.some((event) => event.do === "help");
    this.store.setPlace(this.page, id, isLeaving ? { ...place, drawer: "" } : place);
  }

  get isOpening() {
    return this.queue.events.some(
      ({ do: what, entry }) => what === "open-entry" && entry?.id === this.current?.id,
    );
  }

  /** If another tab has changed the open entry, go on from there. */
  catchUp() {
    const stored = this.store.get(this.current?.id ?? null);
    if (!stored || !this.isOvertaken(stored) || this.queue.busy || !this.queue.greeted) return;
    const held = stored.holds[this.tab] ?? 0;
    const lacking = this.moves.filter(
      ({ event, savedAt }) => event.seq > held && savedAt > Date.now() - REMEMBER_MS,
    );
    this.startFrom(stored);
    this.queue.post({ do: "open-entry", entry: stored }, ...lacking.map(({ event }) => event));
  }

  /** @param {Entry} stored */
  isOvertaken(stored) {
    return stored.revision !== this.bases.get(stored.id)?.revision;
  }

  /** @param {Entry} entry */
  startFrom(entry) {
    this.bases.set(entry.id, { revision: entry.revision, text: JSON.stringify(entry.state) });
    this.moves = [];
  }

  /** @param {Contents} contents @param {number} ack @returns {boolean} False if another tab was first. */
  save(contents, ack) {
    const text = JSON.stringify(contents.state);
    if (text === this.bases.get(contents.id)?.text) return true;
    const stored = this.store.get(contents.id);
    if (stored && this.isOvertaken(stored)) return false;
    const now = Date.now();
    const others = Object.entries(stored?.holds ?? {}).filter(([tab]) => tab !== this.tab);
    const holds = Object.fromEntries([...others.slice(1 - WRITERS_KEPT), [this.tab, ack]]);
    const revision = randomWord();
    const { name = "", renamed, started = now } = stored ?? {};
    this.store.put({ ...contents, page: this.page, name, renamed, started, played: now, revision, holds });
    this.bases.set(contents.id, { revision, text });
    this.moves = this.moves.filter(({ savedAt }) => savedAt > now - REMEMBER_MS);
    return true;
  }

  /** An entry was left for another. If it cannot be merged now, both versions are kept. @param {Contents} contents */
  leave(contents) {
    const stored = this.store.get(contents.id);
    if (contents.summary.blank && !stored?.name) {
      if (stored && !this.isOvertaken(stored)) this.store.remove(stored.id);
    } else if (!this.save(contents, this.queue.ack)) this.save({ ...contents, id: randomWord() }, 0);
    this.shelved.set(contents.id, ""); // The server has shelved it itself, and may need correcting.
  }

  keepUnanswered() {
    const { events } = this.queue;
    // A newcomer's first moves are made before there is an entry, and are kept under the page's name.
    const id = (this.current ?? this.first)?.id ?? this.page;
    const end = events.findIndex(({ do: what, entry }) => what === "open-entry" && entry?.id !== id);
    const moves = events
      .slice(0, end < 0 ? undefined : end)
      .filter((event) => isMove(event) && !event.upload);
    this.store.keepUnanswered(id, moves);
  }

  /** An event that tells the server how the other entries have changed, if they have. @returns {Intent[]} */
  shelfNews() {
    const news = this.queue.greeted ? this.shelfChanges() : {};
    return Object.values(news).some((part) => part.length) ? [{ do: "shelve", ...news }] : [];
  }

  shelfChanges() {
    const entries = this.store.entries(this.page);
    const ids = new Set(entries.map(({ id }) => id));
    const removed = [...this.shelved.keys()].filter((id) => !ids.has(id));
    const isNews = (/** @type {Entry} */ { id, revision }) =>
      id === this.current?.id ? !this.shelved.has(id) : this.shelved.get(id) !== revision;
    const changed = entries.filter(isNews);
    for (const id of removed) this.shelved.delete(id);
    for (const { id, revision } of changed) this.shelved.set(id, revision);
    /** @type {(entry: Entry) => Shelved} */
    const shelve = ({ id, summary, started, link }) => [id, summary.key ?? "", started, link];
    return { changed: changed.map(shelve), removed, practice: this.practiceNews() };
  }

  /** All of the record if it has changed, since another tab or an import may have added to it. */
  practiceNews() {
    const [attempts, told] = [this.store.practice.of(this.page), this.practiceTold];
    this.practiceTold = JSON.stringify(attempts);
    return this.practiceTold === told ? [] : attempts;
  }
}
