// Shares the screen out, so that the board, the latest message and its buttons are always on it together.
//
// The page never scrolls. The board takes its room first, and holds still. When the dock is crowded it
// gives up the fleet, then the footer, then a small second board, then the main buttons if the message has
// its own; then an upright phone's board shrinks a little; and last the message's text scrolls, above its
// conclusion. A message that speaks of the fleet keeps it, and a sideways phone gives up its headline instead.

import { setAttribute } from "./dom.js";

const TABS_PX = 40;
const UPRIGHT = { margins: 16, above: 72, dock: 186, dockWithKeypad: 226, secondBoard: 26 };
/** The dock holds two rows of named ships, and grows for more. */
const FLEET = { inRow: 4, rows: 2, rowHeight: 46 };
const SIDEWAYS = { margins: 16, column: 340 };
const WIDE = { margins: 64, column: 360, above: 64, widest: 1400 };
const PAIR = { gap: 32, column: 330, leastCell: 22 };
const LEAST_BOARD_SHARE = 0.68;
const DOUBLE_TAP_MS = 350;
const THUMB_PX = 20;
const KEYS_IN_A_ROW = 6;

export class Layout {
  /** How many pixels the board has yielded to the dock. */
  yielded = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  restoreTimer;
  /** The tallest of the notices that have followed one another, whose choices then stay in one place. */
  tallestNotice = 0;
  hadKeypad = false;
  fitted = "";
  /** Where each row of the dock last stood; 0 if it was hidden. @type {Map<HTMLElement, number>} */
  places = new Map();

  /** @param {import("./panel.js").Panel} panel */
  constructor(panel) {
    this.panel = panel;
  }

  /** @returns {"upright" | "sideways" | "wide"} */
  get kind() {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    if (width < 560 || width < height * 1.05) return "upright";
    return height < 500 ? "sideways" : "wide";
  }

  /** The room for each of two boards side by side, if they are both to be shown in full. @param {View} view */
  pairedRoom(view) {
    if (!view.other || this.kind !== "wide") return null;
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const across = (width - WIDE.margins - PAIR.gap - PAIR.column) / 2;
    const room = { width: across, height: height - TABS_PX - WIDE.above };
    return this.panel.board.fittingCell(room) >= PAIR.leastCell ? room : null;
  }

  /** @param {View} view */
  room(view) {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const across = (/** @type {{margins: number, column: number}} */ { margins, column }) =>
      Math.min(width, WIDE.widest) - margins - Math.min(column, width / 2);
    if (this.kind === "sideways") return { width: across(SIDEWAYS), height: height - 6 };
    if (this.kind === "wide") return { width: across(WIDE), height: height - TABS_PX - WIDE.above };
    const rest = height - TABS_PX - UPRIGHT.above;
    const dock = (view.keypad?.length ?? 0) > KEYS_IN_A_ROW ? UPRIGHT.dockWithKeypad : UPRIGHT.dock;
    const second = view.other ? UPRIGHT.secondBoard : 0;
    const named = view.fleet?.filter(({ label }) => label).length ?? 0;
    const moreFleet = Math.max(Math.ceil(named / FLEET.inRow) - FLEET.rows, 0) * FLEET.rowHeight;
    return { width: width - UPRIGHT.margins, height: Math.max(rest - dock - second - moreFleet, rest / 2) };
  }

  /**
   * @param {Reply} reply
   * @param {boolean} mayMoveBoard False while the player is marking squares.
   */
  arrange({ view }, mayMoveBoard) {
    const { root, zoom, controls, drawer, other } = this.panel;
    const paired = this.pairedRoom(view);
    const room = paired ?? this.room(view);
    other.place(view, paired);
    const parts = [
      view.notice,
      view.keypad?.length,
      view.buttons?.map(({ action }) => !action),
      view.fleet?.length,
      Boolean(view.photo),
      view.board,
      Boolean(view.balance),
    ];
    const extras = [
      controls.notice.isFolded,
      controls.notice.form.refusal,
      controls.waiting.hidden,
      controls.warning.textContent,
      drawer.title,
    ];
    const fitted = JSON.stringify([room, view.top.length, view.side.length, zoom.cell, parts, extras]);
    if (fitted !== this.fitted) {
      const cell = zoom.cell;
      this.fitted = fitted;
      root.dataset.layout = document.documentElement.dataset.layout = this.kind;
      const isTyping = view.keypad && this.hadKeypad;
      this.hadKeypad = Boolean(view.keypad);
      if ((mayMoveBoard && !isTyping) || this.kind !== "upright") this.yielded = 0;
      zoom.fit(room);
      const natural = zoom.node.offsetHeight;
      this.fitBoard(room, natural);
      const lacking = this.fitDock(view);
      if (lacking > 0 && mayMoveBoard && this.kind === "upright") {
        this.yielded = Math.min(this.yielded + lacking + 8, natural * (1 - LEAST_BOARD_SHARE));
        this.fitBoard(room, natural);
        this.fitDock(view);
      }
      if (cell && cell !== zoom.cell) this.panel.holdStill(zoom.node);
      this.holdWhatMoved();
    }
    clearTimeout(this.restoreTimer);
    if (this.yielded && !view.notice && !view.keypad) this.restoreSoon();
  }

