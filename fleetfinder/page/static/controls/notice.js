// The latest message, with its choices.

import { add, addButton, setAttribute, setText } from "../dom.js";
import { FormView } from "../sections/form.js";
import { addButtons } from "./buttons.js";

export class NoticeView {
  /** @type {Notice | undefined} */
  notice;
  /** A notice that outlasts its Close button, as "no fleet fits" does, is folded to its title. */
  isFolded = false;

  /** @param {HTMLElement} parent @param {import("../panel.js").Panel} panel */
  constructor(parent, panel) {
    this.panel = panel;
    this.node = add(parent, "div", "notice closed");
    this.words = add(this.node, "div", "words");
    this.words.setAttribute("aria-live", "polite");
    this.closer = addButton(this.words, "icon quiet close", "Close the message", () => {
      this.isFolded = !this.isFolded;
      // A view that takes taps is a task of its own, and Python would end it along with its message.
      const { viewing, tap } = panel.session.reply?.view ?? {};
      if (this.isFolded && !(viewing && tap)) panel.act({ do: "dismiss" });
      else panel.draw();
    });
    this.title = add(this.words, "strong");
    this.title.onclick = () => this.isFolded && this.closer.click();
    this.paragraph = add(this.words, "p");
    this.text = add(this.paragraph, "span");
    this.conclusion = add(this.paragraph, "span", "conclusion");
    this.form = new FormView({ act: panel.act, drafts: panel.session.drafts });
    this.node.append(this.form.node);
    this.choices = addButtons(this.node, "choices", panel);
  }

  get hasChoices() {
    return !this.isFolded && Boolean(this.notice?.choices || this.notice?.form);
  }

  /** @param {Notice | undefined} notice */
  draw(notice) {
    const before = this.notice;
    this.notice = notice;
    if (notice?.title !== before?.title || notice?.text !== before?.text) {
      this.isFolded = false;
      this.words.scrollTop = 0;
      this.panel.pointAt();
    }
    const look = notice ? `${notice.tone ?? "plain"}${this.isFolded ? " folded" : ""}` : "closed";
    setAttribute(this.node, "class", `notice ${look}`);
    setAttribute(this.closer, "aria-label", this.isFolded ? "Show the message" : "Close the message");
    this.closer.hidden = !notice;
    setText(this.title, notice?.title);
    const text = notice?.text ?? "";
    const conclusion = notice?.conclusion && text.endsWith(notice.conclusion) ? notice.conclusion : "";
    setText(this.text, text.slice(0, text.length - conclusion.length));
    setText(this.conclusion, conclusion);
    this.paragraph.hidden = !text;
    this.choices.draw(notice?.choices);
    this.form.node.hidden = !notice?.form;
    if (notice?.form) this.form.draw(notice.form);
  }
}
