// Turns the keyboard into actions.

/** @type {Record<string, Cell>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string>} */
const SHIFTED = { Comma: "<", Period: ">", Backquote: "~", Digit3: "#", Digit6: "^" };
/** These have their own use for the keys. */
const TAKES_KEYS = "select, input, textarea, .handle, .scroller";

/**
 * A key's name among a view's `keys`. On a layout without Latin letters, a key is named for its place.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey">} event
 */
export function keyName({ key, code, ctrlKey, metaKey, shiftKey }) {
  const byPlace = /^Key[A-Z]$/.test(code) ? code.slice(3) : shiftKey && SHIFTED[code];
  const typed = (key.length === 1 && key > "~" && byPlace) || key;
  const plain = typed.length === 1 ? typed.toLowerCase() : typed;
  return ctrlKey || metaKey ? `ctrl+${shiftKey && plain === "z" ? "y" : plain}` : plain;
}

/** @param {KeyboardEvent} event @param {import("../panel.js").Panel} panel */
export function pressKey(event, panel) {
  const [target] = event.composedPath();
  const view = panel.session.reply?.view;
  if (!(target instanceof Element) || !view || event.altKey) return;
  const name = keyName(event);
  const presses = name === "Enter" || name === " ";
  if (!isForPanel(name, target, panel.root) || (presses && target.matches("button, a, summary"))) return;
  const [action, arrow, focused] = [view.keys?.[name], ARROWS[name], panel.board.indexOf(target)];
  if (name === "Escape" && panel.drawer.isOpen) panel.drawer.close();
  else if (panel.drawer.isOpen && panel.isSheet) return;
  else if (action) {
    if (!(event.repeat && action.once)) panel.act(action);
  } else if (arrow) select(panel, view.picking ? focused : panel.session.outlook(view).selected, arrow);
  else if (presses && focused !== null) panel.marker.tap(focused);
  else return;
  event.preventDefault();
}

/**
 * Outside the panel, a key is its own while the focus is on a link, or on nothing in particular.
 * @param {string} name
 * @param {Element} target
 * @param {HTMLElement} root
 */
function isForPanel(name, target, root) {
  const { host } = /** @type {ShadowRoot} */ (root.getRootNode());
  if (!root.contains(target)) return target.contains(host) || target.matches("a");
  return !target.matches(TAKES_KEYS) || (name === "Escape" && target.matches(".sections *"));
}

/** @param {import("../panel.js").Panel} panel @param {number | null} from @param {Cell} arrow */
function select({ board, marker }, from, [down, across]) {
  const clamp = (/** @type {number} */ value, /** @type {number} */ count) =>
    Math.min(Math.max(value, 0), count - 1);
  const [row, column] = board.cellAt(from ?? 0);
  const index =
    from === null ? 0 : clamp(row + down, board.rows) * board.columns + clamp(column + across, board.columns);
  marker.choose("select", index);
  board.cells[index]?.focus({ preventScroll: true });
}
