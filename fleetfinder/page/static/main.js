// The component: a panel to play on, or a board to look at.

import { BoardView } from "./board/board.js";
import { addFleet } from "./controls/fleet.js";
import { element } from "./dom.js";
import { nameForHomeScreen } from "./home-screen/tags.js";
import { sessionFor } from "./link/session.js";
import { Panel } from "./panel.js";

const SHEETS = "theme base controls notice fleet layouts drawer board marks outlines".split(" ");
const PICTURE_PX = 250;

const styles = Promise.all(
  SHEETS.map(async (name) => (await fetch(new URL(`styles/${name}.css`, import.meta.url))).text()),
);

/** @type {WeakMap<Element, Panel>} */
const panels = new WeakMap();

nameForHomeScreen();

/** Streamlit calls this for each reply and for a change of theme. @param {Component} component */
export default async function ({ data, parentElement, setStateValue }) {
  const css = (await styles).join("\n");
  const root = /** @type {HTMLElement} */ (parentElement.querySelector("div div div"));
  if (!root.classList.contains("panel")) root.before(element("style", "", css));
  root.classList.add("panel");
  root.dataset.theme = isDark(root) ? "dark" : "light";
  if (data.picture) drawPicture(root, data.picture);
  if (!data.reply) return undefined;
  const session = sessionFor(data.reply);
  const panel = panels.get(root) ?? new Panel(root, session);
  panels.set(root, panel);
  session.attach(panel, (message) => setStateValue("message", message));
  session.receive(data.reply);
  return () => panel.close();
}

/** Light text means a dark theme. @param {HTMLElement} root */
function isDark(root) {
  const [red = 0, green = 0, blue = 0] = (getComputedStyle(root).color.match(/[\d.]+/g) ?? []).map(Number);
  return red + green + blue > 3 * 128;
}

/** @param {HTMLElement} root @param {View} view */
function drawPicture(root, view) {
  const board = new BoardView(() => false);
  root.classList.add("picture");
  root.dataset.game = view.game;
  root.replaceChildren(board.node);
  board.draw(view, new Map(), null);
  if (view.fleet?.length) addFleet(root, () => false).draw(view.fleet);
  const width = Math.min(root.clientWidth || PICTURE_PX, 2 * PICTURE_PX);
  const fitting = (/** @type {number} */ height) => board.fittingCell({ width, height });
  board.setCell(Math.min(Math.max(fitting(PICTURE_PX), 22), fitting(Number.POSITIVE_INFINITY), 68));
}
