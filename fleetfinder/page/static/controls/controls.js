// Everything around the board: the bar, the advice, and the dock with its buttons, notice and fleet.

import { add, addButton, Children, describe, optionView, setAttribute, setText } from "../dom.js";
import { addressToShare } from "../link/address.js";
import { addBalance } from "./balance.js";
import { addButtons } from "./buttons.js";
import { addCopyButton } from "./copy.js";
import { addFleet } from "./fleet.js";
import { listTitle, nameOf } from "./list.js";
import { NoticeView } from "./notice.js";

const NOT_SAVED = {
  "": "",
  full: "Not saved: this browser's storage is full",
  off: "Not saved: this browser's storage is off",
};
const COPY_LINK = { label: "Copy link", done: "Link copied", name: "The link to this board" };
/** A longer choice is set smaller, so that it can take two lines. */
const SHORT_CHOICE = 9;

export class Controls {
  isDemanded = false;

  /** @param {import("../panel.js").Panel} panel */
  constructor(panel) {
    const { root, zoom, session } = panel;
    this.panel = panel;
    this.bar = add(root, "div", "bar");
    this.title = addButton(this.bar, "title", "", () => panel.drawer.toggleList());
    this.name = add(this.title, "span");
    this.viewing = add(this.bar, "span", "viewing");
    this.viewing.setAttribute("role", "status");
    // A select cannot wrap its words, so it lies unseen over a label that can.
    this.menuBox = add(this.bar, "div", "menu");
    this.chosen = add(this.menuBox, "span");
    this.chosen.setAttribute("aria-hidden", "true");
    this.menu = add(this.menuBox, "select");
    /** @type {Children<string>} */
    this.options = new Children(this.menu, optionView);
    this.tools = addButtons(this.bar, "tools", panel);

    this.advice = add(root, "div", "advice");
    this.headline = add(this.advice, "strong", "headline");
    this.headline.setAttribute("role", "status");
    this.detail = add(this.advice, "button", "detail");
    this.detail.onclick = () => {
      this.isDemanded = !this.isDemanded;
      panel.draw();
    };
    this.advice.append(zoom.tools);
    root.append(zoom.node);

    this.dock = add(root, "div", "dock");
    this.balance = addBalance(this.dock, panel.act);
    this.keypad = addButtons(this.dock, "keypad", panel);
    this.buttons = addButtons(this.dock, "buttons", panel);
    this.warning = add(this.dock, "button", "warning");
    this.warning.setAttribute("aria-live", "assertive");
    this.warning.onclick = () => panel.drawer.toggleList();
    this.waiting = add(this.dock, "div", "waiting");
    this.wait = add(this.waiting, "span");
    add(this.waiting, "progress").setAttribute("aria-label", "Working");
    this.cancel = addButton(this.waiting, "quiet", "Stop", () => panel.act({ do: "cancel-work" }));
    this.notice = new NoticeView(this.dock, panel);
    this.fleet = addFleet(this.dock, panel.act);
    this.footer = add(this.dock, "div", "footer");
    this.drawers = addButtons(this.footer, "drawers", panel);
    addCopyButton(this.footer, COPY_LINK, () => addressToShare(session.parameter, session.reply?.link ?? ""));
  }

  /** @param {Reply} reply @param {string | undefined} wait */
  draw({ view, entry, working, page }, wait) {
    const { store } = this.panel.session;
    const name = nameOf(store.get(entry.id) ?? entry);
    setText(this.name, name);
    describe(this.title, `${listTitle(page)}: ${name}`);
    setAttribute(this.title, "data-list", view.menu ? null : listTitle(page));
    this.title.hidden = Boolean(view.viewing);
    setText(this.viewing, view.viewing);
    this.drawMenu(view.viewing ? undefined : view.menu);
    setText(this.headline, view.headline);
    setText(this.detail, (this.isDemanded && view.on_demand) || view.detail);
    setAttribute(this.detail, "title", view.on_demand);
    this.detail.disabled = !view.on_demand;
    for (const row of /** @type {const} */ (["tools", "keypad", "buttons", "drawers"]))
      this[row].draw(view[row]);
    setText(this.warning, NOT_SAVED[store.problem]);
    this.waiting.hidden = !(wait || working);
    this.cancel.hidden = !working;
    setText(this.wait, wait || working);
    this.notice.draw(view.notice);
    this.fleet.draw(view.fleet);
    this.balance.draw(view.balance);
  }

  /** @param {Menu | undefined} menu */
  drawMenu(menu) {
    this.menuBox.hidden = !menu;
    if (!menu) return;
    this.menu.onchange = () => this.panel.act({ do: menu.do, args: { option: this.menu.value } });
    setAttribute(this.menu, "aria-label", menu.say);
    this.options.draw(menu.options);
    if (this.menu.value !== menu.chosen && !this.panel.session.queue.busy) this.menu.value = menu.chosen;
    setText(this.chosen, this.menu.value);
    this.chosen.classList.toggle("long", this.menu.value.length > SHORT_CHOICE);
  }

  /** The board is a view and was tapped, so the player may be taking it for their own. */
  pointToWayBack() {
    const ring = (/** @type {number} */ pixels) => `0 0 0 ${pixels}px var(--select)`;
    const pulse = { boxShadow: [ring(0), ring(4), ring(0)] };
    this.tools.parts[0]?.node.animate(pulse, { duration: 450, iterations: 2 });
  }
}
