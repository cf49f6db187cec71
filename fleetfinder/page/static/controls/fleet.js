// The fleet: its ships in groups, each afloat or ticked off.

import { add, Children, element, setAttribute, setText } from "../dom.js";

/** A second tap on a ship takes the first back, so one that comes this soon is ignored. */
const DOUBLE_TAP_MS = 500;

/** @typedef {(event: MouseEvent, action: Action | undefined) => void} Press */

/** @param {HTMLElement} parent @param {Act} act @returns {Children<ShipGroup>} */
export function addFleet(parent, act) {
  return new Children(add(parent, "div", "fleet"), () => groupView(act));
}

/** @param {Act} act */
function groupView(act) {
  const node = element("div", "group");
  const name = add(node, "span", "name");
  let pressedAt = Number.NEGATIVE_INFINITY;
  /** The keyboard makes no double taps, so it is always heeded. @type {Press} */
  const press = ({ detail, timeStamp }, action) => {
    if (detail > 0 && timeStamp - pressedAt < DOUBLE_TAP_MS) return;
    pressedAt = timeStamp;
    act(action);
  };
  /** @type {Children<Hull>} */
  const hulls = new Children(add(node, "div", "hulls"), () => hullView(press));
  /** @param {ShipGroup} group */
  const draw = (group) => {
    // A tap on a group's name is a tap on its first ship afloat, or else on its last one.
    name.onclick = (event) =>
      press(event, (group.hulls.find((hull) => !hull.done) ?? group.hulls.at(-1))?.action);
    node.classList.toggle("done", !group.hulls.some((hull) => !hull.done));
    node.classList.toggle("unnamed", !group.label);
    setText(name, group.label);
    hulls.draw(group.hulls);
  };
  return { node, draw };
}

/** @param {Press} press */
function hullView(press) {
  const node = element("button");
  /** @param {Hull} hull */
  const draw = (hull) => {
    const rows = hull.rows ?? ["#".repeat(hull.length)];
    node.onclick = (event) => press(event, hull.action);
    node.disabled = !hull.action;
    setAttribute(node, "class", `hull${hull.done ? " done" : ""}${hull.rows ? " shaped" : ""}`);
    setAttribute(node, "aria-label", hull.say);
    setAttribute(node, "aria-pressed", hull.action ? hull.done : null);
    if (node.dataset.rows === rows.join(" ")) return;
    node.dataset.rows = rows.join(" ");
    node.style.setProperty("--across", String(rows[0]?.length));
    node.replaceChildren(...Array.from(rows.join(""), (sign) => element(sign === "#" ? "i" : "span")));
  };
  return { node, draw };
}
