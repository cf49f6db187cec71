// "Copy link". The clipboard's own interface is missing over plain http and refused inside an iframe, so
// the older command is tried next, and last of all the link is shown selected, to be copied by hand.

import { add, addButton, setText } from "../dom.js";
import { addressToShare } from "../link/address.js";

const LABEL = "Copy link";
const THANKS_MS = 2000;

/** @param {HTMLElement} parent @param {import("../link/session.js").Session} session */
export function addCopyButton(parent, session) {
  const field = add(parent, "input", "link");
  Object.assign(field, { hidden: true, readOnly: true });
  field.setAttribute("aria-label", "The link to this board");
  field.onblur = () => {
    field.hidden = true;
  };
  const button = addButton(parent, "copy", LABEL, async () => {
    field.value = addressToShare(session.parameter, session.reply?.entry.link ?? "");
    const isCopied = (await copyByClipboard(field.value)) || copyBySelection(field);
    if (isCopied) button.focus();
    setText(button, isCopied ? "Link copied" : "Copy this link");
    setTimeout(() => setText(button, LABEL), THANKS_MS);
  });
  button.setAttribute("aria-live", "polite");
}

/** @param {string} text */
async function copyByClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {HTMLInputElement} field */
function copyBySelection(field) {
  field.hidden = false;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}
