import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exportAll, importAll } from "../../fleetfinder/page/static/store/backup.js";
import { Store } from "../../fleetfinder/page/static/store/store.js";
import { FakeStorage, FakeTab } from "./fakes.js";

const SAMPLE = readFileSync(
  new URL("../fleetfinder/stored/samples/v3/practice.backup", import.meta.url),
  "utf8",
);
const attempt = (id, time, outcome = "right") => [id, time, "flanks", outcome];
const storeOn = (storage = new FakeStorage()) => new Store(storage, new FakeStorage());

test("version 3 of an export is imported whole, once, and is exported again as it was", () => {
  const store = storeOn();
  assert.match(importAll(store, SAMPLE), /imported\. Its record of drills and hints was added/);
  assert.doesNotMatch(importAll(store, SAMPLE), /record/);
  const [before, after] = [SAMPLE, exportAll(store)].map((text) => JSON.parse(text));
  assert.deepEqual(after.practice, before.practice);
  const states = ({ entries }) => Object.fromEntries(entries.map(({ id, state }) => [id, state]));
  assert.deepEqual(states(after), states(before));
});

test("two tabs add up, and the first outcome under an id stays", () => {
  const storage = new FakeStorage();
  const [one, other] = [storeOn(storage), storeOn(storage)];
  one.practice.add("bimaru", [attempt("b", 2, "missed")]);
  other.practice.add("bimaru", [attempt("a", 1), attempt("b", 3)]);
  assert.deepEqual(one.practice.of("bimaru"), [attempt("a", 1), attempt("b", 2, "missed")]);
  assert.deepEqual(one.practice.of("nurikabe"), []);
});

test("damaged attempts are passed over, and the latest 400 are kept", () => {
  const { practice } = storeOn();
  const many = Array.from({ length: 401 }, (_, time) => attempt(`${time}`, time));
  practice.add("bimaru", [null, ["x"], attempt("y", 999, "won"), ...many]);
  assert.deepEqual(practice.of("bimaru"), many.slice(1));
});

test("with full storage the record still goes into an export", () => {
  const storage = new FakeStorage();
  const store = storeOn(storage);
  storage.isFull = true;
  store.practice.add("bimaru", [attempt("a", 1)]);
  assert.deepEqual(JSON.parse(exportAll(store)).practice, { bimaru: [attempt("a", 1)] });
});

test("Python is told of the record with the next event after it changes, and only then", () => {
  const tab = new FakeTab(new FakeStorage());
  tab.store.practice.add("game", [attempt("a", 1)]);
  assert.deepEqual(tab.mark("x").message.events[0].practice, [attempt("a", 1)]);
  assert.equal(
    tab
      .answer()
      .mark("y")
      .message.events.some((event) => event.practice?.length),
    false,
  );
  assert.deepEqual(tab.keeper.hello().practice, [attempt("a", 1)]);
});
