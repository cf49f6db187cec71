// The drawer: beside the board on a wide screen, and a sheet on a phone. It holds the list of saved
// entries, or the server's sections, with a gap under them that Streamlit's widgets are laid over.

import { add, addButton, Children, element, setAttribute, setText } from "../dom.js";
import { addButtons } from "./buttons.js";
import { ListView, listTitle } from "./list.js";
import { Widgets } from "./widgets.js";

export class DrawerView {
  isListOpen = false;
  /** The server's drawer, unless it is on its way to being closed. @type {Drawer | null} */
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
    this.body = add(this.node, "div", "body");
    /** @type {Children<Section>} */
    this.sections = new Children(add(this.body, "div", "sections"), () => this.sectionView());
    this.list = new ListView(this.body, panel, () => this.close());
    this.gap = add(this.body, "div");
    /** @type {Widgets} */
    this.widgets = new Widgets(this, panel.listening.signal);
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

  /** @param {Reply} reply @param {Queued[]} unanswered */
  draw(reply, unanswered) {
    const isClosing = unanswered.filter((event) => event.do === "drawer").at(-1)?.args?.name === "";
    this.drawer = isClosing ? null : reply.drawer;
    if (this.drawer) this.isListOpen = false;
    const title = this.isListOpen ? listTitle(reply.page) : (this.drawer?.title ?? "");
    this.node.hidden = this.backdrop.hidden = !this.isOpen;
    this.back.hidden = !this.drawer?.parent;
    this.gap.hidden = !this.drawer?.widgets;
    this.node.classList.toggle("tall", !this.gap.hidden);
    setText(this.heading, title);
    setAttribute(this.node, "aria-label", title);
    this.sections.draw(this.drawer?.sections);
    this.list.draw(this.isListOpen ? reply : null);
    this.cover(this.isOpen && this.panel.isSheet);
    if (title === this.title) return;
    if (this.panel.isSheet && !(title && this.title)) this.panel.holdStill(this.panel.root);
    this.title = title;
    this.widgets.toTop();
    if (title) this.heading.focus({ preventScroll: true });
  }

  /**
   * What lies behind a sheet is out of the keyboard's reach, and progress is shown on the sheet.
   * @param {boolean} isCovered
   */
  cover(isCovered) {
    const { controls, zoom } = this.panel;
    const afterProgress = isCovered ? this.body : controls.notice.node;
    if (controls.waiting.nextSibling !== afterProgress) afterProgress.before(controls.waiting);
    for (const part of [controls.bar, zoom.node, ...controls.dock.children]) {
      if (part !== this.node && part !== controls.waiting) part.toggleAttribute("inert", isCovered);
    }
  }

  sectionView() {
    const node = element("div", "section");
    const [heading, text] = [add(node, "h3"), add(node, "p")];
    /** @type {Section | undefined} */
    let shown;
    /** @type {Act} */
    const act = (action) => {
      const isSwitch = shown?.buttons.some(
        (button) => button.action === action && button.pressed !== undefined,
      );
      const stays = shown?.stays || shown?.columns || isSwitch || action?.do === "drawer";
      // The action goes first, since one that is sent `once` is dropped behind any other.
      const isTaken = this.panel.act(action);
      if (isTaken && this.panel.isSheet && !stays) {
        this.panel.act({ do: "close-drawer", args: { name: this.title } });
      }
      return isTaken;
    };
    const buttons = addButtons(node, "", { act, pointAt: this.panel.pointAt });
    /** @param {Section} section */
    const draw = (section) => {
      shown = section;
      setText(heading, section.title);
      setText(text, section.text);
      setAttribute(buttons.node, "class", section.columns ? "squares" : "items");
      buttons.node.style.setProperty("--across", String(section.columns ?? 0));
      buttons.draw(section.buttons);
    };
    return { node, draw };
  }
}
