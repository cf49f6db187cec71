// What the site says of itself: how far it has started, or why it cannot.

import { saveFile } from "../../../page/static/controls/files.js";
import { exportAll } from "../../../page/static/store/backup.js";
import { Store } from "../../../page/static/store/store.js";

const TOAST_MS = 4000;
const CAUSES = {
  old: [
    "This browser is too old",
    "Fleetfinder runs inside the browser, and this one lacks something that it needs. " +
      "Update the browser, or on an iPhone the system, or use the app from a laptop.",
  ],
  download: [
    "The download did not finish",
    "Fleetfinder needs a connection for its first visit. Check yours, and try again.",
  ],
  other: [
    "Fleetfinder could not start",
    "Close other tabs, in case memory is short, and try again. If that fails too, try another browser.",
  ],
};

/** A failure whose cause is known. */
export class StartError extends Error {
  /** @param {keyof typeof CAUSES} kind @param {unknown} detail */
  constructor(kind, detail) {
    super(detail instanceof Error ? detail.message : String(detail));
    this.kind = kind;
  }
}

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/** @param {string} words @param {number} [share] Of a download. */
export function showProgress(words, share) {
  clearTimeout(toastTimer);
  part("status").hidden = false;
  part("status").classList.remove("toast");
  part("status").classList.toggle("downloading", share !== undefined);
  part("doing").textContent = words;
  if (share === undefined) part("progress").removeAttribute("value");
  else part("progress").setAttribute("value", String(share));
}

export function hideProgress() {
  if (!part("status").classList.contains("toast")) part("status").hidden = true;
}

/** @param {string} words */
export function toast(words) {
  if (!part("status").hidden) return;
  showProgress(words);
  part("status").classList.add("toast");
  toastTimer = setTimeout(() => Object.assign(part("status"), { hidden: true }), TOAST_MS);
}

/** @param {unknown} error */
export function showFailure(error) {
  console.error(error);
  if (!part("failure").hidden) return;
  const isOld = error instanceof SyntaxError;
  const [title = "", text = ""] = CAUSES[error instanceof StartError ? error.kind : isOld ? "old" : "other"];
  const detail = error instanceof Error ? error.message : String(error);
  part("cause").textContent = title;
  part("advice").textContent = text;
  part("detail").textContent = detail.trim().split("\n").pop() ?? "";
  part("retry").onclick = () => location.reload();
  part("status").hidden = true;
  part("failure").hidden = false;
  part("stage").setAttribute("inert", "");
  offerExport();
}

function offerExport() {
  const store = new Store(localStorage, null);
  part("rescue").hidden = store.entries().every(({ summary }) => summary.blank);
  part("export").onclick = () =>
    saveFile("fleetfinder.json", new Blob([exportAll(store)], { type: "application/json" }));
}
