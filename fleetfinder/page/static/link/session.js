// One page in one tab: its queue to the server, its saved entry and its address. It outlives its panel.

import { saveDownload } from "../controls/files.js";
import { Drafts } from "../sections/drafts.js";
import { carryOver } from "../store/carry-over.js";
import { Keeper } from "../store/keeper.js";
import { Store } from "../store/store.js";
import { readAddress, writeAddress } from "./address.js";
import { isPlayers, Queue } from "./queue.js";
import { Stopwatch } from "./stopwatch.js";

const POLL_AFTER_MS = 120;
const MINUTE_MS = 60_000;

/** @typedef {{draw(): void, readonly isSheet: boolean, readonly isOnItsPage: boolean}} Screen */

/** @type {Map<string, Session>} */
const sessions = new Map();
const tabStorage = allowed(() => sessionStorage);
const store = new Store(
  allowed(() => localStorage),
  tabStorage,
);
carryOver(tabStorage, store);
addEventListener("storage", (event) => store.reread(event.key));

/** A browser that has storage switched off throws at the mere mention of it. @param {() => Storage} storage */
function allowed(storage) {
  try {
    return storage();
  } catch {
    return null;
  }
}

/** The date where the player is, as in 2025-03-09. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
}

/** Whether there is more to come, which the browser must ask for. @param {Reply} reply */
export function isPending({ view, working, drawer }) {
  return Boolean(view.pending || working || drawer?.sections.some((section) => section.progress));
}

/** @param {Pick<Greeting, "page" | "parameter">} greeting */
export function sessionFor({ page, parameter }) {
  const session = sessions.get(page) ?? new Session(page, parameter);
  sessions.set(page, session);
  return session;
}

export class Session {
  /** @type {Reply | null} */
  reply = null;
  /** @type {Screen | null} */
  screen = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  pollTimer;
  stopwatch = new Stopwatch();

  /** @param {string} page @param {string} parameter */
  constructor(page, parameter) {
    this.page = page;
    this.parameter = parameter;
    this.store = store;
    this.drafts = new Drafts(tabStorage, page);
    this.queue = new Queue(() => this.keeper.hello());
    /** @type {Keeper} */
    this.keeper = new Keeper(store, page, this.queue, readAddress(parameter));
    store.listeners.push(() => this.refresh());
    document.addEventListener("visibilitychange", () => this.refresh());
  }

  /** @param {Screen} screen @param {(message: object) => void} send */
  attach(screen, send) {
    this.screen = screen;
    this.queue.send = (message) =>
      send({ ...message, sheet: screen.isSheet, left: this.keeper.leftStored, today: today() });
  }

  /** @param {Screen} screen */
  detach(screen) {
    if (screen !== this.screen) return;
    this.screen = null;
    this.stopwatch.run(false);
    this.queue.pause();
    clearTimeout(this.pollTimer);
  }

  /** @param {Greeting | Reply} data */
  receive(data) {
    const answered = this.queue.receive(data);
    if (answered && "view" in data) {
      if (data.download && data.download.id !== this.reply?.download?.id) saveDownload(data.download);
      for (const event of answered.filter(isPlayers)) this.drafts.settle(event, data.refusal);
      if (data.entry.id !== this.reply?.entry.id) this.stopwatch.lap();
      this.reply = data;
      this.keeper.receive(data, answered);
      this.queue.flush();
      clearTimeout(this.pollTimer);
      if (isPending(data) && !this.queue.events.length) {
        // Most of the work that follows a move is quick, and the host holds its answer back until then.
        const wait = answered.some(isPlayers) ? 0 : POLL_AFTER_MS;
        this.pollTimer = setTimeout(() => this.queue.post({ do: "poll" }), wait);
      }
    }
    this.refresh();
  }

  /** @param {Reply | null} last @param {Reply} opening */
  preview(last, opening) {
    const { first, link, named } = this.keeper;
    const isBookmark = named === first?.id || link === first?.link || link === opening.entry.link;
    const isLast = last?.entry.id === first?.id && last?.entry.link === first?.link;
    if (link === null || isBookmark) this.reply ??= first ? (isLast ? last : null) : opening;
    this.refresh();
  }

  /** @param {Intent} intent */
  post(intent) {
    const board = this.reply?.view.board;
    this.keeper.post({ ...(board ? { board } : {}), ...intent, after: this.stopwatch.lap() });
    this.screen?.draw();
  }

  /** Take up what another tab has saved, and show how things stand. */
  refresh() {
    if (!this.screen) return;
    this.stopwatch.run(!document.hidden);
    this.keeper.catchUp();
    if (this.reply && this.keeper.current && this.screen.isOnItsPage) {
      const { link, entry } = this.reply;
      writeAddress(this.parameter, link, store.isStored(entry.id) ? entry.id : null, entry.link);
    }
    this.screen.draw();
  }

  /** The marks and the selection, with the unanswered events drawn over them. @param {View} view */
  outlook(view) {
    const indexOf = (/** @type {Cell} */ [row, column]) => row * view.top.length + column;
    /** @type {Map<number, string>} */
    const marks = new Map();
    let selected = view.selected ? indexOf(view.selected) : null;
    for (const event of this.queue.events.filter(({ board }) => !board || board === view.board)) {
      if (event.cell && event.paints !== undefined) marks.set(indexOf(event.cell), event.paints);
      if (event.cell && event.selects) selected = indexOf(event.cell);
      else if (event.once) selected = null;
    }
    const unanswered = this.queue.events.filter(isPlayers);
    return { marks, selected, unanswered };
  }
}
