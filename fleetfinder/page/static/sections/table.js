// A table. It shows on which sides it goes on, and a row with an action can be pressed.

import { add, Children, element, setAttribute, setText } from "../dom.js";
import { addEdges } from "../edges.js";

export class TableView {
  /** The place of the row that the board shows; -1 for none. @type {number | undefined} */
  current;

  /** @param {Act} act */
  constructor(act) {
    this.node = element("div", "table");
    this.scroller = add(this.node, "div", "scroller");
    const table = add(this.scroller, "table");
    /** @type {Children<string>} */
    this.headings = new Children(add(add(table, "thead"), "tr"), () => cellView("th"));
    /** @type {Children<Row>} */
    this.rows = new Children(add(table, "tbody"), () => rowView(act));
    addEdges(this.node, this.scroller);
  }

  /** @param {Table} table */
  draw({ headings, rows }) {
    const current = rows.findIndex((row) => row.current);
    this.headings.draw(headings);
    this.rows.draw(rows);
    // The keyboard scrolls it by its rows, if they can be pressed.
    setAttribute(this.scroller, "tabindex", rows.some((row) => row.action) ? null : 0);
    if (this.current !== undefined && current !== this.current) {
      queueMicrotask(() => this.rows.parts[current]?.node.scrollIntoView({ block: "nearest" }));
    }
    this.current = current;
  }
}

/** @param {"th" | "td"} tag */
function cellView(tag) {
  const node = element(tag);
  return { node, draw: (/** @type {string} */ text) => setText(node, text) };
}

/** The first cell of a row that can be pressed is a button, for the keyboard. @param {Act} act */
function rowView(act) {
  const node = element("tr");
  const first = add(node, "td");
  const [plain, button] = [add(first, "span"), add(first, "button")];
  /** @type {Children<string>} */
  const rest = new Children(node, () => cellView("td"));
  /** @param {Row} row */
  const draw = ({ cells, action, current }) => {
    node.onclick = () => act(action);
    node.classList.toggle("pressable", Boolean(action));
    setAttribute(node, "aria-current", current);
    button.hidden = !action;
    setText(button, action && cells[0]);
    setText(plain, action ? "" : cells[0]);
    rest.draw(cells.slice(1));
  };
  return { node, draw };
}
