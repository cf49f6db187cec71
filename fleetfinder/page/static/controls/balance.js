// The slim bar that shows who is ahead.

import { add, setText } from "../dom.js";

/** @param {HTMLElement} parent @param {Act} act */
export function addBalance(parent, act) {
  const node = add(parent, "button", "balance");
  const label = add(node, "span");
  const share = add(add(node, "span", "scale"), "i");
  const note = add(node, "small");
  /** @param {Balance | undefined} balance */
  const draw = (balance) => {
    node.hidden = !balance;
    node.onclick = () => act(balance?.action);
    setText(label, balance?.label);
    setText(note, balance?.note);
    // While a new figure is worked out the bar stays where it was, in grey.
    node.classList.toggle("stale", balance?.share === undefined);
    if (!balance || balance.share !== undefined) share.style.width = `${100 * (balance?.share ?? 0.5)}%`;
  };
  return { node, draw };
}
