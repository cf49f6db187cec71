import assert from "node:assert/strict";
import { test } from "node:test";
import { moved } from "../../fleetfinder/page/static/sections/crop.js";
import { Drafts, formName } from "../../fleetfinder/page/static/sections/drafts.js";
import { FakeStorage } from "./fakes.js";

const FORM = formName({ do: "rules" });
const ROWS = { name: "rows", value: "10" };
const sent = (rows, more) => ({ do: "rules", args: { answers: { rows } }, seq: 7, ...more });

function typed(text) {
  const drafts = new Drafts(new FakeStorage(), "game");
  drafts.keep(FORM, ROWS, text);
  return drafts;
}

test("a draft outlasts a reload, on its own page and form", () => {
  const { storage } = typed("26");
  assert.equal(new Drafts(storage, "game").text(FORM, ROWS), "26");
  assert.equal(new Drafts(storage, "game").text(formName({ do: "rules", args: { a: 1 } }), ROWS), "10");
  assert.equal(new Drafts(storage, "bimaru").text(FORM, ROWS), "10");
});

test("a new value from the server ends a draft for good", () => {
  const drafts = typed("26");
  assert.equal(drafts.text(FORM, { ...ROWS, value: "8" }), "8");
  assert.equal(drafts.text(FORM, ROWS), "10");
});

for (const [what, event, refusal, left] of [
  ["accepted", sent("26"), null, "10"],
  ["accepted, with an earlier refusal", sent("26"), { seq: 6, text: "No" }, "10"],
  ["refused", sent("26"), { seq: 7, text: "No" }, "26"],
  ["accepted, but kept", sent("26", { keepsDraft: true }), null, "26"],
  ["accepted, and typed in since", sent("2"), null, "26"],
]) {
  test(`a form that is ${what} shows ${left}`, () => {
    const drafts = typed("26");
    drafts.settle(event, refusal);
    assert.equal(drafts.text(FORM, ROWS), left);
  });
}

test("a refusal stands until its field is changed", () => {
  const drafts = typed("26");
  drafts.settle(sent("26"), { seq: 7, text: "Too many", field: "rows" });
  drafts.keep(FORM, { name: "columns" }, "9");
  assert.equal(drafts.refusal.text, "Too many");
  drafts.keep(FORM, ROWS, "2");
  assert.equal(drafts.refusal, null);
});

test("a crop's frame stays on the photo, and never closes", () => {
  const frame = { left: 20, top: 20, right: 80, bottom: 90 };
  assert.deepEqual(moved(frame, ["top", "left"], 99, -99), { ...frame, left: 70, top: 0 });
  assert.deepEqual(moved(frame, ["bottom", "right"], -99, 4.6), { ...frame, right: 30, bottom: 95 });
  assert.deepEqual(moved(frame, Object.keys(frame), -99, 99), { left: 0, top: 30, right: 60, bottom: 100 });
});
