// The address always holds the board on show. The browser's history also remembers which saved entry it
// was written for, which tells a reload or Back from a link that someone opened.

/** @param {string} parameter */
export function readAddress(parameter) {
  const entry = history.state?.fleetfinderEntry;
  return {
    link: new URL(location.href).searchParams.get(parameter),
    entry: typeof entry === "string" ? entry : null,
  };
}

/**
 * Other parameters, such as `embed`, stay.
 * @param {string} parameter
 * @param {string} link
 * @param {string | null} entry
 */
export function writeAddress(parameter, link, entry) {
  const address = new URL(location.href);
  address.searchParams.set(parameter, link);
  if (address.href === location.href && readAddress(parameter).entry === entry) return;
  try {
    history.replaceState({ ...history.state, fleetfinderEntry: entry }, "", address);
  } catch {
    // Safari refuses a burst of rewrites. The next answer tries again.
  }
}

/** The address to give to someone else. @param {string} parameter @param {string} link */
export function addressToShare(parameter, link) {
  return `${location.origin}${location.pathname}?${parameter}=${link}`;
}
