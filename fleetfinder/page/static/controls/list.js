// My games, my puzzles: the list of saved entries, to open, rename, delete, export and import.

import { add, addButton, Children, describe, element, setAttribute, setText } from "../dom.js";
import { addressToShare } from "../link/address.js";
import { today } from "../link/session.js";
import { exportAll, importAll } from "../store/backup.js";
import { scoresOf } from "../store/scores.js";
import { addButtons, SETTLE_MS } from "./buttons.js";
import { addCopyButton } from "./copy.js";
import { saveFile } from "./files.js";

const LONGEST_NAME = 60;
const MINUTE_MS = 60_000;
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const DAY_AND_YEAR = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });
const COPY_WHOLE = { label: "Copy link with hidden ships", done: "Link copied", name: "The whole link" };
const KEPT_HERE = {
  "": "Saved in this browser, for this address only. Browsers sometimes clear their storage, so export a copy of what matters.",
  full: "This browser's storage is full, so your latest moves last only while this tab is open. Export all, then delete what you have finished with.",
  off: "This browser's storage is switched off, so these last only while this tab is open. Export all to keep them.",
};

/** @param {string} page */
export function listTitle(page) {
  return page === "game" ? "My games" : "My puzzles";
}

/** @param {Contents & Partial<Entry>} entry */
export function nameOf({ name, summary, started }) {
  return name || summary.title || dayOf(started ?? Date.now());
}

/** Two nameless games of one day are told apart by the time. @param {Entry} entry */
function fullNameOf(entry) {
  const time = new Date(entry.started).toLocaleTimeString("en-GB", { timeStyle: "short" });
  return entry.name || entry.summary.title || `${dayOf(entry.started)}, ${time}`;
}

/** @param {number} time */
function dayOf(time) {
  const date = new Date(time);
  return (date.getFullYear() === new Date().getFullYear() ? DAY : DAY_AND_YEAR).format(date);
}

/** @param {number} time */
function ago(time) {
  const minutes = Math.floor((Date.now() - time) / MINUTE_MS);
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 60 / 24)];
  if (minutes < 1) return "just now";
  if (hours < 1) return `${minutes} min ago`;
  if (days < 1) return `${hours} h ago`;
  return days < 7 ? `${days} ${days === 1 ? "day" : "days"} ago` : dayOf(time);
}

function scoreView() {
  const node = element("li");
  return { node, draw: (/** @type {string} */ words) => setText(node, words) };
}

export class ListView {
  /** What was deleted while the list has been open. Each keeps its row, with Undo. @type {Entry[]} */
  deleted = [];
  /** The order of the rows, which holds still while the list is open. @type {string[]} */
  order = [];
  deletedAt = 0;

  /** @param {HTMLElement} parent @param {import("../panel.js").Panel} panel @param {() => void} close */
  constructor(parent, panel, close) {
    this.panel = panel;
    this.close = close;
    this.store = panel.session.store;
    this.keeper = panel.session.keeper;
    this.node = add(parent, "div", "list");
    /** @type {Act} */
    const act = (action) => {
      close();
      return panel.act(action);
    };
    this.starters = addButtons(this.node, "items", { act, pointAt: panel.pointAt });
    this.outcome = add(this.node, "p", "outcome");
    this.outcome.setAttribute("role", "status");
    /** @type {Children<string>} */
    this.scores = new Children(add(this.node, "ul", "scores"), scoreView);
    this.scores.node.setAttribute("aria-label", "Scores");
    /** @type {Children<Entry>} */
    this.rows = new Children(add(this.node, "ul", "entries"), () => new RowView(this));
    this.keptHere = add(this.node, "p");
    const files = add(this.node, "div", "items files");
    addButton(files, "", "Export all", () => {
      saveFile(
        `fleetfinder-${today()}.json`,
        new Blob([exportAll(this.store)], { type: "application/json" }),
      );
    });
    const one = panel.session.page === "game" ? "game" : "puzzle";
    addButton(files, "", `Export this ${one}`, () => panel.act({ do: "export" }));
    addButton(files, "", "Import…", () => panel.drawer.ask("Import"));
    this.wholeLink = add(this.node, "div", "items whole-link");
    addCopyButton(this.wholeLink, COPY_WHOLE, () =>
      addressToShare(panel.session.parameter, panel.session.reply?.entry.link ?? ""),
    );
  }

