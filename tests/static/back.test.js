import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { BackButton } from "../../fleetfinder/page/static/link/back.js";

let now = 0;
let states, at, open, button, writes;

Object.defineProperty(globalThis, "performance", { value: { now: () => now } });
globalThis.history = {
  get state() {
    return states[at];
  },
  pushState(state) {
    writes++;
    states = [...states.slice(0, ++at), state];
  },
  go(steps) {
    at += steps;
    if (at > 0) button.follow();
    if (at > 0) button.addSteps();
  },
};

function show(...layers) {
  open = layers;
  button.addSteps();
}

beforeEach(() => {
  now += 60_000;
  [states, at, open, writes] = [["another site"], 0, [], 0];
  states[++at] = { fleetfinderEntry: "entry" };
  button = new BackButton(() => open.map(() => () => open.shift()));
});

test("Back closes one layer at a time, and then leaves", () => {
  show("view");
  show("drawer", "view");
  assert.equal(history.state.fleetfinderEntry, "entry");
  history.go(-1);
  assert.deepEqual(open, ["view"]);
  history.go(-1);
  assert.deepEqual([open, at, writes], [[], 1, 2]);
  history.go(-1);
  assert.equal(at, 0);
});

test("layers that were closed by hand cost no press of Back, and no more writes", () => {
  for (let time = 0; time < 200; time++) {
    show("drawer", "view");
    show();
  }
  history.go(-1);
  assert.deepEqual([at, writes], [0, 2]);
});

test("Forward closes nothing", () => {
  show("drawer");
  history.go(-1);
  open = ["drawer"];
  history.go(1);
  assert.deepEqual(open, ["drawer"]);
});

test("steps keep to the limit on writes", () => {
  for (let time = 0; time < 200; time++) {
    show("drawer");
    if (at > 1) history.go(-1);
  }
  assert.ok(writes <= 32);
});
