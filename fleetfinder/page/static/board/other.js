// The second board of a two-sided game.
//
// Where there is room it stands beside the first, and a click acts on it. The two trade roles and keep their
// places. Elsewhere it is small, in the dock, and a tap swaps them.

import { add, element, setAttribute, setText } from "../dom.js";
import { BoardView } from "./board.js";

const SMALL_PX = 90;
const LARGEST_PX = 68;

export class OtherBoard {
  /** @type {View | undefined} */
  view;
  isPaired = false;
  isPressed = false;

  /** @param {import("../panel.js").Panel} panel */
  constructor(panel) {
    this.panel = panel;
    this.node = element("div", "other");
    this.caption = add(this.node, "button", "caption");
    this.title = add(this.caption, "strong");
    this.note = add(this.caption, "span");
    this.board = new BoardView(() => false);
    this.node.append(this.board.node);
    this.node.onclick = (event) => this.click(event);
    // The first board acts as the mouse goes down, so the click that follows may find this one in its place.
    panel.root.addEventListener("pointerdown", (event) => {
      this.isPressed = event.composedPath().includes(this.node);
    });
  }

  /** @param {MouseEvent} event */
  click({ target, detail }) {
    if (detail && !this.isPressed) return;
    const index = this.isPaired ? this.board.indexOf(target) : null;
    const touch = index === null ? { do: "turn-to" } : { do: "touch", cell: this.board.cellAt(index) };
    this.panel.session.post({ ...touch, board: this.view?.board });
  }

  /** @param {View} first */
  draw({ other, board }) {
    const { root, zoom } = this.panel;
    const isSwapped = other && this.view && other.board !== this.view.board;
    if (isSwapped && !this.isPaired) for (const part of [zoom.node, this.node]) this.panel.holdStill(part);
    this.view = other;
    this.node.hidden = !other;
    setAttribute(root, "data-board", board);
    if (!other) return;
    setText(this.title, other.headline);
    setText(this.note, other.detail);
    setAttribute(this.caption, "aria-label", `Turn to ${other.headline}: ${other.detail}`);
    setAttribute(this.board.node, "aria-label", other.headline);
    this.board.draw(other, new Map(), null);
    for (const cell of this.board.cells) cell.removeAttribute("tabindex");
  }

  /** @param {View} first @param {{width: number, height: number} | null} room Null makes it small. */
  place(first, room) {
    const { root, controls } = this.panel;
    const { board, node } = this;
    this.isPaired = room !== null;
    const sides = first.stands_left ? "left" : "right";
    setAttribute(root, "data-boards", first.other && (room ? sides : "small"));
    setAttribute(board.node, "aria-hidden", room ? null : true);
    if (room && node.parentNode !== root) controls.dock.before(node);
    if (!room && node.parentNode !== controls.dock) controls.fleet.node.after(node);
    if (!first.other) return;
    const small = Math.floor((2 * SMALL_PX) / Math.max(board.rows, board.columns)) / 2;
    board.setCell(room ? Math.min(board.fittingCell(room), LARGEST_PX) : small);
  }
}