  /** @param {Reply | null} reply Null when the list is closed. */
  draw(reply) {
    this.node.hidden = !reply;
    if (!reply) {
      Object.assign(this, { deleted: [], order: [] });
      setText(this.outcome, "");
      this.rows.draw([]);
      return;
    }
    const stored = this.store.entries(reply.page);
    this.deleted = this.deleted.filter(({ id }) => !stored.some((entry) => entry.id === id));
    const entries = new Map([...stored, ...this.deleted].map((entry) => [entry.id, entry]));
    this.order = [...new Set([...this.order, ...entries.keys()])];
    this.starters.draw(reply.view.starters);
    this.wholeLink.hidden = reply.link === reply.entry.link;
    this.scores.draw(scoresOf(stored.map(({ summary }) => summary)));
    this.rows.draw(this.order.flatMap((id) => entries.get(id) ?? []));
    const { size } = this.store.damaged;
    const damaged = size
      ? ` ${size} saved ${size === 1 ? "entry is" : "entries are"} damaged, and not listed.`
      : "";
    setText(this.keptHere, KEPT_HERE[this.store.problem] + damaged);
    this.keptHere.classList.toggle("alarm", Boolean(this.store.problem));
    if (this.store.problem) this.node.prepend(this.keptHere);
  }

  /** @param {string} id */
  open(id) {
    const entry = this.store.get(id);
    if (entry) this.keeper.open(entry);
    this.close();
  }

  /** @param {string} id @param {string} name */
  rename(id, name) {
    const entry = this.store.get(id);
    if (entry && name.trim() !== fullNameOf(entry)) {
      this.store.put({ ...entry, name: name.trim(), renamed: Date.now() });
    }
    this.panel.draw();
  }

  /** @param {string} id */
  delete(id) {
    const entry = this.store.get(id);
    if (!entry) return;
    this.deleted.push(entry);
    this.deletedAt = Date.now();
    this.store.remove(id);
    if (id === this.keeper.current?.id) this.keeper.open(this.store.entries(entry.page)[0] ?? null);
    this.changed();
  }

  /** @param {Entry} entry */
  undelete(entry) {
    this.store.put(entry);
    this.changed();
  }

  /** @param {string} backup */
  import(backup) {
    setText(this.outcome, importAll(this.store, backup));
    this.order = [];
    this.changed();
    this.outcome.scrollIntoView({ block: "nearest" });
  }

  changed() {
    this.keeper.queue.post(...this.keeper.shelfNews());
    this.panel.session.refresh();
  }
}

class RowView {
  id = "";

  /** @param {ListView} list */
  constructor(list) {
    this.list = list;
    this.node = element("li", "entry");
    this.opener = add(this.node, "button", "opener");
    this.opener.onclick = () => list.open(this.id);
    this.name = add(this.opener, "strong");
    this.played = add(this.opener, "time");
    this.facts = add(this.opener, "span");
    this.input = add(this.node, "input");
    Object.assign(this.input, { maxLength: LONGEST_NAME, enterKeyHint: "done" });
    this.input.setAttribute("aria-label", "Name");
    this.input.onblur = () => this.stopRenaming(true);
    this.input.onkeydown = ({ key }) => {
      if (key === "Enter" || key === "Escape") this.stopRenaming(key === "Enter");
    };
    this.renamer = addButton(this.node, "icon quiet rename", "Rename", () => {
      this.node.classList.add("renaming");
      this.input.value = this.name.textContent ?? "";
      this.input.focus();
      this.input.select();
    });
    this.deleter = addButton(this.node, "icon quiet delete", "Delete", () => list.delete(this.id));
    this.undo = addButton(this.node, "", "Undo", () => {});
  }

  /** @param {boolean} keep */
  stopRenaming(keep) {
    if (!this.node.classList.contains("renaming")) return;
    this.node.classList.remove("renaming");
    if (keep) this.list.rename(this.id, this.input.value);
  }

  /** @param {Entry} entry */
  draw(entry) {
    const { list } = this;
    const [name, isDeleted] = [fullNameOf(entry), list.deleted.includes(entry)];
    this.id = entry.id;
    setText(this.name, name);
    setText(this.played, isDeleted ? "" : ago(entry.played));
    const { rules, progress, finished } = entry.summary;
    setText(this.facts, isDeleted ? "Deleted" : [rules, progress].filter(Boolean).join(" · "));
    setAttribute(this.node, "aria-current", entry.id === list.keeper.current?.id || null);
    this.node.classList.toggle("finished", Boolean(finished));
    this.opener.disabled = this.renamer.hidden = this.deleter.hidden = isDeleted;
    this.undo.hidden = !isDeleted;
    this.undo.onclick = ({ detail }) => {
      if (detail < 2 || Date.now() - list.deletedAt > SETTLE_MS) list.undelete(entry);
    };
    describe(this.renamer, `Rename ${name}`);
    describe(this.deleter, `Delete ${name}`);
    describe(this.undo, `Undo deleting ${name}`);
  }
}
