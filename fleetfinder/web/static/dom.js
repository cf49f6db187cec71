// Small DOM helpers. Text is only ever set as text, never as HTML.

function element(tag, className = "", text = "") {
  const node = document.createElement(tag);
  if (className) node.className = className;
  if (text) node.textContent = text;
  return node;
}

function setAttribute(node, name, value) {
  if (value === undefined || value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

function setText(node, text = "") {
  if (node.textContent !== text) node.textContent = text;
}

// Make `parent` hold a child for each item. Children are reused, so that a press or the focus
// survives an answer that arrives in the middle of it.
function syncChildren(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, i) => update(parent.children[i] ?? parent.appendChild(create()), item, i));
}
