// Stand-ins for a browser's storage and clock, and for a tab with its server.

import { webcrypto } from "node:crypto";
import { Queue } from "../../fleetfinder/page/static/link/queue.js";
import { Keeper } from "../../fleetfinder/page/static/store/keeper.js";
import { randomWord, Store } from "../../fleetfinder/page/static/store/store.js";

globalThis.crypto ??= webcrypto; // Node.js 18 has no global one.

const timers = new Set();
globalThis.setTimeout = (callback) => timers.add(callback) && callback;
globalThis.clearTimeout = (callback) => timers.delete(callback);

/** Let enough time pass for every timer that is set. */
export function wait() {
  for (const callback of [...timers]) if (timers.delete(callback)) callback();
}

export class FakeStorage {
  items = new Map();
  isFull = false;

  get length() {
    return this.items.size;
  }

  key(place) {
    return [...this.items.keys()][place];
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    if (this.isFull) throw new Error("QuotaExceededError");
    this.items.set(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }
}

/** Its games are lists of marks. It answers only when it is told to, so a test can choose the order of things. */
export class FakeTab {
  constructor(storage, address = { link: null, entry: null }) {
    this.store = new Store(storage, new FakeStorage());
    this.queue = new Queue(() => this.keeper.hello());
    this.keeper = new Keeper(this.store, "game", this.queue, address);
    this.queue.send = (message) => {
      this.message = structuredClone(message);
    };
    this.restartServer().answer();
  }

  restartServer() {
    Object.assign(this, {
      epoch: randomWord(),
      ack: 0,
      id: randomWord(),
      marks: [],
      left: [],
      shelf: new Map(),
    });
    this.queue.receive({ epoch: this.epoch });
    return this;
  }

  get contents() {
    const summary = { title: "", rules: "", progress: "", blank: !this.marks.length };
    return { id: this.id, link: this.marks.join(), summary, state: { version: 2, moments: [...this.marks] } };
  }

  enter(id, marks) {
    if (id !== this.id) this.left.push([this.left.length + 1, this.contents]);
    Object.assign(this, { id, marks: [...marks] });
  }

  apply({ do: what, args, entry, changed = [], removed = [] }) {
    if (what === "mark") this.marks.push(args.mark);
    if (what === "new" || what === "open-entry")
      this.enter(entry?.id ?? randomWord(), entry?.state.moments ?? []);
    for (const [id, , , link] of changed) this.shelf.set(id, link);
    for (const id of removed) this.shelf.delete(id);
  }

  /** Answer until nothing is left to send. */
  answer() {
    while (this.message) {
      const { hello, events } = this.message;
      this.message = null;
      if (hello)
        this.apply({ do: hello.entry ? "open-entry" : "", entry: hello.entry, changed: hello.shelf });
      for (const event of events.filter(({ seq }) => seq > this.ack)) this.apply(event);
      this.ack = events.at(-1)?.seq ?? this.ack;
      if (hello?.link) this.enter(randomWord(), hello.link.split(","));
      const { epoch, ack, contents: entry, left } = this;
      const reply = { epoch, ack, entry, left, wanted: "", place: {} };
      this.keeper.receive(reply, this.queue.receive(reply));
      this.queue.flush();
      this.keeper.catchUp();
    }
    return this;
  }

  mark(...marks) {
    for (const mark of marks) this.keeper.post({ do: "mark", args: { mark } });
    return this;
  }

  press(what) {
    this.keeper.post({ do: what });
    return this;
  }

  /** As the `storage` event does. */
  hearOthers() {
    this.store.reread(null);
    this.keeper.catchUp();
    return this.answer();
  }
}

/** The marks of every stored game, as text, in order. */
export function games(storage) {
  return new Store(storage, null)
    .entries()
    .map(({ link }) => link)
    .sort();
}
