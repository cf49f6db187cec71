// The sections of a drawer, or of a page to read. A section holds only the parts that it has.

import { BoardView } from "../board/board.js";
import { addButtons } from "../controls/buttons.js";
import { addCopyButton } from "../controls/copy.js";
import { addFleet } from "../controls/fleet.js";
import { add, Children, element, setAttribute, setText } from "../dom.js";
import { ChartView } from "./chart.js";
import { FormView } from "./form.js";
import { TableView } from "./table.js";

const PICTURE_PX = 250;
const PICTURE_CELL_PX = { least: 22, most: 48 };
const PARTS = /** @type {const} */ ([
  "text",
  "picture",
  "quote",
  "form",
  "progress",
  "buttons",
  "chart",
  "table",
]);

/**
 * @typedef {object} Surroundings What a section needs of the page that it is on.
 * @property {Act} act
 * @property {(cells?: Cell[]) => void} pointAt
 * @property {() => void} afterChoice Called when what was pressed is best seen on the board.
 * @property {import("./drafts.js").Drafts} drafts
 * @property {string} plotly
 */

/** @param {HTMLElement} parent @param {Surroundings} around @returns {Children<Section>} */
export function addSections(parent, around) {
  return new Children(
    add(parent, "div", "sections"),
    (section) => new SectionView(section, around),
    // A form keeps the focus, and a folded section stays open, when others come and go above it.
    ({ form, style, title }) => `${form?.action.do} ${style === "folded" && title}`,
  );
}

class SectionView {
  /** @param {Section} section @param {Surroundings} around */
  constructor(section, around) {
    const isFolded = section.style === "folded";
    this.section = section;
    this.around = around;
    this.node = element(isFolded ? "details" : "div", "section");
    this.heading = add(this.node, isFolded ? "summary" : "h3");
    /** @type {Children<(typeof PARTS)[number]>} */
    this.parts = new Children(
      add(this.node, "div", "parts"),
      (name) => this.partView(name),
      (name) => name,
    );
  }

  /** @param {Section} section */
  draw(section) {
    this.section = section;
    setAttribute(this.node, "data-style", section.style);
    setAttribute(this.node, "role", section.style === "alarm" ? "alert" : null);
    setAttribute(this.heading, "aria-level", section.style === "chapter" ? 2 : null);
    setText(this.heading, section.title);
    this.parts.draw(PARTS.filter((name) => section[name]));
  }

  /** @param {(typeof PARTS)[number]} name */
  partView(name) {
    const { around, choose } = this;
    /** @type {{node: HTMLElement, draw(part: any, section: Section): void}} */
    const view = {
      text: textView,
      picture: pictureView,
      quote: quoteView,
      form: () => new FormView(around),
      progress: progressView,
      buttons: () => buttonsView({ act: choose, pointAt: around.pointAt }),
      chart: () => new ChartView(around.plotly, choose),
      table: () => new TableView(choose),
    }[name]();
    return { node: view.node, draw: () => view.draw(this.section[name], this.section) };
  }

  /** @type {Act} */
  choose = (action) => {
    const { buttons = [], stays, columns } = this.section;
    const isSwitch = buttons.some((button) => button.action === action && button.pressed !== undefined);
    // The action goes first, since one that is sent `once` is dropped behind any other.
    const isTaken = this.around.act(action);
    if (isTaken && !(stays || columns || isSwitch || action?.do === "drawer")) this.around.afterChoice();
    return isTaken;
  };
}

function textView() {
  /** @type {Children<string>} */
  const lines = new Children(element("div", "prose"), lineView);
  return { node: lines.node, draw: (/** @type {string} */ text) => lines.draw(text.trimEnd().split("\n")) };
}

/** An item of a list goes on under its first word, clear of its bullet. */
function lineView() {
  const node = element("p");
  /** @param {string} line */
  const draw = (line) => {
    const bullet = /^ *[-•] /.exec(line)?.[0] ?? "";
    node.style.setProperty("--hanging", `${bullet.length / 4}em`);
    setText(node, line);
  };
  return { node, draw };
}

function pictureView() {
  const node = element("div", "panel picture");
  const board = new BoardView(() => false);
  node.append(board.node);
  const fleet = addFleet(node, () => false);
  /** @param {View} view */
  const draw = (view) => {
    node.dataset.game = view.game;
    board.draw(view, new Map(), null);
    for (const cell of board.cells) cell.removeAttribute("tabindex");
    fleet.draw(view.fleet);
    const fitting = board.fittingCell({ width: PICTURE_PX, height: PICTURE_PX });
    const cell = Math.min(Math.max(fitting, PICTURE_CELL_PX.least), PICTURE_CELL_PX.most);
    board.node.style.setProperty("--cell", `min(${cell}px, (100cqw - ${board.rim}px) / ${board.columns})`);
  };
  return { node, draw };
}

function quoteView() {
  const node = element("div", "quote");
  const quoted = add(node, "pre");
  addCopyButton(
    node,
    { label: "Copy", done: "Copied", name: "Text to copy" },
    () => quoted.textContent ?? "",
  );
  /** @param {string} text */
  const draw = (text) => {
    setText(quoted, text);
    quoted.classList.toggle("lines", text.trim().includes("\n"));
  };
  return { node, draw };
}

function progressView() {
  const node = element("label", "waiting");
  const [words, bar] = [add(node, "span"), add(node, "progress")];
  /** @param {Progress} progress */
  const draw = ({ label, share }) => {
    setText(words, label);
    setAttribute(bar, "value", share);
  };
  return { node, draw };
}

/** @param {import("../controls/buttons.js").Hands} hands */
function buttonsView(hands) {
  const row = addButtons(element("div"), "", hands);
  /** @param {Button[]} buttons @param {Section} section */
  const draw = (buttons, { columns = 0 }) => {
    setAttribute(row.node, "class", columns ? "squares" : "items");
    row.node.style.setProperty("--across", String(columns));
    row.draw(buttons);
  };
  return { node: row.node, draw };
}
