// Shows on which sides something that scrolls goes on.

import { add, setAttribute } from "./dom.js";

const SLACK_PX = 3;

/**
 * @param {HTMLElement} node It holds the scroller, and gets a mark for each side.
 * @param {HTMLElement} scroller
 * @returns {() => void} Brings the marks up to date.
 */
export function addEdges(node, scroller) {
  for (const side of ["top", "right", "bottom", "left"]) add(node, "i", `edge ${side}`);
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
