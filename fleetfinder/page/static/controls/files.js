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

/** @param {Blob} file @returns {Promise<string>} */
export async function base64(file) {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return String(reader.result).split(",")[1] ?? "";
}

/** @param {Download} download */
export function saveDownload({ name, type, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  saveFile(name, new Blob([bytes], { type }));
}

/** @param {string} name @param {Blob} file */
export function saveFile(name, file) {
  const link = element("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
