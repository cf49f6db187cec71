// The browser's Back closes a drawer or leaves a view, before it leaves the page.
//
// Each of those is a layer over the board, and gets a step in the browser's history when it opens. One that
// is closed by its own button leaves its step for the next to use, and Back passes over steps that are spare.
// So opening and closing write nothing more to the history, and never race with a host's change of page.

import { takeTurn } from "./address.js";

/** How many steps have been added to the page's own, up to the one on show. @returns {number} */
function stepsAdded() {
  return history.state?.fleetfinderSteps ?? 0;
}

export class BackButton {
  steps = stepsAdded();

  /** @param {() => (() => void)[]} layers For each layer that is open, how to close it; the top one first. */
  constructor(layers) {
    this.layers = layers;
  }

  /** Call this whenever a layer may have opened. */
  addSteps() {
    while (stepsAdded() < this.layers().length && takeTurn()) {
      history.pushState({ ...history.state, fleetfinderSteps: stepsAdded() + 1 }, "");
    }
    this.steps = stepsAdded();
  }

  /** Call this when the browser has moved through its history, and is still on this page. */
  follow() {
    const wentBack = stepsAdded() < this.steps;
    this.steps = stepsAdded();
    if (!wentBack) return;
    const [close] = this.layers();
    if (close) close();
    else history.go(-1 - this.steps);
  }
}
