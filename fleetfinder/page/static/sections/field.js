// One field of a form: its label, its control, its hint and its error.

import { add, Children, element, optionView, setAttribute, setText } from "../dom.js";
import { CropControl } from "./crop.js";

/** @typedef {{node: HTMLElement, read(): string, draw(field: Field, text: string): void}} Control */

const LINES = { least: 4, most: 10 };
const CONTROLS = {
  text: textControl,
  number: textControl,
  date: textControl,
  lines: linesControl,
  choice: choiceControl,
  switch: switchControl,
  crop: () => new CropControl(),
};

let fieldsMade = 0;

export class FieldView {
  /** @param {Field} field @param {import("./form.js").FormView} form */
  constructor(field, form) {
    const id = `field-${++fieldsMade}`;
    const kind = field.kind ?? "text";
    this.field = field;
    this.form = form;
    this.node = element("div", "field");
    this.node.dataset.kind = kind;
    this.label = add(this.node, "label");
    this.label.htmlFor = id;
    /** @type {Control} */
    this.control = CONTROLS[kind]();
    this.control.node.id = id;
    this.control.node.setAttribute("aria-describedby", `${id}-error ${id}-hint`);
    this.control.node.oninput = () => form.typed(this.field, this.control.read());
    this.node.append(this.control.node);
    this.error = Object.assign(add(this.node, "p", "error"), { id: `${id}-error` });
    this.error.setAttribute("role", "alert");
    this.hint = Object.assign(add(this.node, "p", "hint"), { id: `${id}-hint` });
    /** @type {Children<string>} */
    this.suggestions = new Children(add(this.node, "datalist"), optionView);
    this.suggestions.node.id = `${id}-suggestions`;
  }

  /** @param {Field} field */
  draw(field) {
    const { drafts, name, refusal } = this.form;
    const error = refusal?.field === field.name ? refusal.text : "";
    const suggestions = field.kind === "choice" ? undefined : field.options;
    this.field = field;
    this.node.classList.toggle("half", Boolean(field.half));
    setText(this.label, field.label);
    setText(this.hint, field.hint);
    setText(this.error, error);
    this.suggestions.draw(suggestions);
    setAttribute(this.control.node, "list", suggestions && this.suggestions.node.id);
    setAttribute(this.control.node, "placeholder", field.example);
    setAttribute(this.control.node, "aria-invalid", error ? true : null);
    this.control.draw(field, drafts.text(name, field));
  }
}

/** Writing the same text again would move the caret. @param {{value: string}} node @param {string} text */
function setValue(node, text) {
  if (node.value !== text) node.value = text;
}

/** A number is typed as text, since a browser hides from the page what it takes for no number. @returns {Control} */
function textControl() {
  const node = element("input");
  Object.assign(node, { autocomplete: "off", spellcheck: false });
  return {
    node,
    read: () => node.value,
    draw({ kind }, text) {
      setAttribute(node, "type", kind === "date" ? "date" : "text");
      setAttribute(node, "inputmode", kind === "number" ? "numeric" : null);
      setValue(node, text);
    },
  };
}

/** @returns {Control} */
function linesControl() {
  const node = element("textarea");
  Object.assign(node, { autocapitalize: "off", spellcheck: false });
  node.setAttribute("autocorrect", "off");
  return {
    node,
    read: () => node.value,
    draw({ example = "" }, text) {
      node.rows = Math.min(Math.max((text || example).split("\n").length, LINES.least), LINES.most);
      setValue(node, text);
    },
  };
}

/** @returns {Control} */
function choiceControl() {
  const node = element("select");
  /** @type {Children<string>} */
  const choices = new Children(node, optionView);
  return {
    node,
    read: () => node.value,
    draw({ options = [], value = "" }, text) {
      choices.draw(options);
      setValue(node, options.includes(text) ? text : value);
    },
  };
}

/** @returns {Control} */
function switchControl() {
  const node = element("input");
  node.type = "checkbox";
  return {
    node,
    read: () => (node.checked ? "on" : ""),
    draw(_field, text) {
      node.checked = Boolean(text);
    },
  };
}
