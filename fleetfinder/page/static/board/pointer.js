// Turns the mouse and fingers into taps, strokes, pans and pinches.
//
// A finger marks nothing until it lifts, rests or moves, since it may be the start of a pan or a pinch.

const SLOP_PX = 10;
const LONG_PRESS_MS = 450;
const DRAG_STEP_PX = 4;

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Gesture
 * @property {"undecided" | "painting" | "panning" | "pinching"} kind
 * @property {number | null} index The square on which it began.
 * @property {Set<number | null>} crossed
 * @property {string} [mark] What it paints.
 * @property {{span: number, cell: number}} [pinch] How far apart the fingers were, and how large a square.
 */

export class Pointer {
  /** Where each pointer was last taken to be. @type {Map<number, Point>} */
  points = new Map();
  /** @type {Gesture | null} */
  gesture = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  longPress;
  pointerSeen = false;

  /** @param {import("./zoom.js").Zoom} zoom @param {import("./marker.js").Marker} marker */
  constructor(zoom, marker) {
    this.zoom = zoom;
    this.marker = marker;
    this.board = zoom.board;
    const { frame } = zoom;
    frame.onpointerdown = (event) => this.down(event);
    frame.onpointermove = (event) => this.move(event);
    frame.onpointerup = frame.onpointercancel = (event) => this.up(event);
    frame.onclick = (event) => this.click(event);
    frame.oncontextmenu = (event) => event.preventDefault();
    // Otherwise Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
    frame.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  }

  /** @param {PointerEvent} event */
  down(event) {
    const index = this.board.indexOf(event.target);
    this.pointerSeen = true;
    clearTimeout(this.longPress);
    if (event.isPrimary) this.points.clear();
    this.points.set(event.pointerId, { x: event.clientX, y: event.clientY });
    /** @type {Gesture} */
    const gesture = { kind: "undecided", index, crossed: new Set([index]) };
    this.gesture = gesture;
    if (this.points.size > 1) {
      Object.assign(gesture, { kind: "pinching", pinch: { span: this.spread().span, cell: this.zoom.cell } });
    } else if (event.pointerType === "mouse") {
      const isRight = event.button === 2 || (event.button === 0 && event.ctrlKey);
      // A drag from a label, or with the middle button, pans.
      if (index === null || !(isRight || event.button === 0)) gesture.index = null;
      else paint(gesture, isRight ? this.marker.secondTap(index) : this.marker.tap(index));
    } else if (index !== null && !this.zoom.isTooSmallToTap) {
      this.longPress = setTimeout(() => this.rest(gesture, index), LONG_PRESS_MS);
    }
  }

  /** A long press is timed here, since iOS sends no `contextmenu`. @param {Gesture} gesture @param {number} index */
  rest(gesture, index) {
    const mark = this.marker.secondTap(index);
    if (mark !== undefined) paint(gesture, mark);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [gesture, from] = [this.gesture, this.points.get(event.pointerId)];
    if (!gesture || !from) return;
    const to = { x: event.clientX, y: event.clientY };
    if (event.pointerType === "mouse" && !event.buttons) this.gesture = null;
    else if (gesture.pinch) this.pinch(gesture.pinch, event.pointerId, to);
    else if (gesture.kind !== "undecided" || Math.hypot(to.x - from.x, to.y - from.y) >= SLOP_PX) {
      if (gesture.kind === "undecided") this.decide(gesture);
      this.points.set(event.pointerId, to);
      if (gesture.kind === "panning") this.zoom.pan(to.x - from.x, to.y - from.y);
      else this.stroke(gesture, from, to);
    }
  }

  /** A finger has begun to move. On a board that can be panned, it pans unless told to paint. @param {Gesture} gesture */
  decide(gesture) {
    clearTimeout(this.longPress);
    const { isZoomed, fingerPaints, isTooSmallToTap } = this.zoom;
    const paints = this.marker.view?.drags && !isTooSmallToTap && (!isZoomed || fingerPaints);
    if (paints && gesture.index !== null) paint(gesture, this.marker.tap(gesture.index));
    else gesture.kind = "panning";
  }

  /** A quick stroke skips squares, so the line between two points is walked. @param {Gesture} gesture @param {Point} from @param {Point} to */
  stroke({ mark, crossed }, from, to) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / DRAG_STEP_PX);
    for (let step = 1; step <= steps && mark !== undefined; step++) {
      const share = step / steps;
      const index = this.board.indexAt(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
      if (index !== null && !crossed.has(index)) this.marker.cross(index, mark);
      crossed.add(index);
    }
  }

  /** @param {{span: number, cell: number}} start @param {number} pointer @param {Point} to */
  pinch(start, pointer, to) {
    const before = this.spread();
    this.points.set(pointer, to);
    const after = this.spread();
    if (this.points.size > 1) this.zoom.zoomTo((start.cell * after.span) / start.span, before.middle);
    this.zoom.pan(after.middle.x - before.middle.x, after.middle.y - before.middle.y);
  }

  spread() {
    const [one = { x: 0, y: 0 }, other = one] = this.points.values();
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return { middle, span: Math.max(Math.hypot(one.x - other.x, one.y - other.y), 1) };
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { kind, index = null } = this.gesture ?? {};
    clearTimeout(this.longPress);
    this.points.delete(event.pointerId);
    if (!this.points.size) this.gesture = null;
    if (kind !== "undecided" || index === null || event.type === "pointercancel") return;
    if (this.zoom.isTooSmallToTap) this.zoom.zoomInAt({ x: event.clientX, y: event.clientY });
    else this.marker.tap(index);
  }

  /** Screen readers send a click with no pointer before it. @param {MouseEvent} event */
  click(event) {
    const index = this.board.indexOf(event.target);
    if (index !== null && !(this.pointerSeen && event.detail)) this.marker.tap(index);
    this.pointerSeen = false;
  }
}

/** @param {Gesture} gesture @param {string | undefined} mark */
function paint(gesture, mark) {
  Object.assign(gesture, { kind: "painting", mark });
}
