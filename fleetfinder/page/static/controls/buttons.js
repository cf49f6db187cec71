// The buttons that the server describes.

import { add, Children, describe, element, setAttribute, setText } from "../dom.js";

/** For so long after something has changed under the finger, a tap was meant for what was there before. */
export const SETTLE_MS = 300;

/** @typedef {{act: Act, pointAt(cells?: Cell[]): void}} Hands What a button needs of the panel. */

export class ButtonView {
  /** @type {Button | null} */
  button = null;
  words = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;

  /** @param {Hands} hands */
  constructor(hands) {
    this.node = element("button");
    this.sample = add(this.node, "span", "sample");
    add(this.sample, "i", "piece");
    this.label = add(this.node, "span", "text");
    this.note = add(this.node, "small", "note");
    this.node.onclick = (event) => {
      hands.pointAt();
      const isTooSoon = event.detail > 0 && this.node.hasAttribute("aria-disabled");
      if (isTooSoon || !hands.act(this.button?.action)) this.refuse();
      else if (this.button?.action?.once) this.settle();
    };
    this.node.onpointerenter = this.node.onfocus = () => hands.pointAt(this.button?.points_at);
    this.node.onpointerleave = this.node.onblur = () => hands.pointAt();
  }

  /** @param {Button} button */
  draw(button) {
    const { node, sample } = this;
    const [mark = "", shape] = (button.mark ?? "").split(" ");
    const words = `${button.label} ${button.note ?? ""}`;
    if (words !== this.words) this.settle();
    Object.assign(this, { button, words });
    node.disabled = !button.action;
    sample.hidden = !mark;
    setAttribute(sample, "data-mark", mark);
    setAttribute(sample, "data-shape", shape);
    setAttribute(node, "class", `button ${button.style ?? ""}`);
    setAttribute(node, button.style === "drawer" ? "aria-expanded" : "aria-pressed", button.pressed);
    describe(node, button.say);
    setText(this.label, button.label);
    setText(this.note, button.note && ` ${button.note}`);
  }

  /** Ignore the pointer for a moment. The keyboard does not aim, so it is heeded. */
  settle() {
    this.node.setAttribute("aria-disabled", "true");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.node.removeAttribute("aria-disabled"), SETTLE_MS);
  }

  refuse() {
    this.node.animate({ translate: ["0", "-3px", "3px", "0"] }, 160);
  }
}

/** @param {HTMLElement} parent @param {string} className @param {Hands} hands @returns {Children<Button>} */
export function addButtons(parent, className, hands) {
  return new Children(add(parent, "div", className), () => new ButtonView(hands));
}
