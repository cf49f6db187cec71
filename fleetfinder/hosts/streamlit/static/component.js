// Joins the page's scripts to Streamlit. It imports nothing, since the two are served from different folders.
//
// loader.js imports this file and the page's main.js. For each reply and each change of theme it returns
// `show(component, main)`, where `component.data` holds:
//
//   reply     what `Connection.reply` gave, for a panel to play on; or else
//   sections  a list of `Section`, for a page to read
//   plotly    the address of plotly.min.js, whole or relative to the page
//
// The panel's messages become the component's state value "message".

/** @typedef {typeof import("../../../page/static/main.js")} Main */
/**
 * @typedef {object} Component What Streamlit calls a component with.
 * @property {{reply?: Greeting | Reply, sections?: Section[], plotly: string}} data
 * @property {ShadowRoot} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/** @type {WeakMap<Element, ReturnType<Main["play"]>>} */
const panels = new WeakMap();
/** @type {WeakMap<Element, Component>} */
const latest = new WeakMap();

/** @param {Component} component @param {Main} main @returns {Promise<(() => void) | undefined>} How to close it. */
export default async function show(component, main) {
  const { reply, sections = [], plotly } = component.data;
  const root = /** @type {HTMLElement} */ (component.parentElement.querySelector("div div div"));
  main.chooseTheme(root, isDark(component.parentElement.host) ? "dark" : "light");
  if (!reply) {
    await main.read(root, sections, plotly);
    return undefined;
  }
  latest.set(root, component);
  /** @param {object} message */
  const send = (message) => latest.get(root)?.setStateValue("message", message);
  const opening = panels.get(root) ?? main.play(root, reply, send, plotly);
  panels.set(root, opening);
  const panel = await opening;
  panel.receive(reply);
  document.addEventListener("click", stayOnPage, true);
  return () => {
    document.removeEventListener("click", stayOnPage, true);
    panel.close();
  };
}

/** Streamlit does not name its theme, but light text means a dark one. @param {Element} node */
function isDark(node) {
  const [red = 0, green = 0, blue = 0] = (getComputedStyle(node).color.match(/[\d.]+/g) ?? []).map(Number);
  return red + green + blue > 3 * 128;
}

/** Streamlit would answer a press on the open tab by stripping the address. @param {MouseEvent} event */
function stayOnPage(event) {
  const isOpenTab = event.target instanceof Element && event.target.closest(".st-key-tab-open a");
  if (!isOpenTab || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
}
