// A Copy button. The clipboard's own interface is missing over plain http and refused inside an iframe, so
// the older command is tried next, and last of all the text is shown selected, to be copied by hand.

import { add, addButton, setText } from "../dom.js";

const THANKS_MS = 2000;

/**
 * @param {HTMLElement} parent
 * @param {{label: string, done: string, name: string}} words The name is of what is copied.
 * @param {() => string} text
 */
export function addCopyButton(parent, { label, done, name }, text) {
  const field = add(parent, "textarea", "by-hand");
  Object.assign(field, { hidden: true, readOnly: true });
  field.setAttribute("aria-label", name);
  field.onblur = () => {
    field.hidden = true;
  };
  const button = addButton(parent, "copy", label, async () => {
    field.value = text();
    const isCopied = (await copyByClipboard(field.value)) || copyBySelection(field);
    if (isCopied) button.focus();
    setText(button, isCopied ? done : "Copy this");
    setTimeout(() => setText(button, label), THANKS_MS);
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

/** @param {HTMLTextAreaElement} field */
function copyBySelection(field) {
  field.hidden = false;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}
