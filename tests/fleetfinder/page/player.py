"""A stand-in for the browser: it speaks the panel's protocol, keeps the entries, and reads the views."""

import base64
import json
import pickle

from fleetfinder.page.connection import Connection
from fleetfinder.page.host import Stage


class JobsAtOnce:
    """A host that does each job as soon as it is asked for. As on the site, all goes through pickle."""

    has_spare_time = False
    have_more_memory = False

    def __init__(self):
        self.done = {}

    def when_ready(self, kind, about, job, patience=0.0, *, unattended=False, spare=False):
        if spare and not self.has_spare_time:
            return None
        if kind not in self.done or self.done[kind][0] != about:
            while isinstance(result := _as_if_elsewhere(job), Stage):
                self.done[kind], job = (about, result.so_far), result.rest
            self.done[kind] = about, result
        return self.done[kind][1]

    def cancel(self, kind):
        self.done.pop(kind, None)


def _as_if_elsewhere(job):
    job = pickle.loads(pickle.dumps(job))
    try:
        return pickle.loads(pickle.dumps(job()))
    except Exception as error:
        raise pickle.loads(pickle.dumps(error)) from error


class Player:
    def __init__(
        self, spec, document=None, saved=None, link=None, others=(), place=None, jobs=None, named=None
    ):
        """`saved` is the entry to resume, and `others` the rest of the browser's list."""
        self.connection, self.seq = Connection(spec, jobs or JobsAtOnce()), 0
        self.state = self.connection.state
        self.entries = {entry["id"]: entry for entry in (*others, *filter(None, [saved]))}
        shelf = [
            [entry["id"], entry["summary"].get("key", ""), started, entry["link"]]
            for started, entry in enumerate(self.entries.values())
        ]
        link = link if document is None else spec.link(document)
        hello = {"entry": saved, "link": link, "shelf": shelf, "place": place}
        self._say(hello=hello | {"named": named, "recent": [*self.entries.values()][::-1]}, events=[])

    def reloaded(self):
        """The same browser tab after a reload."""
        others = [entry for entry in self.entries.values() if entry["id"] != self.saved["id"]]
        return Player(self.state.spec, saved=self.saved, others=others, place=self.place)

    def _say(self, **message):
        self.connection.receive(json.loads(json.dumps({"epoch": self.connection.epoch, **message})))
        reply = json.loads(json.dumps(self.connection.reply()))
        self.place, self.refusal, self.download = reply["place"], reply["refusal"], reply["download"]
        self.working, self.link = reply["working"], reply["link"]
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
        cell = self.cell(cell) if isinstance(cell, str) else cell
        return self._post(do=do, cell=cell, args=args, board=self.view.get("board"))

    def touch_other(self, name=None):
        """Tap the second board where it is small, or click one of its squares where it is not."""
        cell = name and self.cell(name)
        return self._post(do="touch" if name else "turn-to", cell=cell, board=self.view["other"]["board"])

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
            if "tap" in self.view:
                self.act({**self.view["tap"], "cell": self.cell(name)})
            elif square.get("locked") or not cycle:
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

    def open(self, drawer):
        return self.send("drawer", name=drawer)

    def fill(self, button=None, **answers):
        """Send the form that has this button, or else these fields. Other fields keep their values."""
        for form in self.forms:
            values = {field["name"]: field.get("value", "") for field in form["fields"]}
            if answers.keys() <= values.keys() and button in (None, form.get("button")):
                args = {**form["action"].get("args", {}), "answers": values | answers}
                return self._post(do=form["action"]["do"], args=args, form=True)
        raise AssertionError(f"No form has {button or list(answers)}")

    def field(self, name):
        return next(field for form in self.forms for field in form["fields"] if field["name"] == name)

    def upload(self, label, data):
        [action] = [button["action"] for button in self.buttons if button.get("label") == label]
        return self.act(action, **{action["upload"]: base64.b64encode(data).decode()})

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
            *(button for section in self.sections for button in section.get("buttons", ())),
            *(button for row in rows for button in self.view.get(row, ())),
            *(hull for group in self.view.get("fleet", ()) for hull in group["hulls"]),
        ]

    @property
    def sections(self):
        return (self.drawer or {}).get("sections", [])

    @property
    def forms(self):
        return [part["form"] for part in (self.notice, *self.sections) if "form" in part]

    @property
    def table(self):
        """The rows of the drawer's first table."""
        return next(section["table"]["rows"] for section in self.sections if "table" in section)

    @property
    def downloaded(self):
        return base64.b64decode(self.download["data"])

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
