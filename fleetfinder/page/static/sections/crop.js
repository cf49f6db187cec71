// A photo with a frame to drag: by a corner to resize it, or by its middle to move it.

import { ARROWS } from "../board/keys.js";
import { add, describe, element, setAttribute } from "../dom.js";

/** @typedef {"left" | "top" | "right" | "bottom"} Side */

/** @type {Side[]} */
const SIDES = ["left", "top", "right", "bottom"];
/** @type {[Side, Side][]} */
const CORNERS = [
  ["top", "left"],
  ["top", "right"],
  ["bottom", "left"],
  ["bottom", "right"],
];
const LEAST_PERCENT = 10;
const SHIFT_STEP = 5;

/**
 * The frame after some of its sides have moved by so many percent. It stays on the photo, and never closes.
 * @param {Record<Side, number>} frame
 * @param {Side[]} sides
 * @param {number} across
 * @param {number} down
 */
export function moved(frame, sides, across, down) {
  /** @param {Side} low @param {Side} high @param {number} wanted */
  const along = (low, high, wanted) => {
    const [movesLow, movesHigh] = [sides.includes(low), sides.includes(high)];
    const spare = frame[high] - frame[low] - LEAST_PERCENT;
    const [least, most] = [movesLow ? -frame[low] : -spare, movesHigh ? 100 - frame[high] : spare];
    const step = Math.min(Math.max(Math.round(wanted), least), most);
    return { [low]: frame[low] + (movesLow ? step : 0), [high]: frame[high] + (movesHigh ? step : 0) };
  };
  return { ...frame, ...along("left", "right", across), ...along("top", "bottom", down) };
}

export class CropControl {
  frame = { left: 0, top: 0, right: 100, bottom: 100 };

  constructor() {
    this.node = element("div", "crop");
    this.node.setAttribute("role", "group");
    this.photo = add(add(this.node, "div", "shaded-photo"), "img");
    Object.assign(this.photo, { alt: "Your picture", draggable: false });
    this.photo.after(element("i"));
    const window = add(this.node, "div", "window");
    this.letDrag(window, SIDES);
    for (const corner of CORNERS) {
      const handle = add(window, "button", `handle at-${corner.join(" at-")}`);
      handle.type = "button";
      describe(handle, `The frame's ${corner.join(" ")} corner`);
      this.letDrag(handle, corner);
      handle.onkeydown = (event) => this.pressKey(event, corner);
    }
  }

  read() {
    return SIDES.map((side) => this.frame[side]).join(" ");
  }

  /** @param {Field} field @param {string} text */
  draw({ photo, label }, text) {
    const [left = 0, top = 0, right = 100, bottom = 100] = text.split(" ").map(Number);
    this.frame = { left, top, right, bottom };
    setAttribute(this.photo, "src", photo);
    setAttribute(this.node, "aria-label", label);
    this.node.style.setProperty("--window", `${top}% ${100 - right}% ${100 - bottom}% ${left}%`);
  }

  /** @param {HTMLElement} part @param {Side[]} sides */
  letDrag(part, sides) {
    part.onpointerdown = (start) => {
      const [before, { width, height }] = [this.frame, this.photo.getBoundingClientRect()];
      start.stopPropagation();
      part.setPointerCapture(start.pointerId);
      part.onpointermove = ({ clientX, clientY }) => {
        const [across, down] = [(clientX - start.clientX) / width, (clientY - start.clientY) / height];
        this.change(moved(before, sides, 100 * across, 100 * down));
      };
      part.onlostpointercapture = () => {
        part.onpointermove = null;
        this.tell("change");
      };
    };
  }

  /** @param {KeyboardEvent} event @param {Side[]} sides */
  pressKey(event, sides) {
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? SHIFT_STEP : 1];
    if (!arrow) return;
    event.preventDefault();
    this.change(moved(this.frame, sides, step * arrow[1], step * arrow[0]));
    this.tell("change");
  }

  /** @param {Record<Side, number>} frame */
  change(frame) {
    this.frame = frame;
    this.tell("input");
  }

  /** As the browser's own controls do. @param {"input" | "change"} type */
  tell(type) {
    this.node.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
