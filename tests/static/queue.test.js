import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Queue } from "../../fleetfinder/page/static/link/queue.js";
import { wait } from "./fakes.js";

let queue, messages;
const sent = () => messages.map(({ events }) => events.map((event) => event.do).join(""));

beforeEach(() => {
  queue?.pause();
  queue = new Queue(() => "hello");
  queue.send = (message) => messages.push(message);
  queue.receive({ epoch: "first", ack: 0 });
  messages = [];
});

test("a burst goes in two messages, and each event is answered once", () => {
  for (const name of "abc") queue.post({ do: name });
  assert.equal(queue.receive({ epoch: "first", ack: 1 }).length, 1);
  queue.flush();
  assert.deepEqual(sent(), ["a", "bc"]);
  assert.equal(queue.receive({ epoch: "first", ack: 3 }).length, 2);
  assert.deepEqual(queue.receive({ epoch: "first", ack: 3 }), []);
  assert.equal(queue.busy, false);
});

test("a move overtakes a poll, and the next move waits for it", () => {
  for (const name of ["poll", "a", "b"]) queue.post({ do: name });
  queue.receive({ epoch: "first", ack: 1 });
  queue.flush();
  assert.deepEqual(sent(), ["poll", "polla"]);
});

test("a reply that was overtaken is ignored", () => {
  queue.post({ do: "a" }, { do: "b" });
  queue.receive({ epoch: "first", ack: 2 });
  assert.equal(queue.receive({ epoch: "first", ack: 1 }), null);
});

test("a message is repeated until it is answered", () => {
  queue.post({ do: "a" });
  wait();
  queue.receive({ epoch: "first", ack: 1 });
  wait();
  assert.deepEqual(sent(), ["a", "a"]);
});

test("a new server is greeted, and gets what the old one never answered", () => {
  queue.post({ do: "a" });
  queue.receive({ epoch: "first", ack: 1 });
  queue.post({ do: "b" });
  queue.receive({ epoch: "second" });
  assert.deepEqual([messages.at(-1).epoch, messages.at(-1).hello, sent().at(-1)], ["second", "hello", "b"]);
});

test("a new server with nothing to answer does not hold up the next event", () => {
  queue.post({ do: "a" });
  queue.receive({ epoch: "first", ack: 1 });
  queue.receive({ epoch: "second" });
  queue.receive({ epoch: "second", ack: 0 });
  queue.post({ do: "b" });
  assert.equal(sent().at(-1), "b");
});

test("what was unanswered when the page went is sent when it comes back", () => {
  const { send } = queue;
  queue.post({ do: "a" });
  queue.pause();
  queue.send = send;
  queue.flush();
  assert.deepEqual(sent(), ["a", "a"]);
});
