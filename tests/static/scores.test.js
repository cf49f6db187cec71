import assert from "node:assert/strict";
import { test } from "node:test";
import { scoresOf } from "../../fleetfinder/page/static/store/scores.js";

/** @param {string} title @param {"won" | "lost"} [result] */
const summary = (title, result) => ({ title, result, rules: "", progress: "" });

test("the score counts the decided games against each opponent who has a name", () => {
  const games = [summary("Sam", "lost"), summary("Ann", "won"), summary("Sam"), summary("", "won")];
  assert.deepEqual(scoresOf([...games, summary("Sam", "lost")]), ["You 0–2 Sam", "You 1–0 Ann"]);
});

test("games that version 2 saved count too", () => {
  const old = (progress) => ({ title: "Sam", key: "Sam", rules: "", progress });
  assert.deepEqual(scoresOf(["won in 40 shots", "lost after 24 shots", "3 shots"].map(old)), ["You 1–1 Sam"]);
});
