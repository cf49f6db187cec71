// Puts the page that the address names on the stage. Changing tabs loads nothing anew, so Python stays up.

import { play, read } from "../../../page/static/main.js";
import { fetchJson } from "./downloads.js";
import { Engine } from "./engine.js";
import { keepLastBoard, lastBoard } from "./last-board.js";
import { askToKeepStorage, goOffline } from "./offline.js";
import { inRelease, release, root } from "./release.js";
import { hideProgress, showFailure, showStarting } from "./status.js";

const PLOTLY = root + release.packs.plotly?.address;

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const engine = new Engine();

/** @type {Route | undefined} */
let current;
/** Aborted when its page leaves the stage. */
let visit = new AbortController();

/** @param {string} address */
function routeAt(address) {
  const bare = (/** @type {string} */ whole) => new URL(whole).pathname.replace(/\/(index\.html)?$/, "");
  return release.routes.find(({ path }) => bare(root + path) === bare(address));
}

/** @param {string} page @param {boolean} isHelp */
function addressOf(page, isHelp) {
  return root + release.routes.find((route) => route.page === page && route.isHelp === isHelp)?.path;
}

/** @param {string} address */
function goTo(address) {
  if (routeAt(address) === current) return;
  history.pushState(null, "", address);
  show();
}

function show() {
  const route = routeAt(location.href);
  if (!route || route === current) return;
  current = route;
  visit.abort();
  visit = new AbortController();
  document.title = `${route.title} · Fleetfinder`;
  document.body.classList.toggle("help", route.isHelp);
  document.getElementById("back")?.setAttribute("href", addressOf(route.page, false));
  for (const tab of document.querySelectorAll("nav a")) {
    const isOpen = tab.getAttribute("data-page") === route.page;
    tab.setAttribute("aria-current", isOpen ? "page" : "false");
  }
  const holder = document.createElement("div");
  const element = holder.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
  stage.replaceChildren(holder);
  scrollTo(0, 0);
  (route.isHelp ? showHelp : showPanel)(route, element, visit.signal).catch(showFailure);
}

/** @param {Route} route @param {HTMLElement} element */
async function showHelp({ page }, element) {
  hideProgress();
  await read(element, await fetchJson(inRelease(`${page}-help.json`)), PLOTLY);
  goOffline();
}

/** @param {Route} route @param {HTMLElement} element @param {AbortSignal} signal */
async function showPanel({ page, parameter }, element, signal) {
  if (!engine.hasAnswered(page)) showStarting();
  else hideProgress();
  const opening = fetchJson(inRelease(`${page}-opening.json`));
  const panel = await play(element, { page, parameter }, (message) => engine.send(page, message), PLOTLY);
  panel.preview(lastBoard(page), await opening);
  if (signal.aborted) return panel.close();
  signal.onabort = () => {
    engine.leave();
    panel.close();
  };
  engine.open(page, ({ reply, wantsHelp }) => {
    panel.receive(reply);
    if (!("view" in reply)) return;
    hideProgress();
    keepLastBoard(reply);
    goOffline();
    if (!reply.entry.summary.blank) askToKeepStorage();
    if (wantsHelp) goTo(addressOf(page, true));
  });
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !routeAt(link.href) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(link.href);
});
addEventListener("popstate", show);
show();
