// What the site says of itself: how far it has started, or why it cannot.

import { saveFile } from "../../../page/static/controls/files.js";
import { exportAll } from "../../../page/static/store/backup.js";
import { Store } from "../../../page/static/store/store.js";
import { storage } from "./last-board.js";

const TOAST_MS = 4000;
/** How full the bar is once these have arrived. The rest is Python's own start. */
const STAGES = { scripts: 0.1, packs: 0.85 };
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

/** @param {string} words @param {"" | "downloading" | "toast"} style */
function say(words, style) {
  clearTimeout(toastTimer);
  Object.assign(part("status"), { hidden: false, className: style });
  part("doing").textContent = words;
}

/** The bar moves by stages: one that moved by itself would take processor time from the start. */
export function showStarting() {
  say("Starting…", "");
  part("progress").setAttribute("value", String(STAGES.scripts));
}

/**
 * It is shown only while the page on show waits for it.
 * @param {number} done In bytes.
 * @param {number} total
 * @param {boolean} isSlow Otherwise it comes from the device, and is not worth a word.
 */
export function showDownload(done, total, isSlow) {
  if (part("status").hidden || part("status").classList.contains("toast")) return;
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  const words = `Downloading, just this once: ${megabytes(done)} of ${megabytes(total)} MB`;
  if (isSlow && done < total) say(words, "downloading");
  else say("Starting…", "");
  const share = STAGES.scripts + ((STAGES.packs - STAGES.scripts) * done) / total;
  part("progress").setAttribute("value", String(share));
}

export function hideProgress() {
  if (!part("status").classList.contains("toast")) part("status").hidden = true;
}

/** @param {string} words */
export function toast(words) {
  if (!part("status").hidden) return;
  say(words, "toast");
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
  const store = new Store(storage(), null);
  part("rescue").hidden = store.entries().every(({ summary }) => summary.blank);
  part("export").onclick = () =>
    saveFile("fleetfinder.json", new Blob([exportAll(store)], { type: "application/json" }));
}
