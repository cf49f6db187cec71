// Small DOM helpers. Text is only ever set as text, never as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function element(tag, className = "", text = "") {
  const node = document.createElement(tag);
  if (className) node.className = className;
  if (text) node.textContent = text;
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
export function add(parent, tag, className = "", text = "") {
  return parent.appendChild(element(tag, className, text));
}

/**
 * A button that the browser answers by itself.
 * @param {Element} parent
 * @param {string} style An icon's button speaks its label, and does not show it.
 * @param {string} label
 * @param {() => void} press
 */
export function addButton(parent, style, label, press) {
  const isIcon = style.split(" ").includes("icon");
  const node = add(parent, "button", `button ${style}`, isIcon ? "" : label);
  node.type = "button";
  if (isIcon) describe(node, label);
  node.onclick = press;
  return node;
}

/** @param {Element} node @param {string | undefined} words */
export function describe(node, words) {
  setAttribute(node, "aria-label", words);
  setAttribute(node, "title", words);
}

/** @param {Element} node @param {string} name @param {unknown} value Nothing removes the attribute. */
export function setAttribute(node, name, value) {
  if (value === undefined || value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @param {Node} node @param {string | null} [text] */
export function setText(node, text) {
  if (node.textContent !== (text ?? "")) node.textContent = text ?? "";
}

export function optionView() {
  const node = element("option");
  return { node, draw: (/** @type {string} */ words) => setText(node, words) };
}

/**
 * A child for each item. Children are reused, so that a press or the focus survives an answer that
 * arrives in the middle of it.
 * @template Item
 * @template {{node: HTMLElement, draw(item: Item): void}} [Part={node: HTMLElement, draw(item: Item): void}]
 */
export class Children {
  /** @type {Part[]} */
  parts = [];
  /** @type {string[]} */
  kinds = [];

  /**
   * @param {HTMLElement} parent
   * @param {(item: Item) => Part} create
   * @param {(item: Item) => string} [kindOf] A child is reused only for an item of the same kind.
   */
  constructor(parent, create, kindOf = () => "") {
    this.node = parent;
    this.create = create;
    this.kindOf = kindOf;
  }

  /** @param {Item[]} [items] */
  draw(items = []) {
    const [spare, spareKinds] = [this.parts, this.kinds];
    this.kinds = items.map(this.kindOf);
    this.parts = items.map((item) => {
      const place = spareKinds.indexOf(this.kindOf(item));
      if (place < 0) return this.create(item);
      spareKinds.splice(place, 1);
      return /** @type {Part} */ (spare.splice(place, 1)[0]);
    });
    for (const part of spare) part.node.remove();
    this.arrange();
    this.parts.forEach((part, place) => {
      part.draw(/** @type {Item} */ (items[place]));
    });
  }

  /** A node that is moved loses the focus, so only those that are out of order are. */
  arrange() {
    /** @type {HTMLElement | null} */
    let next = null;
    for (const { node } of [...this.parts].reverse()) {
      if (node.parentNode !== this.node || node.nextSibling !== next) this.node.insertBefore(node, next);
      next = node;
    }
  }
}
