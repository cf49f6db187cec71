"""A stand-in for the browser: it speaks the panel's protocol to an inbox, and reads the views."""

import time

from fleetfinder.stored.links import pack
from fleetfinder.web.inbox import Inbox


class Player:
    def __init__(self, mode, document=None, saved=None, link=None):
        self.inbox, self.seq = Inbox(mode), 0
        self.desk = self.inbox.desk
        link = link if document is None else pack(mode.to_json(document))
        self.inbox.receive({"epoch": self.inbox.epoch, "hello": {"saved": saved, "link": link}, "events": []})
        self._look()

    def _look(self):
        while (reply := self.inbox.reply())["view"].get("pending"):
            time.sleep(0.01)
        self.view, self.saved = reply["view"], reply["saved"]

    def send(self, do, cell=None, value=None):
        self.seq += 1
        event = {"seq": self.seq, "do": do, "cell": cell, "value": value}
        self.inbox.receive({"epoch": self.inbox.epoch, "events": [event]})
        self._look()
        return self

    def index(self, name):
        return self.view["names"].index(name)

    def square(self, name):
        return self.view["squares"][self.index(name)]

    def tap(self, *names):
        for name in names:
            square, cycle = self.square(name), self.view.get("cycle")
            if square.get("locked") or not cycle:
                self.send("touch", self.index(name))
            else:
                self.send(
                    "tap", self.index(name), cycle[(cycle.index(square.get("mark", "")) + 1) % len(cycle)]
                )
        return self

    def put(self, mark, *names):
        for name in names:
            self.send("put", self.index(name), mark)
        return self

    def select(self, name):
        return self.send("select", self.index(name))

    def press(self, *labels):
        for label in labels:
            parts = ("keypad", "buttons", "tools", "drawers", "extras")
            buttons = [
                *self.notice.get("choices", ()),
                *(b for part in parts for b in self.view.get(part, ())),
            ]
            buttons += [hull for group in self.view.get("fleet", ()) for hull in group["hulls"]]
            matches = [b for b in buttons if b.get("label") == label or b.get("say", "").startswith(label)]
            assert matches, f"No {label!r} among {[b.get('label') or b.get('say') for b in buttons]}"
            self.send(
                matches[0]["action"]["do"], self.view.get("selected"), matches[0]["action"].get("value")
            )
        return self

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
        return self.view["names"][self.view["selected"]]

    @property
    def document(self):
        return self.desk.document
