// A form of the browser's own controls. The server judges the answers, and its refusal is shown here.

import { add, Children, element, setAttribute, setText } from "../dom.js";
import { formName } from "./drafts.js";
import { FieldView } from "./field.js";

export class FormView {
  /** @type {Form} */
  form = { action: { do: "" }, fields: [] };
  name = "";
  /** The refusal that was last brought into view. @type {Refusal | null} */
  pointedOut = null;

  /** @param {{act: Act, drafts: import("./drafts.js").Drafts}} around */
  constructor({ act, drafts }) {
    this.act = act;
    this.drafts = drafts;
    this.node = element("form", "form");
    this.node.noValidate = true;
    /** @type {Children<Field, FieldView>} */
    this.fields = new Children(
      add(this.node, "div", "fields"),
      (field) => new FieldView(field, this),
      ({ name, kind }) => `${name} ${kind}`,
    );
    this.error = add(this.node, "p", "error");
    this.error.setAttribute("role", "alert");
    this.button = add(this.node, "button", "button main");
    this.node.onchange = () => this.form.button || this.send();
    this.node.onsubmit = (event) => {
      event.preventDefault();
      if (this.form.button) this.send();
    };
  }

  send() {
    const { action, keeps_draft: keepsDraft } = this.form;
    const answers = Object.fromEntries(
      this.fields.parts.map((part) => [part.field.name, part.control.read()]),
    );
    const { awaited } = this.drafts;
    if (this.form.button && awaited.has(this.name)) return; // A double tap must not start two of something.
    awaited.add(this.name);
    this.drafts.refusal = null;
    const isTaken = this.act({ ...action, args: { ...action.args, answers }, form: true, keepsDraft });
    if (!isTaken) awaited.delete(this.name);
  }

  /** @param {Field} field @param {string} text */
  typed(field, text) {
    this.drafts.keep(this.name, field, text);
    this.draw(this.form);
  }

  get refusal() {
    return this.drafts.refusal?.form === this.name ? this.drafts.refusal : null;
  }

  /** @param {Form} form */
  draw(form) {
    Object.assign(this, { form, name: formName(form.action) });
    const { refusal } = this;
    const isNews = refusal !== null && refusal !== this.pointedOut;
    this.pointedOut = refusal;
    if (isNews && !form.button) this.takeBackChoices();
    this.fields.draw(form.fields);
    const blamed = this.fields.parts.find(({ field }) => field.name === refusal?.field);
    setText(this.error, blamed ? "" : refusal?.text);
    setText(this.button, form.button);
    setAttribute(this.node, "data-fields", form.fields.length);
    this.button.hidden = !form.button;
    // The rest of the page has yet to take its place.
    if (isNews) queueMicrotask(() => this.pointOut(blamed));
  }

  /** With no button, a switch or a choice is taken to show how things stand. */
  takeBackChoices() {
    for (const field of this.form.fields) {
      if (field.kind === "switch" || field.kind === "choice") this.drafts.drop(this.name, field);
    }
  }

  /** @param {FieldView | undefined} blamed */
  pointOut(blamed) {
    this.node.closest("details")?.setAttribute("open", "");
    blamed?.control.node.scrollIntoView({ block: "nearest" });
    (blamed ?? this).error.scrollIntoView({ block: "nearest" });
  }
}
