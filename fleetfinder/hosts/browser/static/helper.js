// The second worker, which does one job at a time. relay.py says which.

import { Python } from "./python.js";

const MOST_HEAP = 200e6;
/** A game's counts use the same memory again. A puzzle's search leaves it in scraps, so its helper is replaced. */
const IDLE_HEAP = 110e6;
/** A job that takes longer than this to notice that it is called off ends with its worker. */
const STOP_MS = 1500;

export class Helper {
  /** @type {Python | null} */
  python = null;
  /** The pages whose engines it has loaded, or is loading. @type {Map<string, Promise<unknown>>} */
  prepared = new Map();
  /** @type {{number: number, callOff(): void} | null} */
  running = null;

  /** Start it, if need be. @param {string} page */
  async prepare(page) {
    if (!this.python || this.python.ended) {
      this.python = new Python("Helper", MOST_HEAP);
      this.prepared.clear();
    }
    const { python } = this;
    const ready = this.prepared.get(page) ?? python.readyFor(page).then(() => python.call("prepare", page));
    this.prepared.set(page, ready);
    await ready;
    return python;
  }

  /**
   * @param {Order} order
   * @returns {Promise<Uint8Array | null>} Its outcome, which is empty if the worker died. Null if called off.
   */
  async run([page, number, job, secondsToStart]) {
    const stop = new AbortController();
    this.running = { number, callOff: () => stop.abort() };
    try {
      if (secondsToStart) await pause(secondsToStart, stop.signal);
      const python = await this.prepare(page);
      const outcome = stop.signal.aborted ? null : await runOn(python, job, stop.signal);
      if (page !== "game" && python.heap > IDLE_HEAP) python.end();
      return outcome;
    } catch (error) {
      console.warn(error); // The page can do without a helper that does not start.
      return new Uint8Array();
    } finally {
      this.running = null;
    }
  }
}

/** @param {number} seconds @param {AbortSignal} cutShort */
function pause(seconds, cutShort) {
  return new Promise((resolve) => {
    setTimeout(resolve, 1000 * seconds);
    cutShort.onabort = resolve;
  });
}

/** @param {Python} python @param {Uint8Array} job @param {AbortSignal} calledOff */
async function runOn(python, job, calledOff) {
  const permit = URL.createObjectURL(new Blob(["go on"]));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  calledOff.onabort = () => {
    URL.revokeObjectURL(permit);
    timer = setTimeout(() => python.end(), STOP_MS);
  };
  /** @type {Uint8Array} */
  const outcome = await python.call("run", job, permit).catch((error) => {
    console.warn(error);
    return new Uint8Array();
  });
  clearTimeout(timer);
  URL.revokeObjectURL(permit);
  return calledOff.aborted && !outcome.length ? null : outcome;
}