  /** A tap has cleared the message that the board made room for. It grows again once the finger is done. */
  restoreSoon() {
    this.restoreTimer = setTimeout(() => {
      if (this.panel.pointer.gesture) this.restoreSoon();
      else this.startOver();
    }, DOUBLE_TAP_MS);
  }

  /** Share the screen out afresh. */
  startOver() {
    Object.assign(this, { yielded: 0, tallestNotice: 0, fitted: "" });
    this.panel.isMarking = false;
    this.panel.draw();
  }

  /** @param {{width: number, height: number}} room @param {number} natural */
  fitBoard(room, natural) {
    if (this.yielded) this.panel.zoom.fit({ ...room, height: natural - this.yielded });
  }

  /** @param {View} view @returns {number} The pixels that the dock still lacks. */
  fitDock(view) {
    const { dock, notice, waiting } = this.panel.controls;
    // A folded message gives the fleet and the footer back, if need be in place of buttons that are disabled.
    const disabled = view.buttons?.some(({ action }) => action) ? [] : ["buttons"];
    const spare = notice.isFolded ? disabled : spareRows(view, notice.hasChoices, !waiting.hidden);
    const isTellingStep = view.notice?.conclusion && !notice.isFolded;
    // The zoom's buttons stand in the headline's row.
    if (isTellingStep && this.kind === "sideways" && this.panel.zoom.tools.hidden) spare.push("headline");
    const lacking = () => dock.scrollHeight - dock.clientHeight;
    notice.node.style.minHeight = "";
    if (!notice.hasChoices) this.tallestNotice = 0;
    else if (this.kind === "wide" && !this.panel.drawer.isOpen) {
      this.tallestNotice = Math.max(this.tallestNotice, notice.node.offsetHeight);
      notice.node.style.minHeight = `${Math.min(this.tallestNotice, dock.clientHeight / 2)}px`;
    }
    dock.classList.add("measuring");
    dock.removeAttribute("data-scrolls");
    for (let count = 0; count <= spare.length; count++) {
      setAttribute(dock, "data-without", spare.slice(0, count).join(" "));
      this.panel.root.classList.toggle("no-headline", spare.slice(0, count).includes("headline"));
      if (lacking() <= 0) break;
    }
    const lack = spare.length ? lacking() : 0;
    setAttribute(dock, "data-scrolls", lack > 0 ? "" : null);
    dock.classList.remove("measuring");
    return lack;
  }

  /** The second half of a double tap must not land on a row that has taken the place of another. */
  holdWhatMoved() {
    const { keypad, buttons, fleet, footer } = this.panel.controls;
    for (const row of [keypad.node, buttons.node, fleet.node, footer]) {
      const { top } = row.getBoundingClientRect();
      if (Math.abs(top - (this.places.get(row) ?? top)) > THUMB_PX) this.panel.holdStill(row);
      this.places.set(row, top);
    }
  }

  /** Give the page back to its host. */
  release() {
    clearTimeout(this.restoreTimer);
    document.documentElement.removeAttribute("data-layout");
  }
}

/**
 * The rows that a crowded dock may give up, in that order.
 * @param {View} view
 * @param {boolean} hasChoices Whether the message has buttons of its own.
 * @param {boolean} isWaiting
 */
function spareRows({ notice, keypad, buttons }, hasChoices, isWaiting) {
  if (!notice && !keypad && !isWaiting) return [];
  const rows = [...(notice?.keeps_fleet ? [] : ["fleet"]), "footer", "other"];
  if (keypad || !hasChoices) return rows;
  return buttons?.some(({ action }) => action) ? [...rows, "buttons"] : ["buttons", ...rows];
}
