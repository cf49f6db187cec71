import assert from "node:assert/strict";
import { test } from "node:test";
import { keyName } from "../../fleetfinder/page/static/board/keys.js";

for (const [what, event, name] of [
  ["Cyrillic", { key: "ь", code: "KeyM" }, "m"],
  ["Cyrillic with Ctrl", { key: "я", code: "KeyZ", ctrlKey: true }, "ctrl+z"],
  ["a Cyrillic letter on a sign's key", { key: "Б", code: "Comma", shiftKey: true }, "<"],
  ["Greek", { key: "η", code: "KeyH" }, "h"],
  ["a Latin letter in another place", { key: "z", code: "KeyY" }, "z"],
  ["redo on a Mac", { key: "Z", code: "KeyZ", metaKey: true, shiftKey: true }, "ctrl+y"],
  ["a named key", { key: "Delete", code: "Delete" }, "Delete"],
]) {
  test(`${what} is ${name}`, () => assert.equal(keyName(event), name));
}
