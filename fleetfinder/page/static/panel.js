// The panel: a board and the controls around it, drawn from a session's latest reply.

import { BoardView } from "./board/board.js";
import { pressKey } from "./board/keys.js";
import { Marker } from "./board/marker.js";
import { OtherBoard } from "./board/other.js";
import { Pointer } from "./board/pointer.js";
import { Zoom } from "./board/zoom.js";
import { SETTLE_MS } from "./controls/buttons.js";
import { Controls } from "./controls/controls.js";
import { DrawerView } from "./controls/drawer.js";
import { Imports } from "./controls/imports.js";
import { PhotoView } from "./controls/picture.js";
import { setAttribute } from "./dom.js";
import { Layout } from "./layout.js";
import { BackButton } from "./link/back.js";
import { isPending } from "./link/session.js";

/** After so long without an answer the panel says what it waits for; and then, that Python is away. */
const SLOW_MS = 400;
const AWAY_MS = 5000;
const AWAY = "No answer yet. Your moves are kept.";

export class Panel {
  /** Whether the last thing that the player did was to mark or choose a square. */
  isMarking = false;
  /** When the server last had nothing to answer. */
  answeredAt = Date.now();
  answered = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  waitTimer;
  path = location.pathname;
  listening = new AbortController();

  /**
   * @param {HTMLElement} root
   * @param {import("./link/session.js").Session} session
   * @param {string} plotly The address of plotly.min.js.
   */
  constructor(root, session, plotly) {
    root.classList.add("panel", "loading");
    this.root = root;
    this.session = session;
    this.plotly = plotly;
    /** @type {Imports} */
    this.imports = new Imports(this);
    this.board = new BoardView(this.act);
    this.zoom = new Zoom(this.board);
    this.marker = new Marker(this.board, session, () => this.controls.pointToWayBack());
    this.pointer = new Pointer(this.zoom, this.marker);
    /** @type {Controls} */
    this.controls = new Controls(this);
    /** @type {OtherBoard} */
    this.other = new OtherBoard(this);
    this.photo = new PhotoView(this.controls, this.board.node);
    /** @type {DrawerView} */
    this.drawer = new DrawerView(this, this.controls.footer);
    /** @type {Layout} */
    this.layout = new Layout(this);
    this.backButton = new BackButton(() => this.layers());
    this.listen();
  }

  listen() {
    const { signal } = this.listening;
    document.addEventListener("keydown", (event) => pressKey(event, this), { signal });
    document.addEventListener("paste", (event) => this.imports.takePicture(event, event.clipboardData), {
      signal,
    });
    this.root.ondrop = (event) => this.imports.takePicture(event, event.dataTransfer);
    this.root.ondragover = (event) => this.session.reply?.view.paste && event.preventDefault();
    addEventListener("popstate", () => this.followHistory(), { signal });
    addEventListener("resize", () => this.layout.startOver(), { signal });
    document.fonts.ready.then(() => signal.aborted || this.layout.startOver());
  }

  followHistory() {
    if (this.isOnItsPage) this.backButton.follow();
    this.session.refresh();
  }

  /** How to close each thing that lies over the player's own board, the top one first. */
  layers() {
    const { reply, queue } = this.session;
    const isViewing = reply?.view.viewing && !queue.events.some((event) => event.do === "leave-view");
    return [
      ...(this.drawer.isOpen ? [() => this.drawer.close()] : []),
      ...(isViewing ? [() => this.session.post({ do: "leave-view" })] : []),
    ];
  }

  close() {
    this.listening.abort();
    clearTimeout(this.waitTimer);
    this.session.detach(this);
    this.layout.release();
  }

  get isSheet() {
    return this.layout.kind !== "wide";
  }

  /** A host may change the address for the next page a moment before this panel goes. */
  get isOnItsPage() {
    return location.pathname.replace(/\/$/, "") === this.path.replace(/\/$/, "");
  }

  /** @type {(cells?: Cell[]) => void} */
  pointAt = (cells) => this.board.pointAt(cells);

  /** Send a button's or a key's action. False if it is dropped. @type {Act} */
  act = (action) => {
    const view = this.session.reply?.view;
    if (!action || !view) return false;
    const { selected, unanswered } = this.session.outlook(view);
    // A square that the player has chosen is on show at once, so an action on that need not wait.
    const isHarmless = (/** @type {Intent} */ { do: what }) =>
      what === "drawer" || (what === "select" && !action.cell);
    if (action.once && (!unanswered.every(isHarmless) || this.session.keeper.isOpening)) return false;
    const cell = action.cell ?? (selected === null ? undefined : this.board.cellAt(selected));
    const isLocked = cell && view.squares[cell[0] * this.board.columns + cell[1]]?.locked;
    const intent = { ...action, cell, paints: isLocked ? undefined : action.paints };
    if (!this.imports.take(intent)) this.session.post(intent);
    return true;
  };

  /** Let a part ignore the pointer for a moment, since it has only just come under it. @param {HTMLElement} part */
  holdStill(part) {
    const until = String(performance.now() + SETTLE_MS);
    part.dataset.settling = until;
    setTimeout(() => part.dataset.settling === until && part.removeAttribute("data-settling"), SETTLE_MS);
  }

  draw() {
    const { reply, queue } = this.session;
    this.root.classList.toggle("loading", !reply);
    if (!reply) return;
    const { view } = reply;
    const { marks, selected, unanswered } = this.session.outlook(view);
    const shadow = /** @type {ShadowRoot} */ (this.root.getRootNode());
    const focused = shadow.activeElement;
    const last = unanswered.at(-1);
    if (last) this.isMarking = Boolean(last.selects) || last.paints !== undefined;
    this.root.dataset.game = view.game;
    this.root.classList.toggle("drags", Boolean(view.drags));
    this.root.classList.toggle("is-view", Boolean(view.viewing));
    this.board.draw(view, marks, selected);
    this.other.draw(view);
    this.controls.draw(reply, this.waitingFor(unanswered));
    this.photo.draw(view.photo);
    this.drawer.draw(reply, unanswered);
    this.layout.arrange(reply, !this.isMarking);
    this.zoom.keepInSight(selected);
    if (this.isOnItsPage) this.backButton.addSteps();
    const isFocusLost =
      focused && shadow.activeElement === focused && focused.matches(":disabled, [hidden] *");
    if (focused && !focused.isConnected && this.drawer.isOpen)
      this.drawer.heading.focus({ preventScroll: true });
    else if (
      isFocusLost ||
      (focused && !focused.isConnected) ||
      (focused?.matches(".cell") && selected !== null)
    ) {
      this.board.cells[selected ?? 0]?.focus({ preventScroll: true });
    }
    setAttribute(this.root, "aria-busy", queue.busy || !queue.greeted);
    setAttribute(this.root, "data-pending", isPending(reply));
  }

  /** What to say of a slow answer, if anything. @param {Queued[]} unanswered */
  waitingFor(unanswered) {
    clearTimeout(this.waitTimer);
    const oldest = unanswered[0]?.seq ?? 0;
    if (oldest !== this.answered) Object.assign(this, { answered: oldest, answeredAt: Date.now() });
    if (!oldest) return undefined;
    const [waited, said] = [Date.now() - this.answeredAt, unanswered.find(({ wait }) => wait)?.wait];
    const patience = said ? SLOW_MS : AWAY_MS;
    if (waited >= patience) return said ?? AWAY;
    this.waitTimer = setTimeout(() => this.draw(), patience - waited);
    return undefined;
  }
}
