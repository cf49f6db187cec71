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

/**
 * A child for each item. Children are reused, so that a press or the focus survives an answer that
 * arrives in the middle of it.
 * @template Item
 */
export class Children {
  /** @param {HTMLElement} parent @param {() => {node: HTMLElement, draw(item: Item): void}} create */
  constructor(parent, create) {
    this.node = parent;
    this.create = create;
    /** @type {ReturnType<typeof create>[]} */
    this.parts = [];
  }

  /** @param {Item[]} [items] */
  draw(items = []) {
    for (const part of this.parts.splice(items.length)) part.node.remove();
    items.forEach((item, place) => {
      const part = this.parts[place] ?? this.create();
      if (this.parts.length === place) {
        this.parts.push(part);
        this.node.append(part.node);
      }
      part.draw(item);
    });
  }
}
