// The drawer: beside the board on a wide screen, and a sheet on a phone. It holds the list of saved
// entries, or the server's sections.

import { add, addButton, element, setAttribute, setText } from "../dom.js";
import { addEdges } from "../edges.js";
import { addSections } from "../sections/section.js";
import { ListView, listTitle } from "./list.js";

export class DrawerView {
  isListOpen = false;
  /** The server's drawer, unless it is on its way to being closed. @type {OpenDrawer | null} */
  drawer = null;
  title = "";

  /** @param {import("../panel.js").Panel} panel @param {HTMLElement} footer */
  constructor(panel, footer) {
    this.panel = panel;
    this.backdrop = add(panel.root, "div", "backdrop");
    this.backdrop.onclick = () => this.close();
    this.node = element("section", "sheet");
    footer.before(this.node);
    const head = add(this.node, "header");
    this.back = addButton(head, "icon quiet back", "Back to the menu", () =>
      this.ask(this.drawer?.parent ?? ""),
    );
    this.heading = add(head, "h2");
    this.heading.tabIndex = -1;
    addButton(head, "icon quiet close", "Close the drawer", () => this.close());
    this.window = add(this.node, "div", "contents");
    this.body = add(this.window, "div", "body");
    const { act, pointAt, plotly, session } = panel;
    const afterChoice = () => panel.isSheet && act({ do: "close-drawer", args: { name: this.title } });
    this.sections = addSections(this.body, { act, pointAt, afterChoice, drafts: session.drafts, plotly });
    this.list = new ListView(this.body, panel, () => this.close());
    addEdges(this.window, this.body);
  }

  get isOpen() {
    return this.isListOpen || this.drawer !== null;
  }

  /** @param {string} name */
  ask(name) {
    this.panel.act({ do: "drawer", args: { name } });
  }

  close() {
    this.isListOpen = false;
    if (this.drawer) this.ask("");
    else this.panel.draw();
  }

  toggleList() {
    this.isListOpen = !this.isListOpen;
    if (this.drawer) this.ask("");
    else this.panel.draw();
  }

  /** The list opens, to show what has come in. @param {string} text */
  importBackup(text) {
    if (!this.isListOpen) this.toggleList();
    this.list.import(text);
  }

  /** @param {Reply} reply @param {Queued[]} unanswered */
  draw(reply, unanswered) {
    const isClosing = unanswered.filter((event) => event.do === "drawer").at(-1)?.args?.name === "";
    this.drawer = isClosing ? null : reply.drawer;
    if (this.drawer) this.isListOpen = false;
    const title = this.isListOpen ? listTitle(reply.page) : (this.drawer?.title ?? "");
    this.node.hidden = this.backdrop.hidden = !this.isOpen;
    this.back.hidden = !this.drawer?.parent;
    setText(this.heading, title);
    setAttribute(this.node, "aria-label", title);
    if (title !== this.title) this.sections.draw([]);
    this.sections.draw(this.drawer?.sections);
    this.list.draw(this.isListOpen ? reply : null);
    this.cover(this.isOpen && this.panel.isSheet);
    if (title === this.title) return;
    if (this.panel.isSheet && !(title && this.title)) this.panel.holdStill(this.panel.root);
    this.title = title;
    this.body.scrollTop = 0;
    if (title) this.heading.focus({ preventScroll: true });
  }

  /**
   * What lies behind a sheet is out of the keyboard's reach, and progress is shown on the sheet.
   * @param {boolean} isCovered
   */
  cover(isCovered) {
    const { controls, zoom } = this.panel;
    const afterProgress = isCovered ? this.window : controls.notice.node;
    if (controls.waiting.nextSibling !== afterProgress) afterProgress.before(controls.waiting);
    for (const part of [controls.bar, zoom.node, ...controls.dock.children]) {
      if (part !== this.node && part !== controls.waiting) part.toggleAttribute("inert", isCovered);
    }
  }
}
