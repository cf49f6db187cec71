// A page to read: sections, with no board to play on and nothing to send.

import { Drafts } from "./sections/drafts.js";
import { addSections } from "./sections/section.js";
import { addStyles } from "./theme.js";

/** @type {WeakMap<HTMLElement, Promise<ReturnType<typeof addSections>>>} */
const pages = new WeakMap();

/**
 * It may be called again with the same root, to show something else there.
 * @param {HTMLElement} root
 * @param {Section[]} sections
 * @param {string} [plotly] The address of plotly.min.js, if there is a chart.
 */
export async function read(root, sections, plotly = "") {
  const page = pages.get(root) ?? open(root, plotly);
  pages.set(root, page);
  (await page).draw(sections);
}

/** @param {HTMLElement} root @param {string} plotly */
async function open(root, plotly) {
  await addStyles(root);
  root.classList.add("reading");
  const drafts = new Drafts(null, "");
  return addSections(root, { act: () => false, pointAt() {}, afterChoice() {}, drafts, plotly });
}
