// Reading and writing a browser's storage, which may be damaged, full or switched off.

/** @param {string | null | undefined} text @returns {any} Null if it is not JSON. */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {Storage | null} storage @param {string} key @param {string | null} text Null removes the key. */
export function write(storage, key, text) {
  try {
    if (text === null) storage?.removeItem(key);
    else storage?.setItem(key, text);
    return storage !== null;
  } catch {
    return false;
  }
}
