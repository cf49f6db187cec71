// Carries the panel's messages to the page's worker, and that worker's jobs to the helper.

import { isPending } from "../../../page/static/link/session.js";
import { Helper } from "./helper.js";
import { Python } from "./python.js";
import { showFailure } from "./status.js";

const MOST_HEAP = 90e6;
/** A worker that dies is replaced, unless it was itself a replacement so young. */
const RESTART_AFTER_MS = 30_000;

export class Engine {
  /** @type {Python | null} */
  python = null;
  restartedAt = Number.NEGATIVE_INFINITY;
  helper = new Helper();
  /** The page on show. @type {{page: string, hear(answer: Answer): void, isPending: boolean} | null} */
  listener = null;
  /** @type {Set<string>} */
  answered = new Set();
  /** One exchange with the page's worker follows another. */
  turn = Promise.resolve();
  /** Settles when the helper's job has ended, and the page's worker has its outcome. */
  job = Promise.resolve("done");

  /** @param {string} page */
  hasAnswered(page) {
    return this.answered.has(page);
  }

  /** @param {string} page @param {(answer: Answer) => void} hear */
  open(page, hear) {
    this.listener = { page, hear, isPending: false };
    this.send(page, null);
  }

  leave() {
    this.listener = null;
  }

  /**
   * A page that is still being downloaded holds up no other.
   * @param {string} page
   * @param {object | null} message Null only asks how things stand.
   */
  async send(page, message) {
    try {
      this.python ??= new Python("Pages", MOST_HEAP);
    } catch (error) {
      return showFailure(error);
    }
    const { python } = this;
    const exchange = () => this.exchange(python, page, message);
    const recover = (/** @type {unknown} */ error) => this.recover(python, error);
    await python.readyFor(page).then(() => {
      this.turn = this.turn.then(exchange).catch(recover);
    }, recover);
  }

  /** @param {Python} python @param {string} page @param {object | null} message */
  async exchange(python, page, message) {
    let answer = await this.ask(python, page, message);
    // A job that is quickly done is waited for, so that no "Thinking…" flashes by.
    if (answer.patience && (await this.isDoneWithin(answer.patience)))
      answer = await this.ask(python, page, null);
    if (this.listener?.page !== page) return;
    const { reply } = answer;
    this.listener.isPending = "view" in reply && isPending(reply);
    this.listener.hear(answer);
    if (!("view" in reply)) return;
    this.answered.add(page);
    this.helper.prepare(page).catch(console.warn);
  }

  /** @param {Python} python @param {string} page @param {object | null} message @returns {Promise<Answer>} */
  async ask(python, page, message) {
    const answering = python.call("answer", page, JSON.stringify(message));
    const [answer] = await Promise.all([answering, this.direct(python)]);
    return JSON.parse(answer);
  }

  /** @param {number} seconds */
  async isDoneWithin(seconds) {
    const late = new Promise((resolve) => setTimeout(resolve, 1000 * seconds, "late"));
    // The job that is running may be one that was called off, with the right one to follow.
    for (let awaited = null; awaited !== this.job; ) {
      awaited = this.job;
      const outcome = await Promise.race([awaited, late]);
      if (outcome === "late") return false;
      if (outcome === "done") return true;
    }
    return true;
  }

  /** Have the helper do the job that is now the most urgent. @param {Python} python */
  async direct(python) {
    /** @type {Order | undefined} */
    const order = await python.call("nextJob");
    const { running } = this.helper;
    if (running && running.number !== order?.[1]) running.callOff();
    if (order && !running) this.job = this.runJob(python, order);
  }

  /** @param {Python} python @param {Order} order */
  async runJob(python, order) {
    const outcome = await this.helper.run(order);
    const taking = outcome && python.call("take", order[1], outcome);
    await Promise.all([taking, this.direct(python)]).catch((error) => this.recover(python, error));
    // If the job's worker has been replaced, the new one may have a job of its own by now.
    if (this.listener?.isPending && (outcome || python.ended)) this.send(this.listener.page, null);
    return outcome ? "done" : "called off";
  }

  /**
   * A new worker has a new epoch, so the panel tells it of the game again.
   * @param {Python} python
   * @param {unknown} error
   */
  recover(python, error) {
    if (python !== this.python) return;
    const isTooSoon = Date.now() - this.restartedAt < RESTART_AFTER_MS;
    if (!this.answered.size || !python.ended || isTooSoon) return showFailure(error);
    console.warn(error);
    Object.assign(this, { python: null, restartedAt: Date.now() });
    this.helper.running?.callOff();
    if (this.listener) this.send(this.listener.page, null);
  }
}
