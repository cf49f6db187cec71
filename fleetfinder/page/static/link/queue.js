// The events that the server has not yet acknowledged (connection.py describes the protocol).

const RESEND_AFTER_MS = 4000;
const HOUSEKEEPING = ["poll", "shelve", "open-entry"];

/** @param {Intent} event */
export function isPlayers(event) {
  return !HOUSEKEEPING.includes(event.do);
}

export class Queue {
  /** @type {Queued[]} */
  events = [];
  /** @type {((message: object) => void) | null} */
  send = null;
  epoch = "";
  greeted = false;
  seq = 0;
  /** The number of the last event of the latest message. */
  sent = 0;
  ack = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;

  /** @param {() => Hello} hello */
  constructor(hello) {
    this.hello = hello;
  }

  /** Whether anything that could change the board is unanswered. */
  get busy() {
    return this.events.some((event) => event.do !== "poll");
  }

  /** @param {Intent[]} intents */
  post(...intents) {
    for (const intent of intents) this.events.push({ ...intent, seq: ++this.seq });
    this.flush();
  }

  /**
   * @param {{epoch: string, ack?: number}} reply
   * @returns {Queued[] | null} The events that it answers; null if it is a greeting, or out of date.
   */
  receive({ epoch, ack }) {
    if (epoch !== this.epoch) Object.assign(this, { epoch, greeted: false, sent: 0, ack: 0 });
    if (ack === undefined && !this.greeted) this.transmit();
    if (ack === undefined || ack < this.ack) return null;
    const answered = this.events.filter((event) => event.seq <= ack);
    this.events = this.events.slice(answered.length);
    Object.assign(this, { greeted: true, ack, seq: Math.max(this.seq, ack) });
    if (ack >= this.sent) clearTimeout(this.timer);
    return answered;
  }

  /**
   * One message at a time, or each click would start another run of the server's script. But nothing waits
   * for a poll, since the host may hold its answer back.
   */
  flush() {
    const isAwaited = this.events.some((event) => event.seq <= this.sent && event.do !== "poll");
    if (this.greeted && !isAwaited && this.events.some((event) => event.seq > this.sent)) this.transmit();
  }

  transmit() {
    if (!this.send) return;
    const hello = this.greeted ? null : this.hello();
    this.sent = this.events.at(-1)?.seq ?? this.ack;
    // The time makes a repeat differ from the first, since a host may pass on only what has changed.
    this.send({ epoch: this.epoch, hello, events: [...this.events], at: Date.now() });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.transmit(), RESEND_AFTER_MS);
  }

  /** The page has gone. Whatever is unanswered is sent again when it comes back. */
  pause() {
    this.send = null;
    this.sent = this.ack;
    clearTimeout(this.timer);
  }
}
