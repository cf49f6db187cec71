// Carries the panel's messages to the page's worker, and that worker's jobs to the helper.

import { isPending } from "../../../page/static/link/session.js";
import { Helper } from "./helper.js";
import { Python } from "./python.js";
import { showFailure } from "./status.js";

const MOST_HEAP = 110e6;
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
  job = Promise.resolve();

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

  /** @param {string} page @param {object | null} message Null only asks how things stand. */
  send(page, message) {
    this.turn = this.turn.then(() => this.exchange(page, message)).catch((error) => this.recover(error));
  }

  /** @param {string} page @param {object | null} message */
  async exchange(page, message) {
    this.python ??= new Python("Pages", MOST_HEAP);
    await this.python.readyFor(page);
    let answer = await this.ask(page, message);
    // A job that is quickly done is waited for, so that no "Thinking…" flashes by.
    if (answer.patience && (await this.isDoneWithin(answer.patience))) answer = await this.ask(page, null);
    if (this.listener?.page !== page) return;
    const { reply } = answer;
    this.listener.isPending = "view" in reply && isPending(reply);
    this.listener.hear(answer);
    if (!("view" in reply)) return;
    this.answered.add(page);
    this.helper.prepare(page).catch(console.warn);
  }

  /** @param {string} page @param {object | null} message @returns {Promise<Answer>} */
  async ask(page, message) {
    const answering = this.python?.call("answer", page, JSON.stringify(message));
    const [answer] = await Promise.all([answering, this.direct(page)]);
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

  /** Have the helper do the job that is now the most urgent. @param {string} page */
  async direct(page) {
    const { python, helper } = this;
    if (!python) return;
    await python.started;
    const [number, job] = await python.call("nextJob", helper.running?.number ?? 0);
    if (helper.running && helper.running.number !== number) helper.running.callOff();
    if (!helper.running && job.length) this.job = this.runJob(page, number, job);
  }

  /** @param {string} page @param {number} number @param {Uint8Array} job @returns {Promise<any>} */
  async runJob(page, number, job) {
    try {
      const { python } = this;
      const outcome = await this.helper.run(page, number, job);
      if (outcome && python === this.python) this.python?.call("take", number, outcome).catch(console.warn);
      await this.direct(this.listener?.page ?? page);
      if (outcome && this.listener?.isPending) this.send(this.listener.page, null);
      return outcome ? "done" : "called off";
    } catch (error) {
      return this.python?.ended ? this.recover(error) : showFailure(error);
    }
  }

  /** A new worker has a new epoch, so the panel tells it of the game again. @param {unknown} error */
  recover(error) {
    if (!this.answered.size || !this.python?.ended || Date.now() - this.restartedAt < RESTART_AFTER_MS)
      return showFailure(error);
    console.warn(error);
    Object.assign(this, { python: null, restartedAt: Date.now() });
    if (this.listener) this.send(this.listener.page, null);
  }
}
