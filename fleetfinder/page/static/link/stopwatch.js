// How long the player has had the page before them, from one event to the next.

export class Stopwatch {
  counted = 0;
  /** @type {number | null} */
  since = null;

  /** @param {boolean} isRunning */
  run(isRunning) {
    const now = performance.now();
    this.counted += now - (this.since ?? now);
    this.since = isRunning ? now : null;
  }

  /** The milliseconds since the last lap. */
  lap() {
    this.run(this.since !== null);
    const lap = Math.round(this.counted);
    this.counted = 0;
    return lap;
  }
}
