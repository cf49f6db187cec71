// Draws the grid of squares and the labels around it.

import { add, element, setAttribute, setText } from "../dom.js";

export class BoardView {
  rows = 0;
  columns = 0;
  /** The room that the labels take, each way, in pixels. */
  rim = 0;
  /** @type {HTMLElement[]} */
  cells = [];
  /** What each square was last drawn from. @type {string[]} */
  drawn = [];
  /** @type {HTMLButtonElement[]} */
  labels = [];
  /** @type {Label[]} */
  labelled = [];

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    this.node = element("div", "board");
    this.node.setAttribute("role", "grid");
    this.node.setAttribute("aria-label", "Board");
  }

  /** @param {View} view */
  build(view) {
    const [label, ruler] = view.game === "bimaru" ? [26, 14] : [22, 0];
    const [rows, columns] = [view.side.length, view.top.length];
    Object.assign(this, { rows, columns, rim: label + ruler + 4, cells: [], drawn: [], labels: [] });
    const sizes = { rows, columns, label: `${label}px`, ruler: `${ruler}px` };
    for (const [name, size] of Object.entries(sizes)) this.node.style.setProperty(`--${name}`, String(size));
    this.node.replaceChildren();
    const head = part(this.node, "row", "row");
    part(head, "label corner", "presentation");
    for (let column = 0; column < columns; column++) this.addLabel(head, "columnheader");
    addRuler(head, "");
    for (let row = 0; row < rows; row++) {
      const line = part(this.node, "row", "row");
      this.addLabel(line, "rowheader");
      for (let column = 0; column < columns; column++) {
        const cell = part(line, "cell", "gridcell");
        cell.dataset.index = String(this.cells.length);
        cell.append(element("i", "piece"), element("span"));
        this.cells.push(cell);
      }
      addRuler(line, String(row + 1));
    }
    for (let column = 0; column <= columns; column++) addRuler(this.node, column ? String(column) : "");
  }

  /** @param {HTMLElement} parent @param {string} role */
  addLabel(parent, role) {
    const node = add(part(parent, `label ${role}`, role), "button");
    const place = this.labels.push(node) - 1;
    node.tabIndex = -1;
    node.onclick = () => this.act(this.labelled[place]?.action);
  }

  /** @param {View} view @param {Map<number, string>} marks Unanswered ones. @param {number | null} selected */
  draw(view, marks, selected) {
    if (this.rows !== view.side.length || this.columns !== view.top.length) this.build(view);
    this.labelled = [...view.top, ...view.side];
    this.labels.forEach((node, place) => {
      drawLabel(node, this.labelled[place] ?? { text: "" });
    });
    this.cells.forEach((cell, index) => {
      const [answered = {}, early, name] = [view.squares[index], marks.get(index), view.names[index] ?? ""];
      const isEarly = early !== undefined && early !== (answered.mark ?? "");
      const square = isEarly ? { mark: early, say: early } : answered;
      const from = JSON.stringify([square, name, index === selected, index === (selected ?? 0)]);
      if (from === this.drawn[index]) return;
      this.drawn[index] = from;
      drawSquare(cell, square, name);
      setAttribute(cell, "aria-selected", index === selected ? "true" : null);
      cell.tabIndex = index === (selected ?? 0) ? 0 : -1;
    });
  }

  /** The largest square, in pixels, with which the whole board fits. @param {{width: number, height: number}} room */
  fittingCell({ width, height }) {
    const fitting = Math.min((width - this.rim) / this.columns, (height - this.rim) / this.rows);
    return fitting < 20 ? Math.floor(2 * fitting) / 2 : Math.floor(fitting);
  }

  /** @param {number} pixels */
  setCell(pixels) {
    this.node.style.setProperty("--cell", `${pixels}px`);
  }

  /** @param {Cell[]} [cells] */
  pointAt(cells = []) {
    for (const node of this.node.querySelectorAll("[data-pointed]")) node.removeAttribute("data-pointed");
    for (const [row, column] of cells)
      this.cells[row * this.columns + column]?.setAttribute("data-pointed", "");
  }

  /** @param {number} index @returns {Cell} */
  cellAt(index) {
    return [Math.floor(index / this.columns), index % this.columns];
  }

  /** The square that an element is part of. @param {EventTarget | null} node */
  indexOf(node) {
    const cell = node instanceof Element ? node.closest(".cell") : null;
    return cell instanceof HTMLElement ? Number(cell.dataset.index) : null;
  }

  /** @param {number} x @param {number} y */
  indexAt(x, y) {
    return this.indexOf(/** @type {ShadowRoot} */ (this.node.getRootNode()).elementFromPoint(x, y));
  }
}

/** @param {HTMLElement} parent @param {string} className @param {string} role */
function part(parent, className, role) {
  const node = add(parent, "div", className);
  node.setAttribute("role", role);
  return node;
}

/**
 * Where the labels are totals, small numbers on the far edges help to find a square such as R2C3.
 * @param {HTMLElement} parent
 * @param {string} number
 */
function addRuler(parent, number) {
  add(parent, "div", "ruler", number).setAttribute("aria-hidden", "true");
}

/** @param {HTMLButtonElement} node @param {Label} label */
function drawLabel(node, label) {
  node.disabled = !label.action;
  setAttribute(node, "class", label.style);
  setAttribute(node, "aria-label", label.say);
  setText(node, label.text);
}

/** @param {HTMLElement} cell @param {Square} square @param {string} name */
function drawSquare(cell, square, name) {
  setAttribute(cell, "class", `cell ${square.style ?? ""}`);
  setAttribute(cell, "data-mark", square.mark ?? "");
  setAttribute(cell, "data-shape", square.shape);
  setAttribute(cell, "data-digits", (square.text ?? "").length > 2 ? "many" : null);
  setAttribute(cell, "aria-label", square.say ? `${name}, ${square.say}` : name);
  if (cell.lastChild) setText(cell.lastChild, square.text);
}
