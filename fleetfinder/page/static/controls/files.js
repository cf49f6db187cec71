// Choosing a file, and saving one.

import { element } from "../dom.js";

const KEEP_ADDRESS_MS = 60_000;

/** @param {string} accept @param {(file: File) => void} take */
export function chooseFile(accept, take) {
  const input = element("input");
  Object.assign(input, { type: "file", accept, hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    const file = input.files?.[0];
    input.remove();
    if (file) take(file);
  };
  document.body.appendChild(input).click(); // Safari drops the choice of an input that is not on the page.
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const link = element("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
