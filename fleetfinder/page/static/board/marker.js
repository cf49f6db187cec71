// What a tap, a right click and a stroke do to the squares.

export class Marker {
  /**
   * @param {import("./board.js").BoardView} board
   * @param {import("../link/session.js").Session} session
   * @param {() => void} refuse Called for a tap on a view that asks for no squares.
   */
  constructor(board, session, refuse) {
    this.refuse = refuse;
    this.board = board;
    this.session = session;
  }

  get view() {
    return this.session.reply?.view;
  }

  /** @param {number} index */
  markAt(index) {
    return this.board.cells[index]?.dataset.mark ?? "";
  }

  /** @param {number} index */
  isOpen(index) {
    return Boolean(this.view?.cycle) && !this.view?.squares[index]?.locked;
  }

  /** @param {string} action @param {number} index @param {string} mark */
  paint(action, index, mark) {
    this.session.post({
      do: action,
      cell: this.board.cellAt(index),
      args: { mark },
      paints: mark,
      selects: true,
    });
    return mark;
  }

  /** @param {string} action @param {number} index */
  choose(action, index) {
    const cell = this.board.cellAt(index);
    const tap = (action === "touch" || this.view?.viewing) && this.view?.tap;
    if (tap) this.session.post({ ...tap, cell, selects: true });
    else if (!this.view?.viewing) this.session.post({ do: action, cell, selects: true });
    else if (!this.view.picking) this.refuse();
    else if (action === "touch" && !this.view.squares[index]?.locked) this.session.post({ do: "pick", cell });
  }

  /** @param {number} index @returns {string} The mark that a stroke from here goes on with. */
  tap(index) {
    const cycle = this.view?.cycle ?? [];
    if (this.isOpen(index)) {
      return this.paint("tap", index, cycle[(cycle.indexOf(this.markAt(index)) + 1) % cycle.length] ?? "");
    }
    this.choose("touch", index);
    return cycle[1] ?? "";
  }

  /** A right click or a long press. @param {number} index @returns {string | undefined} As `tap` does. */
  secondTap(index) {
    const mark = this.view?.right_click;
    if (!mark || !this.isOpen(index)) return this.view?.drags ? mark : undefined;
    return this.paint("put", index, this.markAt(index) === mark ? "" : mark);
  }

  /** A stroke paints blank squares only, or erases, so it never spoils marks. @param {number} index @param {string} mark */
  cross(index, mark) {
    if (this.view?.drags && this.isOpen(index) && !mark !== !this.markAt(index))
      this.paint("drag", index, mark);
  }
}
