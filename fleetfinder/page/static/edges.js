// Shows on which sides something that scrolls goes on, with an arrow that leads there.

import { add, setAttribute } from "./dom.js";

const SLACK_PX = 3;
const SIDES = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };
/** A press scrolls by this share of what is on show. */
const STRIDE = 0.6;
/** An arrow that has led to the end takes presses for so long, or one too many would land beneath it. */
const LINGER_MS = 700;

/**
 * @param {HTMLElement} node It holds the scroller, and gets a mark for each side.
 * @param {HTMLElement} scroller
 * @returns {() => void} Brings the marks up to date.
 */
export function addEdges(node, scroller) {
  for (const [side, direction] of Object.entries(SIDES)) addArrow(node, side, scroller, direction);
  const show = () => {
    const { scrollTop: top, scrollLeft: left } = scroller;
    const right = scroller.scrollWidth - scroller.clientWidth - left;
    const bottom = scroller.scrollHeight - scroller.clientHeight - top;
    const sides = Object.entries({ top, left, right, bottom }).filter(([, pixels]) => pixels > SLACK_PX);
    setAttribute(node, "data-goes-on", sides.map(([side]) => side).join(" "));
  };
  scroller.addEventListener("scroll", show);
  const sizes = new ResizeObserver(show);
  for (const part of [scroller, ...scroller.children]) sizes.observe(part);
  return show;
}

/** @param {HTMLElement} node @param {string} side @param {HTMLElement} scroller @param {number[]} direction */
function addArrow(node, side, scroller, [across = 0, down = 0]) {
  const arrow = add(node, "i", `edge ${side}`);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  arrow.onclick = () => {
    scroller.scrollBy(across * STRIDE * scroller.clientWidth, down * STRIDE * scroller.clientHeight);
    arrow.classList.add("lingering");
    clearTimeout(timer);
    timer = setTimeout(() => arrow.classList.remove("lingering"), LINGER_MS);
  };
}
