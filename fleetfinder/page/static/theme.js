// The styles of a root, and whether it is light or dark.

import { element } from "./dom.js";

const SHEETS = "theme base controls notice fleet layouts drawer sections forms board marks outlines sides";

const styles = Promise.all(
  SHEETS.split(" ").map(async (name) => (await fetch(new URL(`styles/${name}.css`, import.meta.url))).text()),
);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {WeakMap<HTMLElement, "light" | "dark">} */
const chosen = new WeakMap();

/** Until the host chooses, a root follows the device. @param {HTMLElement} root @param {"light" | "dark"} theme */
export function chooseTheme(root, theme) {
  chosen.set(root, theme);
  showTheme(root);
}

/** @param {HTMLElement} root */
function showTheme(root) {
  root.dataset.theme = chosen.get(root) ?? (prefersDark.matches ? "dark" : "light");
}

/** @param {HTMLElement} root */
export async function addStyles(root) {
  root.before(element("style", "", (await styles).join("\n")));
  showTheme(root);
  if (!chosen.has(root)) prefersDark.addEventListener("change", () => showTheme(root));
}
