// One file that holds every saved game and puzzle, and the record of practice.

import { parsed } from "./storage.js";
import { isEntry, randomWord } from "./store.js";

const KIND = "fleetfinder-backup";
const VERSION = 3;
const VERSIONS_READ = [2, 3];
const PAGES = ["game", "bimaru", "nurikabe"];

/** @param {import("./store.js").Store} store */
export function exportAll(store) {
  const lines = store.entries().map((entry) => JSON.stringify(entry));
  const records = PAGES.map((page) => [page, store.practice.of(page)]).filter(([, record]) => record?.length);
  const practice = JSON.stringify(Object.fromEntries(records));
  return `{"kind": "${KIND}", "version": ${VERSION}, "practice": ${practice}, "entries": [\n${lines.join(",\n")}\n]}\n`;
}

/** The text of a file, which an editor may have saved as UTF-16. @param {ArrayBuffer} bytes */
export function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const encoding = first === 255 && second === 254 ? "utf-16le" : first === 254 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** Whether Export all made this, even if it is damaged. @param {string} text */
export function isBackup(text) {
  const file = parsed(text);
  return file === null ? text.includes(`"${KIND}"`) : file.kind === KIND;
}

/**
 * Add a backup's entries to the store. Nothing is lost: of two versions of a game, one replaces the other
 * only if it goes on from it, and otherwise both are kept.
 * @param {import("./store.js").Store} store
 * @param {string} text
 * @returns {string} What happened, in words.
 */
export function importAll(store, text) {
  const file = parsed(text);
  if (!Array.isArray(file?.entries)) return "That file is damaged or cut short. Nothing was imported.";
  if (!VERSIONS_READ.includes(file.version))
    return "That file is from a later release. Nothing was imported.";
  const counts = { imported: 0, "already here": 0, "damaged and left out": 0 };
  const names = [];
  for (const entry of file.entries) {
    if (isEntry(entry) && PAGES.includes(entry.page)) {
      const { isNew, id } = merge(store, entry);
      counts[isNew ? "imported" : "already here"]++;
      names.push(...mergeNames(store, id, entry));
    } else counts["damaged and left out"]++;
  }
  const attempts = PAGES.map((page) => store.practice.add(page, file.practice?.[page]));
  if (attempts.some(Boolean)) names.push("Its record of drills and hints was added to yours.");
  const told = Object.entries(counts).filter(([words, count]) => count || words === "imported");
  return [`${told.map(([words, count]) => `${count} ${words}`).join(", ")}.`, ...names].join(" ");
}

/**
 * @param {import("./store.js").Store} store
 * @param {Entry} entry
 * @returns {{isNew: boolean, id: string}} Whether it brought any move, and which entry holds its moves now.
 */
function merge(store, entry) {
  const here = store.get(entry.id);
  if (here && goesOn(here, entry)) return { isNew: false, id: here.id };
  const isCopy = !!here && !goesOn(entry, here);
  const id = isCopy ? `${entry.id}-${entry.revision}` : entry.id;
  const same = store.get(id);
  if (isCopy && same) return { isNew: false, id };
  const { name, renamed } = same ?? entry;
  store.put({ ...entry, id, name, renamed, revision: randomWord(), holds: {} });
  return { isNew: true, id };
}

/**
 * Of two names the later one stands. Where neither has a time, a name that was given here does.
 * @param {import("./store.js").Store} store
 * @param {string} id
 * @param {Entry} imported
 * @returns {string[]} What to say of it.
 */
function mergeNames(store, id, { name, renamed }) {
  const here = store.get(id);
  if (!here || here.name === name) return [];
  const isLater = renamed === here.renamed ? !here.name : (renamed ?? 0) > (here.renamed ?? 0);
  if (!isLater) return name && here.name ? [`“${name}” is called “${here.name}” here.`] : [];
  store.put({ ...here, name, renamed });
  if (!here.name) return [`One is now called “${name}”.`];
  return [name ? `“${here.name}” is now called “${name}”.` : `“${here.name}” has its first name again.`];
}

/** Whether `later` has all of `earlier`'s history. @param {Entry} later @param {Entry} earlier */
function goesOn(later, earlier) {
  const [all, part] = [later.state.moments, earlier.state.moments];
  if (!Array.isArray(all) || !Array.isArray(part)) return later.link === earlier.link;
  return part.every((moment, place) => moment === all[place]);
}
