// The fleet: its ships in groups, each afloat or ticked off.

import { add, Children, element, setAttribute, setText } from "../dom.js";

/** @param {HTMLElement} parent @param {Act} act @returns {Children<ShipGroup>} */
export function addFleet(parent, act) {
  return new Children(add(parent, "div", "fleet"), () => groupView(act));
}

/** @param {Act} act */
function groupView(act) {
  const node = element("div", "group");
  const name = add(node, "span", "name");
  /** @type {Children<Hull>} */
  const hulls = new Children(add(node, "div", "hulls"), () => hullView(act));
  /** @param {ShipGroup} group */
  const draw = (group) => {
    // A tap on a group's name is a tap on its first ship afloat, or else on its last one.
    name.onclick = () => act((group.hulls.find((hull) => !hull.done) ?? group.hulls.at(-1))?.action);
    node.classList.toggle("done", !group.hulls.some((hull) => !hull.done));
    node.classList.toggle("unnamed", !group.label);
    setText(name, group.label);
    hulls.draw(group.hulls);
  };
  return { node, draw };
}

/** @param {Act} act */
function hullView(act) {
  const node = element("button");
  /** @param {Hull} hull */
  const draw = (hull) => {
    const rows = hull.rows ?? ["#".repeat(hull.length)];
    node.onclick = () => act(hull.action);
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
