// The browser's end of the line to the server (inbox.py is the other, and describes the protocol).
// A page's line outlives its panel, and is kept in sessionStorage, which belongs to this tab alone.

const RESEND_AFTER_MS = 4000;
const POLL_AFTER_MS = 120;

class Line {
  static for(data) {
    const lines = (window.fleetfinderLines ??= {});
    return (lines[data.mode] ??= new Line(data.mode, data.parameter));
  }

  constructor(mode, parameter) {
    this.key = `fleetfinder-${mode}`;
    this.parameter = parameter;
    const kept = this.load();
    this.saved = kept.saved ?? null;
    this.queue = Array.isArray(kept.queue) ? kept.queue.filter((event) => event?.seq > 0) : [];
    this.seq = this.queue.at(-1)?.seq ?? 0;
    this.sent = this.ack = 0;
    const link = new URL(location.href).searchParams.get(parameter);
    this.newLink = link === this.link() ? null : link;
  }

  link() {
    return this.saved?.entries?.[this.saved.at]?.[0];
  }

  load() {
    try {
      return JSON.parse(sessionStorage.getItem(this.key)) ?? {};
    } catch {
      return {};
    }
  }

  store() {
    try {
      sessionStorage.setItem(this.key, JSON.stringify({ saved: this.saved, queue: this.queue }));
    } catch {
      // Storage is off or full. The address still holds the board.
    }
  }

  writeAddress() {
    const address = new URL(location.href);
    address.search = new URLSearchParams({ [this.parameter]: this.link() });
    try {
      if (address.href !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses a burst of rewrites. The next answer tries again.
    }
  }

  attach(send) {
    this.send = send;
  }

  detach() {
    this.send = null;
    this.sent = this.ack;
    clearTimeout(this.timer);
  }

  receive(data) {
    if (data.epoch !== this.epoch) {
      this.epoch = data.epoch;
      this.greeted = false;
      this.sent = this.ack = 0;
    }
    if (!data.view) {
      if (!this.greeted) this.transmit();
      return;
    }
    if (data.ack < this.ack) return;
    Object.assign(this, { greeted: true, newLink: null, ack: data.ack, view: data.view, saved: data.saved });
    this.seq = Math.max(this.seq, data.ack);
    this.queue = this.queue.filter((event) => event.seq > data.ack);
    this.store();
    this.writeAddress();
    if (this.ack < this.sent) return;
    clearTimeout(this.timer);
    if (this.queue.length) this.transmit();
    else if (this.view.pending) this.timer = setTimeout(() => this.post({ do: "poll" }), POLL_AFTER_MS);
  }

  post(event) {
    this.queue.push({ ...event, seq: ++this.seq });
    this.store();
    if (this.greeted && this.ack >= this.sent) this.transmit();
  }

  transmit() {
    if (!this.send) return;
    const hello = this.greeted ? null : { saved: this.saved, link: this.newLink };
    this.sent = this.seq;
    this.send({ epoch: this.epoch, hello, events: [...this.queue], at: Date.now() });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.transmit(), RESEND_AFTER_MS);
  }

  // The view with the unanswered events drawn over it.
  outlook() {
    const marks = new Map();
    let { selected = null, following = false } = this.view;
    for (const event of this.queue) {
      if (event.paints != null && event.cell != null) marks.set(event.cell, event.paints);
      if (event.selects) [selected, following] = [event.cell, false];
      if (event.then_follow || (following && event.paints != null)) [selected, following] = [null, true];
    }
    return { marks, selected, wait: this.queue.find((event) => event.wait)?.wait };
  }
}
