// The address always holds the board on show, and names its saved entry for the sake of bookmarks. The
// browser's history remembers that entry too, which tells a reload or Back from an address that was opened.
// The address leaves out what is secret. While the entry cannot be stored, the history keeps the whole link.

const SAVED = "saved";

// Safari throws at the 101st write to the history in 10 seconds, or in 30 in older releases, whoever makes it.
// These allow about 80 in 30 seconds, and leave the rest for the host's own change of page.
const BURST = 30;
const INTERVAL_MS = 600;

let nextTurn = Number.NEGATIVE_INFINITY;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let waiting;

/** Whether the history may be written now. If so, that write is counted. */
export function takeTurn() {
  const now = performance.now();
  if (now < nextTurn) return false;
  nextTurn = Math.max(nextTurn, now - BURST * INTERVAL_MS) + INTERVAL_MS;
  return true;
}

/** @param {string} parameter */
export function readAddress(parameter) {
  const { fleetfinderEntry: entry, fleetfinderUnsaved: unsaved } = history.state ?? {};
  const { searchParams } = new URL(location.href);
  const link = searchParams.get(parameter);
  return {
    link: unsaved?.link === link ? String(unsaved.whole) : link,
    named: searchParams.get(SAVED),
    entry: typeof entry === "string" ? entry : null,
  };
}

/**
 * After a burst of writes, the latest waits for its turn. Other parameters, such as `embed`, stay.
 * @param {string} parameter
 * @param {string} link
 * @param {string | null} entry
 * @param {string} whole The link with its secrets.
 */
export function writeAddress(parameter, link, entry, whole = link) {
  clearTimeout(waiting);
  const address = new URL(location.href);
  address.searchParams.set(parameter, link);
  if (entry) address.searchParams.set(SAVED, entry);
  else address.searchParams.delete(SAVED);
  const [written, unsaved] = [readAddress(parameter), entry ? null : { link, whole }];
  if (address.href === location.href && written.entry === entry && (entry || written.link === whole)) return;
  if (takeTurn()) {
    const state = { ...history.state, fleetfinderEntry: entry, fleetfinderUnsaved: unsaved };
    history.replaceState(state, "", address);
    return;
  }
  waiting = setTimeout(() => {
    const isSamePage = location.pathname === address.pathname;
    if (isSamePage) writeAddress(parameter, link, entry, whole);
  }, nextTurn - performance.now());
}

/** The address to give to someone else. @param {string} parameter @param {string} link */
export function addressToShare(parameter, link) {
  return `${location.origin}${location.pathname}?${parameter}=${link}`;
}
