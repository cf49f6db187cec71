"""A stand-in for the browser: it speaks the panel's protocol, keeps the entries, and reads the views."""

import json
import time

from fleetfinder.page.connection import Connection


class Player:
    def __init__(self, spec, document=None, saved=None, link=None, others=()):
        """`saved` is the entry to resume, and `others` the rest of the browser's list."""
        self.connection, self.seq = Connection(spec), 0
        self.state = self.connection.state
        self.entries = {entry["id"]: entry for entry in (*others, *filter(None, [saved]))}
        shelf = [
            [entry["id"], entry["summary"].get("key", ""), started, entry["link"]]
            for started, entry in enumerate(self.entries.values())
        ]
        link = link if document is None else spec.link(document)
        self._say(hello={"entry": saved, "link": link, "shelf": shelf}, events=[])

    def _say(self, **message):
        self.connection.receive(json.loads(json.dumps({"epoch": self.connection.epoch, **message})))
        while (reply := self.connection.reply())["view"].get("pending") or reply["working"]:
            time.sleep(0.01)
        reply = json.loads(json.dumps(reply))
        self.view, self.drawer, self.saved = reply["view"], reply["drawer"], reply["entry"]
        for entry in (*(entry for _, entry in reply["left"]), self.saved):
            self.entries[entry["id"]] = entry
        if reply["wanted"]:
            self._post(do="open-entry", entry=self.entries[reply["wanted"]])
        return self

    def _post(self, **event):
        self.seq += 1
        return self._say(events=[{"seq": self.seq, **event}])

    def send(self, do, cell=None, **args):
        """`cell` is a square's name, or its row and column."""
        return self._post(do=do, cell=self.cell(cell) if isinstance(cell, str) else cell, args=args)

    def act(self, action, **args):
        """Send an action of the view, as a button or a key does."""
        cell = action.get("cell", self.view.get("selected"))
        return self.send(action["do"], cell, **action.get("args", {}), **args)

    def cell(self, name):
        return divmod(self.view["names"].index(name), len(self.view["top"]))

    def square(self, name):
        return self.view["squares"][self.view["names"].index(name)]

    def tap(self, *names):
        for name in names:
            square, cycle = self.square(name), self.view.get("cycle")
            if square.get("locked") or not cycle:
                self.send("touch", name)
            else:
                self.send("tap", name, mark=cycle[(cycle.index(square.get("mark", "")) + 1) % len(cycle)])
        return self

    def put(self, mark, *names):
        for name in names:
            self.send("put", name, mark=mark)
        return self

    def select(self, name):
        return self.send("select", name)

    def choose(self, option):
        return self.send(self.view["menu"]["do"], option=option)

    def type(self, text):
        """Fill in the notice's field."""
        return self.act(self.notice["field"]["action"], text=text)

    def press(self, *labels):
        for label in labels:
            matches = [
                b for b in self.buttons if b.get("label") == label or b.get("say", "").startswith(label)
            ]
            assert matches, f"No {label!r} among {[b.get('label') or b.get('say') for b in self.buttons]}"
            assert matches[0].get("action"), f"{label!r} is disabled"
            self.act(matches[0]["action"])
        return self

    @property
    def buttons(self):
        """All that can be pressed, those above the list of saved entries included."""
        rows = ("keypad", "buttons", "tools", "drawers", "starters")
        return [
            *self.notice.get("choices", ()),
            *(button for section in (self.drawer or {}).get("sections", ()) for button in section["buttons"]),
            *(button for row in rows for button in self.view.get(row, ())),
            *(hull for group in self.view.get("fleet", ()) for hull in group["hulls"]),
        ]

    def styled(self, style):
        squares = zip(self.view["names"], self.view["squares"], strict=True)
        return {name for name, square in squares if style in square.get("style", "").split()}

    @property
    def notice(self):
        return self.view.get("notice", {})

    @property
    def choices(self):
        return [choice["label"] for choice in self.notice.get("choices", ())]

    @property
    def selected(self):
        row, column = self.view["selected"]
        return self.view["names"][row * len(self.view["top"]) + column]

    @property
    def document(self):
        return self.state.document
