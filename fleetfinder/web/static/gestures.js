// Turns the pointer and the keyboard into events for the server.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const DRAG_STEP_PX = 6;
const IDLE_FOCUS = 'body, [data-testid="stMain"], .st-key-tabs a';

class Gestures {
  constructor(panel) {
    this.panel = panel;
    const board = panel.board.node;
    board.onpointerdown = (event) => this.down(event);
    board.onpointermove = (event) => this.move(event);
    board.onpointerup = (event) => this.up(event);
    board.onpointercancel = () => (this.stroke = null);
    board.onclick = (event) => this.click(event);
    board.oncontextmenu = (event) => this.rightClick(event);
    this.onKey = (event) => this.key(event);
  }

  get view() {
    return this.panel.line.view;
  }

  indexOf(event) {
    const cell = event.target.closest(".cell");
    return cell && this.view ? Number(cell.dataset.index) : null;
  }

  markAt(index) {
    return this.panel.board.cells[index].dataset.mark;
  }

  isOpen(index) {
    return Boolean(this.view.cycle) && !this.view.squares[index].locked;
  }

  paint(action, cell, mark) {
    this.panel.post({ do: action, cell, value: mark, paints: mark, selects: true });
    return mark;
  }

  tap(index) {
    if (!this.isOpen(index)) return this.panel.post({ do: "touch", cell: index, selects: true });
    const cycle = this.view.cycle;
    return this.paint("tap", index, cycle[(cycle.indexOf(this.markAt(index)) + 1) % cycle.length]);
  }

  // A finger that may be starting to scroll marks nothing until it lifts.
  down(event) {
    const index = this.indexOf(event);
    this.finger = event.pointerType === "touch";
    this.pointerSeen = index !== null;
    if (index === null || event.button !== 0 || (event.ctrlKey && !this.finger)) return;
    this.stroke = { index, x: event.clientX, y: event.clientY, seen: new Set([index]) };
    this.stroke.waits = this.finger && !this.panel.board.node.classList.contains("paintable");
    if (!this.stroke.waits) this.stroke.mark = this.tap(index);
  }

  move(event) {
    const stroke = this.stroke;
    if (stroke?.mark === undefined || !this.view.drags) return;
    if (!event.buttons) return void (this.stroke = null);
    const [dx, dy] = [event.clientX - stroke.x, event.clientY - stroke.y];
    const steps = Math.ceil(Math.hypot(dx, dy) / DRAG_STEP_PX);
    for (let step = 1; step <= steps; step++) {
      const index = this.panel.board.indexAt(stroke.x + (dx * step) / steps, stroke.y + (dy * step) / steps);
      if (index === null || stroke.seen.has(index)) continue;
      stroke.seen.add(index);
      // A stroke paints blank squares only, or erases, so it never spoils the marks it crosses.
      if (this.isOpen(index) && !stroke.mark !== !this.markAt(index)) this.paint("drag", index, stroke.mark);
    }
    Object.assign(stroke, { x: event.clientX, y: event.clientY });
  }

  up() {
    if (this.stroke?.waits) this.tap(this.stroke.index);
    this.stroke = null;
  }

  // Screen readers send a click with no pointer before it.
  click(event) {
    const index = this.indexOf(event);
    if (index !== null && !this.pointerSeen) this.tap(index);
    this.pointerSeen = false;
  }

  rightClick(event) {
    const index = this.indexOf(event);
    if (index === null) return;
    event.preventDefault();
    const alreadyMarked = this.finger && !this.stroke?.waits;
    this.pointerSeen = false;
    if (alreadyMarked || !this.view.right_click || !this.isOpen(index)) return;
    this.stroke = null;
    this.paint("put", index, this.markAt(index) === this.view.right_click ? "" : this.view.right_click);
  }

  key(event) {
    const path = event.composedPath();
    const target = path[0];
    const ours = path.includes(this.panel.root) ? !target.matches("select") : target.matches(IDLE_FOCUS);
    if (!ours || !this.view || event.altKey) return;
    const control = event.ctrlKey || event.metaKey;
    const plain = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const name = control ? `ctrl+${event.shiftKey && plain === "z" ? "y" : plain}` : plain;
    const presses = name === "Enter" || name === " ";
    if (presses && target.matches("button, a")) return;
    if (this.view.keys?.[name]) this.panel.act(this.view.keys[name]);
    else if (name in ARROWS) this.arrow(...ARROWS[name]);
    else if (presses && target.matches(".cell")) this.tap(Number(target.dataset.index));
    else return;
    event.preventDefault();
  }

  arrow(down, across) {
    const { cells, columns } = this.panel.board;
    const from = this.panel.line.outlook().selected;
    const clamp = (value, count) => Math.min(Math.max(value, 0), count - 1);
    const row = clamp(Math.floor(from / columns) + down, cells.length / columns);
    const index = from === null ? 0 : row * columns + clamp((from % columns) + across, columns);
    this.panel.post({ do: "select", cell: index, selects: true });
    cells[index].focus();
  }
}
