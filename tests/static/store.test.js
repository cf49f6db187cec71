import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decode, exportAll, importAll, isBackup } from "../../fleetfinder/page/static/store/backup.js";
import { carryOver } from "../../fleetfinder/page/static/store/carry-over.js";
import { Store } from "../../fleetfinder/page/static/store/store.js";
import { FakeStorage, games } from "./fakes.js";

const sample = (name) =>
  readFileSync(new URL(`../fleetfinder/stored/samples/${name}`, import.meta.url), "utf8");

function entry(id, marks) {
  const summary = { title: "", rules: "Classic", progress: "" };
  const state = { version: 2, moments: [...marks] };
  return {
    id,
    page: "game",
    name: "",
    started: 1,
    played: 1,
    revision: marks,
    holds: {},
    link: marks,
    summary,
    state,
  };
}

function storeOf(...entries) {
  const store = new Store(new FakeStorage(), new FakeStorage());
  for (const each of entries) store.put(each);
  return store;
}

test("full storage says so, keeps the move for an export, and stores it once there is room", () => {
  const store = storeOf(entry("old", "a"), entry("new", "x"));
  store.storage.isFull = true;
  store.put(entry("new", "xy"));
  assert.deepEqual([store.problem, store.isStored("new"), store.get("new").link], ["full", false, "xy"]);
  assert.match(exportAll(store), /"link":"xy"/);
  store.storage.isFull = false;
  store.remove("old");
  assert.deepEqual([store.problem, games(store.storage)], ["", ["xy"]]);
});

test("a damaged entry is counted and left alone", () => {
  const { storage } = storeOf(entry("good", "a"));
  storage.setItem("fleetfinder:entry:bad", '{"id": "bad"');
  const store = new Store(storage, null);
  assert.deepEqual([store.entries().length, store.damaged.size, storage.length], [1, 1, 2]);
});

test("an export comes back whole, also as another editor saves it, and only once", () => {
  const text = exportAll(storeOf(entry("one", "a"), { ...entry("two", "b"), name: "Аня <b>" }));
  for (const encoding of ["utf8", "utf16le"]) {
    const bytes = Uint8Array.from(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, encoding));
    const store = storeOf();
    assert.equal(importAll(store, decode(bytes.buffer)), "2 imported.");
    assert.equal(store.get("two").name, "Аня <b>");
    assert.equal(importAll(store, text), "0 imported, 2 already here.");
  }
});

for (const [here, there, kept] of [
  ["ab", "abc", ["abc"]],
  ["abc", "ab", ["abc"]],
  ["abc", "abx", ["abc", "abx"]],
]) {
  test(`importing the moves ${there} over ${here} keeps ${kept}`, () => {
    const store = storeOf(entry("game", here));
    for (const _ of [1, 2]) importAll(store, exportAll(storeOf(entry("game", there))));
    assert.deepEqual(games(store.storage), kept);
  });
}

for (const [here, there, kept, said] of [
  [{}, { name: "Ann" }, "Ann", "One is now called “Ann”."],
  [{ name: "Ann" }, {}, "Ann", ""],
  [{ name: "Ann", renamed: 1 }, { name: "Anna", renamed: 2 }, "Anna", "“Ann” is now called “Anna”."],
  [{ name: "Anna", renamed: 2 }, { name: "Ann", renamed: 1 }, "Anna", "“Ann” is called “Anna” here."],
  [{ name: "Ann" }, { name: "Bob" }, "Ann", "“Bob” is called “Ann” here."],
  [{ name: "Ann" }, { name: "", renamed: 2 }, "", "“Ann” has its first name again."],
]) {
  test(`importing ${JSON.stringify(there)} over ${JSON.stringify(here)} leaves the name "${kept}"`, () => {
    for (const moves of ["a", "ab", "abc"]) {
      const store = storeOf({ ...entry("game", "ab"), ...here });
      const told = importAll(store, exportAll(storeOf({ ...entry("game", moves), ...there })));
      assert.deepEqual([store.get("game").name, told.replace(/^.*?\. ?/, "")], [kept, said]);
    }
  });
}

test("a file that cannot be imported is named for what it is", () => {
  const [store, text] = [storeOf(), exportAll(storeOf(entry("one", "a"), entry("two", "b")))];
  assert.match(importAll(store, text.slice(0, -20)), /cut short/);
  const others = ['{"kind": "game"}', '{"title": "fleetfinder-backup"}', "A1 miss", ""];
  assert.deepEqual([text, text.slice(0, -20), ...others].filter(isBackup), [text, text.slice(0, -20)]);
  assert.match(importAll(store, text.replace('"version": 3', '"version": 4')), /later release/);
  assert.equal(
    importAll(store, text.replace('"link":"a"', '"link":7')),
    "1 imported, 1 damaged and left out.",
  );
});

test("what version 1 left in a tab becomes an entry, and stays in the tab until that is stored", () => {
  const [store, saved] = [storeOf(), JSON.parse(sample("v1/browser.state"))];
  store.tabStorage.setItem("fleetfinder-game", JSON.stringify({ saved, queue: [] }));
  carryOver(store.tabStorage, new Store(null, store.tabStorage));
  for (const _ of [1, 2]) carryOver(store.tabStorage, store);
  assert.deepEqual(games(store.storage), [saved.entries[1][0]]);
  assert.deepEqual(store.lastOpen("game").state, { ...saved, queue: [] });
});

test("version 2 of an export is imported whole", () => {
  const store = storeOf();
  assert.equal(importAll(store, sample("v2/browser.backup")), "2 imported.");
  assert.deepEqual(
    store.entries().map(({ page, name }) => [page, name]),
    [
      ["game", "Аня"],
      ["nurikabe", ""],
    ],
  );
});

test("an export of two-sided games is imported with their results", () => {
  const store = storeOf();
  assert.equal(importAll(store, sample("v3/browser.backup")), "2 imported.");
  assert.deepEqual(
    store.entries().map(({ summary }) => summary.result),
    ["lost", undefined],
  );
});

test("a name with its time, as version 2 may have, replaces one without", () => {
  const store = storeOf();
  importAll(store, sample("v2/browser.backup"));
  assert.match(importAll(store, sample("v2/renamed.backup")), /“Аня” is now called “Anna”/);
});
