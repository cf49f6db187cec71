// The window onto the board. A board is shown whole if its squares are then big enough to hit; a larger
// one is zoomed and panned, and the window's edges show on which sides it goes on.

import { add, addButton, element, setAttribute } from "../dom.js";
import { addEdges } from "../edges.js";

const LARGEST_PX = 68;
/** With smaller squares than these the zoom buttons appear; the board opens zoomed in; a tap only zooms in. */
const COMFORTABLE_PX = 24;
const USABLE_PX = 15;
const TAPPABLE_PX = 12;
const OPENING_PX = 28;
const ZOOM_STEP = 1.45;
const WORTH_SEEING = [".changed", ".wrong", ".look, .shape, .shaded, .doubtful"];

export class Zoom {
  room = { width: 0, height: 0 };
  fitting = 0;
  cell = 0;
  /** The size of square that the player chose, 0 for the whole board, or null. @type {number | null} */
  chosen = null;
  size = "";
  sighted = "";
  /** Whether one finger paints, and does not pan, while the board is zoomed in. */
  fingerPaints = false;

  /** @param {import("./board.js").BoardView} board */
  constructor(board) {
    this.board = board;
    this.node = element("div", "stage");
    this.frame = add(this.node, "div", "frame");
    this.frame.append(board.node);
    this.showEdges = addEdges(this.node, this.frame);
    this.frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.tools = element("div", "zoom");
    this.brush = addButton(this.tools, "icon brush", "Paint by dragging", () => {
      this.fingerPaints = !this.fingerPaints;
      this.apply();
    });
    this.out = addButton(this.tools, "icon minus", "Zoom out", () => this.zoomTo(this.cell / ZOOM_STEP));
    this.in = addButton(this.tools, "icon plus", "Zoom in", () => this.zoomTo(this.cell * ZOOM_STEP));
  }

  get isZoomed() {
    return this.cell > this.fitting;
  }

  get isTooSmallToTap() {
    return this.cell < TAPPABLE_PX;
  }

  /** @param {{width: number, height: number}} room */
  fit(room) {
    const size = `${this.board.rows}x${this.board.columns}`;
    if (size !== this.size) Object.assign(this, { size, chosen: null, sighted: "", cell: 0 });
    else if (room.width === this.room.width && room.height === this.room.height) return;
    this.room = room;
    this.fitting = Math.max(Math.min(this.board.fittingCell(room), LARGEST_PX), 2);
    this.chosen ??= this.fitting < USABLE_PX ? OPENING_PX : 0;
    this.apply();
  }

  apply() {
    this.cell = Math.max(this.chosen ?? 0, this.fitting);
    this.board.setCell(this.cell);
    this.frame.style.maxWidth = `${this.room.width}px`;
    this.frame.style.maxHeight = `${this.room.height}px`;
    this.node.classList.toggle("zoomed", this.isZoomed);
    this.tools.hidden = !this.isZoomed && this.fitting >= COMFORTABLE_PX;
    this.brush.hidden = !this.isZoomed;
    this.out.disabled = !this.isZoomed;
    this.in.disabled = this.cell >= LARGEST_PX;
    setAttribute(this.brush, "aria-pressed", this.fingerPaints);
    this.showEdges();
  }

  /**
   * @param {number} pixels A square's new size.
   * @param {{x: number, y: number}} [point] What lies under this point of the screen stays there.
   */
  zoomTo(pixels, point) {
    const frame = this.frame.getBoundingClientRect();
    const { x, y } = point ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const origin = () => this.board.cells[0]?.getBoundingClientRect() ?? frame;
    const [across, down] = [(x - origin().x) / this.cell, (y - origin().y) / this.cell];
    this.chosen = pixels < this.fitting * 1.15 ? 0 : Math.min(pixels, LARGEST_PX);
    this.apply();
    this.pan(x - origin().x - across * this.cell, y - origin().y - down * this.cell);
  }

  /** @param {{x: number, y: number}} point */
  zoomInAt(point) {
    this.zoomTo(OPENING_PX, point);
  }

  /** Move the board by so many pixels. @param {number} across @param {number} down */
  pan(across, down) {
    this.frame.scrollBy(-across, -down);
    this.showEdges();
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl. @param {WheelEvent} event */
  wheel(event) {
    if (!event.ctrlKey || this.tools.hidden) return;
    event.preventDefault();
    this.zoomTo(this.cell * (event.deltaY < 0 ? 1.12 : 1 / 1.12), { x: event.clientX, y: event.clientY });
  }

  /** Bring what is newly pointed out, or else selected, to the middle if it is out of sight. @param {number | null} selected */
  keepInSight(selected) {
    if (!this.isZoomed) return;
    const found = WORTH_SEEING.map((styles) => this.board.node.querySelector(`.cell:is(${styles})`));
    const index = this.board.indexOf(found.find(Boolean) ?? null) ?? selected;
    const sight = `${index} ${found.findIndex(Boolean)}`;
    const square = index === null ? null : this.board.cells[index]?.getBoundingClientRect();
    if (sight === this.sighted) return;
    this.sighted = sight;
    if (!square) return;
    const frame = this.frame.getBoundingClientRect();
    const [x, y] = [square.x + square.width / 2 - frame.x, square.y + square.height / 2 - frame.y];
    // A square that the player has just touched may be half hidden, and the board must not jump then.
    const margin = found.some(Boolean) ? this.cell : -this.cell / 2;
    const isOut = (/** @type {number} */ at, /** @type {number} */ end) =>
      at < 22 + margin || at > end - margin;
    if (isOut(x, frame.width) || isOut(y, frame.height)) this.pan(frame.width / 2 - x, frame.height / 2 - y);
  }
}
