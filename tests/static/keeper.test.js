import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Queue } from "../../fleetfinder/page/static/link/queue.js";
import { Keeper } from "../../fleetfinder/page/static/store/keeper.js";
import { FakeStorage, FakeTab, games } from "./fakes.js";

let storage, tab;

beforeEach(() => {
  storage = new FakeStorage();
  tab = new FakeTab(storage).mark("a").answer();
});

test("a new tab resumes the last game", () => {
  assert.deepEqual(new FakeTab(storage).marks, ["a"]);
});

test("a move in the same breath as New stays with the old game, and untouched games do not pile up", () => {
  tab.press("poll").mark("b").press("new").answer().press("new").answer().mark("c").answer();
  assert.deepEqual(games(storage), ["a,b", "c"]);
});

test("a link goes to the server with what it needs to tell a bookmark", () => {
  const keeper = new Keeper(tab.store, "game", new Queue(() => {}), { link: "x", named: "id", entry: null });
  const { link, named, recent } = keeper.hello();
  assert.deepEqual([link, named, recent.map(({ id }) => id)], ["x", "id", [tab.id]]);
  assert.deepEqual(tab.keeper.hello().recent, []);
});

test("going to the help closes the drawer, although no answer comes", () => {
  tab.store.setPlace("game", tab.id, { drawer: "More" });
  assert.equal(tab.press("undo").keeper.hello().place.drawer, "More");
  assert.equal(tab.press("help").keeper.hello().place.drawer, "");
});

test("an old address that was written for an entry opens that entry as it is now", () => {
  tab.mark("b").answer();
  assert.deepEqual(new FakeTab(storage, { link: "a", entry: tab.id }).marks, ["a", "b"]);
});

test("tabs on different games leave each other alone", () => {
  const other = new FakeTab(storage).press("new").mark("x").answer();
  const asked = tab.queue.seq;
  assert.equal(tab.hearOthers().queue.seq, asked);
  tab.mark("b").answer();
  other.mark("y").answer();
  assert.deepEqual(games(storage), ["a,b", "x,y"]);
});

test("a tab that slept through another's moves goes on from them", () => {
  new FakeTab(storage).mark("b").answer();
  tab.mark("c").answer();
  assert.deepEqual(games(storage), ["a,b,c"]);
});

test("moves that cross on their way to the servers are all kept, once each", () => {
  const other = new FakeTab(storage).mark("x", "y");
  tab.mark("b", "c").answer();
  other.answer();
  assert.deepEqual(tab.hearOthers().marks, ["a", "b", "c", "x", "y"]);
  assert.deepEqual(games(storage), ["a,b,c,x,y"]);
});

test("a move that another tab wrote over in the same instant is made again", () => {
  const lagging = new FakeStorage();
  lagging.items = new Map(storage.items);
  const other = new FakeTab(lagging);
  tab.mark("b").answer();
  other.mark("x").answer();
  storage.items = lagging.items;
  assert.deepEqual(tab.hearOthers().marks, ["a", "x", "b"]);
  assert.deepEqual(other.hearOthers().marks, ["a", "x", "b"]);
});

test("a press that changed nothing is not repeated when another tab moves", () => {
  tab.press("check").answer();
  new FakeTab(storage).mark("b").answer();
  tab.keeper.catchUp();
  assert.deepEqual(
    tab.queue.events.map((event) => event.do),
    ["open-entry"],
  );
});

test("a game that is left while another tab moves in it is kept in both versions", () => {
  const other = new FakeTab(storage);
  tab.mark("b").press("new");
  other.mark("x").answer();
  tab.answer();
  assert.deepEqual(games(storage), ["", "a,b", "a,x"]);
});

test("moves that were never answered outlive the tab, and are made once", () => {
  tab.mark("b", "c").press("help");
  assert.equal(new FakeTab(storage).ack, 2);
  assert.deepEqual(new FakeTab(storage).marks, ["a", "b", "c"]);
});

test("a restart of the server loses nothing, even with no storage", () => {
  const alone = new FakeTab(null).mark("a").answer().mark("b");
  assert.deepEqual(alone.restartServer().answer().marks, ["a", "b"]);
  assert.equal(alone.store.problem, "off");
});

test("a game that was deleted in one tab comes back if another plays on", () => {
  new FakeTab(storage).store.remove(tab.id);
  tab.hearOthers().mark("b").answer();
  assert.deepEqual(games(storage), ["a,b"]);
});

test("a new name outlives a move in another tab", () => {
  const { store } = new FakeTab(storage);
  store.put({ ...store.get(tab.id), name: "Ann", renamed: 7 });
  const { name, renamed } = tab.mark("b").answer().store.get(tab.id);
  assert.deepEqual([name, renamed], ["Ann", 7]);
});

test("the server follows the other entries as they change and go", () => {
  const other = new FakeTab(storage).press("new").mark("x").answer();
  assert.equal(tab.hearOthers().mark("b").answer().shelf.get(other.id), "x");
  other.store.remove(other.id);
  assert.equal(tab.hearOthers().mark("c").answer().shelf.has(other.id), false);
});

test("a tab comes back to its place in an entry, and to none in another", () => {
  const tab = new FakeTab(new FakeStorage()).mark("a").answer();
  const first = tab.id;
  tab.store.setPlace("game", first, { drawer: "Review" });
  assert.deepEqual(tab.keeper.hello().place, { drawer: "Review" });
  assert.deepEqual(tab.store.place("game", "another"), {});
  assert.deepEqual(new FakeTab(tab.store.storage).keeper.hello().place, {});
});

test("looks are not kept for another day, as moves are", () => {
  const tab = new FakeTab(new FakeStorage()).mark("a").answer();
  tab.press("look").press("export").press("leave-view").mark("b");
  assert.deepEqual(
    tab.store.unanswered(tab.id).map((event) => event.do),
    ["mark"],
  );
});
