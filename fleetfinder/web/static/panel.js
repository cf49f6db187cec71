// The component: a board, the controls around it, and the line to the server.

const DRAWER_LOOK_MS = 100;
const DRAWER_LOOKS = 50;

function sizeFor(root, view) {
  root.style.setProperty("--rows", view.side.length);
  root.style.setProperty("--columns", view.top.length);
  setAttribute(root, "data-game", view.game);
}

class Panel {
  constructor(root, line) {
    Object.assign(this, { root, line });
    this.board = new BoardView((action) => this.act(action));
    this.controls = new Controls(root, this.board, (action) => this.act(action));
    this.gestures = new Gestures(this);
  }

  act(action) {
    if (!action) return;
    this.pressed = action.do;
    const cell = this.line.outlook().selected;
    const locked = cell !== null && this.line.view.squares[cell]?.locked;
    this.post({ ...action, cell, paints: locked ? null : action.paints });
  }

  post(event) {
    this.line.post(event);
    this.draw();
  }

  draw() {
    const view = this.line.view;
    this.root.classList.toggle("loading", !view);
    if (!view) return;
    const { marks, selected, wait } = this.line.outlook();
    const hadFocus = this.root.getRootNode().activeElement;
    sizeFor(this.root, view);
    this.board.draw(view, marks, selected);
    this.controls.draw(view, wait);
    if (hadFocus && (!hadFocus.isConnected || hadFocus.disabled)) {
      this.board.cells[selected ?? 0].focus({ preventScroll: true });
    }
    const settled = !this.line.queue.length;
    setAttribute(this.root, "aria-busy", !settled);
    setAttribute(this.root, "data-pending", Boolean(view.pending));
    if (settled) this.reveal(view);
  }

  // Bring a drawer that was just opened into view, and the board back after a choice made far below it.
  reveal(view) {
    const { recalls = 0, reveals = 0 } = view;
    if (recalls > this.recalls) this.page?.scrollTo({ top: 0, behavior: "smooth" });
    else if (reveals > this.reveals) this.scrollToDrawer(DRAWER_LOOKS);
    Object.assign(this, { recalls, reveals });
  }

  // Streamlit draws the drawer some time after the panel, and the page cannot scroll to it before that.
  scrollToDrawer(looksLeft) {
    if (!document.querySelector('[data-test-script-state="notRunning"] .st-key-drawer a')) {
      if (looksLeft) setTimeout(() => this.scrollToDrawer(looksLeft - 1), DRAWER_LOOK_MS);
      return;
    }
    const inPanel = this.line.view.extras && this.pressed === "drawer";
    const target = inPanel ? this.controls.extras : document.querySelector(".st-key-drawer");
    const top = target.getBoundingClientRect().top - innerHeight * (inPanel ? 0.5 : 0.3);
    if (top > 0) this.page?.scrollBy({ top, behavior: "smooth" });
  }

  get page() {
    return this.root.getRootNode().host.closest('[data-testid="stMain"]');
  }
}

function drawPicture(root, view) {
  const board = (root.board ??= new BoardView(() => {}));
  root.classList.add("picture");
  root.append(board.frame);
  sizeFor(root, view);
  board.draw(view, new Map(), null);
}

export default function ({ data, parentElement, setStateValue }) {
  const root = parentElement.querySelector(".panel");
  if (data.picture) return drawPicture(root, data.picture);
  const line = Line.for(data);
  const panel = (root.panel ??= new Panel(root, line));
  document.addEventListener("keydown", panel.gestures.onKey);
  line.attach((message) => setStateValue("message", message));
  line.receive(data);
  panel.draw();
  return () => {
    document.removeEventListener("keydown", panel.gestures.onKey);
    line.detach();
  };
}
