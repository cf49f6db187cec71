import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { readAddress, writeAddress } from "../../fleetfinder/page/static/link/address.js";

let now = 0;
let writes = [];
const timers = new Set();

Object.defineProperty(globalThis, "performance", { value: { now: () => now } });
globalThis.setTimeout = (callback, delay) => {
  const timer = { callback, due: now + delay };
  timers.add(timer);
  return timer;
};
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.history = {
  replaceState(state, _title, address) {
    writes.push(now);
    this.state = state;
    globalThis.location = address;
  },
};

function pass(milliseconds) {
  now += milliseconds;
  for (const timer of [...timers]) if (timer.due <= now && timers.delete(timer)) timer.callback();
}

function mark(moves, apart) {
  for (let move = 1; move <= moves; move++) {
    pass(apart);
    writeAddress("g", `move-${move}`, "entry");
  }
}

beforeEach(() => {
  pass(60_000);
  globalThis.location = new URL("http://127.0.0.1/?embed=true");
  writes = [];
});

test("a few quick moves are each written at once", () => {
  mark(20, 10);
  assert.equal(writes.length, 20);
  assert.equal(location.search, "?embed=true&g=move-20&saved=entry");
});

test("a flood stays under Safari's limit, and its last address is written", () => {
  mark(3000, 30);
  pass(1000);
  assert.deepEqual(readAddress("g"), { link: "move-3000", named: "entry", entry: "entry" });
  const inHalfAMinute = (start) => writes.filter((time) => time >= start && time <= start + 30_000).length;
  assert.ok(Math.max(...writes.map(inHalfAMinute)) <= 85);
});

test("a waiting address is not written on the next page", () => {
  mark(200, 1);
  globalThis.location = new URL("http://127.0.0.1/nurikabe");
  pass(1000);
  assert.equal(location.search, "");
});

test("going back to the address on show drops the one that waits", () => {
  mark(200, 1);
  const { link } = readAddress("g");
  assert.notEqual(link, "move-200");
  writeAddress("g", link, "entry");
  pass(1000);
  assert.equal(readAddress("g").link, link);
});

test("the secrets of an entry that is not stored outlast a reload, but are not in the address", () => {
  for (const whole of ["one-fleet", "another-fleet"]) {
    writeAddress("g", "shots", null, whole);
    assert.deepEqual([location.search, readAddress("g").link], ["?embed=true&g=shots", whole]);
  }
  globalThis.location = new URL("http://127.0.0.1/?g=other");
  assert.equal(readAddress("g").link, "other");
});
