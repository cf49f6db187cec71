// The latest message, with its choices.

import { add, addButton, element, setAttribute, setText } from "../dom.js";
import { addButtons } from "./buttons.js";

export class NoticeView {
  /** @type {Notice | undefined} */
  notice;
  /** A notice that outlasts its Close button, as "no fleet fits" does, is folded to its title. */
  isFolded = false;

  /** @param {HTMLElement} parent @param {import("./buttons.js").Hands} hands @param {() => void} redraw */
  constructor(parent, hands, redraw) {
    this.hands = hands;
    this.node = add(parent, "div", "notice closed");
    this.words = add(this.node, "div", "words");
    this.words.setAttribute("aria-live", "polite");
    this.closer = addButton(this.words, "icon quiet close", "Close the message", () => {
      this.isFolded = !this.isFolded;
      if (this.isFolded) hands.act({ do: "dismiss" });
      else redraw();
    });
    this.title = add(this.words, "strong");
    this.title.onclick = () => this.isFolded && this.closer.click();
    this.text = add(this.words, "p");
    this.form = add(this.node, "form", "field");
    this.input = add(this.form, "input");
    this.input.setAttribute("list", "suggestions");
    Object.assign(this.input, { autocomplete: "off", required: true, maxLength: 200 });
    this.suggestions = add(this.form, "datalist");
    this.suggestions.id = "suggestions";
    this.enter = add(this.form, "button", "button main");
    this.form.onsubmit = (event) => this.submit(event);
    this.choices = addButtons(this.node, "choices", hands);
  }

  get hasChoices() {
    return !this.isFolded && Boolean(this.notice?.choices || this.notice?.field);
  }

  /** @param {Event} event */
  submit(event) {
    event.preventDefault();
    const action = this.notice?.field?.action;
    this.input.blur();
    if (action) this.hands.act({ ...action, args: { ...action.args, text: this.input.value } });
  }

  /** @param {Notice | undefined} notice */
  draw(notice) {
    const before = this.notice;
    this.notice = notice;
    if (notice?.title !== before?.title || notice?.text !== before?.text) {
      this.isFolded = false;
      this.words.scrollTop = 0;
      this.hands.pointAt();
    }
    const look = notice ? `${notice.tone ?? "plain"}${this.isFolded ? " folded" : ""}` : "closed";
    setAttribute(this.node, "class", `notice ${look}`);
    setAttribute(this.closer, "aria-label", this.isFolded ? "Show the message" : "Close the message");
    this.closer.hidden = !notice;
    setText(this.title, notice?.title);
    setText(this.text, notice?.text);
    this.choices.draw(notice?.choices);
    this.form.hidden = !notice?.field;
    if (notice?.field && JSON.stringify(notice.field) !== JSON.stringify(before?.field))
      this.ask(notice.field);
  }

  /** @param {Field} field */
  ask({ label, suggestions = [], button = "OK" }) {
    Object.assign(this.input, { value: "", placeholder: label });
    this.input.setAttribute("aria-label", label);
    this.suggestions.replaceChildren(...suggestions.map((words) => element("option", "", words)));
    setText(this.enter, button);
  }
}
