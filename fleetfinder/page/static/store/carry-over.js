// Version 1 kept one board for each page in the tab's own storage. Each becomes an entry as it stands,
// and the server reads its history when it is opened.

import { parsed } from "./storage.js";
import { randomWord } from "./store.js";

const PAGES = ["game", "bimaru", "nurikabe"];

/** @param {Storage | null} tabStorage @param {import("./store.js").Store} store */
export function carryOver(tabStorage, store) {
  for (const page of PAGES) {
    const key = `fleetfinder-${page}`;
    const { saved, queue } = parsed(tabStorage?.getItem(key)) ?? {};
    const link = saved?.entries?.[saved.at]?.[0];
    if (typeof link !== "string") continue;
    const [id, now] = [randomWord(), Date.now()];
    const summary = { title: "", rules: "From the last release", progress: "" };
    const state = { ...saved, queue: Array.isArray(queue) ? queue : [] };
    store.put({
      id,
      page,
      name: "",
      started: now,
      played: now,
      revision: id,
      holds: {},
      link,
      summary,
      state,
    });
    store.setOpen(page, id);
    if (store.isStored(id)) tabStorage?.removeItem(key);
  }
}
