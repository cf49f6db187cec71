"""The server's end of the connection to the panel (static/link/queue.js is the other).

The browser numbers its events, draws them at once, and sends all that are not yet acknowledged, one
message at a time. Each is applied here exactly once. A connection has a random `epoch`: a browser that
meets a new one, after a reload or a restart, first says hello with the entry that it has stored.
"""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fleetfinder.page.actions import perform
from fleetfinder.page.restore import restore, shelve
from fleetfinder.page.state import FAILURE, AnyState, PageSpec, PageState, new_id
from fleetfinder.page.values import as_json
from fleetfinder.page.view import Notice, View
from fleetfinder.stored import PARAMETERS
from gameboard import InputError
from gameboard.errors import whole_number

_log = logging.getLogger(__name__)
_MOST_EVENTS = 5000


class Connection:
    def __init__(self, spec: PageSpec[Any, Any, Any]) -> None:
        self.state: AnyState = PageState(spec)
        self.epoch = new_id()
        self.greeted = False
        self._acknowledged = 0
        self._left_and_stored = 0

    def receive(self, message: object) -> None:
        if not isinstance(message, Mapping) or message.get("epoch") != self.epoch:
            return
        with self.state.lock:
            self.state.drawer_is_sheet = message.get("sheet") is True
            self._forget_left(message.get("left"))
            hello = None if self.greeted else message.get("hello")
            if isinstance(hello, Mapping):
                self._greet(hello, message.get("events"))
            elif self.greeted:
                self._apply(message.get("events"))

    def _greet(self, hello: Mapping[str, object], events: object) -> None:
        """The events were made on the stored entry, so a link opens after them."""
        state, self.greeted = self.state, True
        with state.guarded():
            shelve(state, hello.get("shelf", []), [])
        if hello.get("entry") is not None:
            self._open(hello["entry"])
        self._apply(events)
        if hello.get("link") is not None:
            with state.guarded("That link could not be opened"):
                state.start(state.spec.opened(str(hello["link"])))

    def _open(self, entry: object) -> None:
        """With no entry, a new one opens."""
        state, state.wanted = self.state, ""
        with state.guarded("What was saved could not be opened"):
            if entry is None:
                state.start(state.spec.opening())
            else:
                restore(state, entry)

    def _apply(self, events: object) -> None:
        for event in events[:_MOST_EVENTS] if isinstance(events, list) else ():
            with self.state.guarded():
                number = event.get("seq") if isinstance(event, dict) else None
                if whole_number(number, "An event's number", 1, 2**53) > self._acknowledged:
                    self._acknowledged = event["seq"]
                    self._handle(event)

    def _handle(self, event: Mapping[str, object]) -> None:
        match event.get("do"):
            case "poll":
                pass
            case "open-entry":
                self._open(event.get("entry"))
            case "shelve":
                shelve(self.state, event.get("changed"), event.get("removed"))
            case do:
                perform(self.state, do, event.get("args", {}), event.get("cell"))

    def _forget_left(self, stored: object) -> None:
        """The browser says how many of the entries that were left it has stored, in all."""
        if isinstance(stored, int) and stored > self._left_and_stored:
            del self.state.left[: stored - self._left_and_stored]
            self._left_and_stored = stored

    def reply(self) -> dict[str, Any]:
        """What to send the browser now."""
        state, name = self.state, self.state.spec.name
        address = {"page": name, "parameter": PARAMETERS[name], "epoch": self.epoch}
        if not self.greeted:
            return address
        with state.lock:
            with state.guarded():
                state.finish_work()
            return address | {
                "ack": self._acknowledged,
                "view": as_json(self._view()),
                "drawer": self._drawer(),
                "working": state.working and state.working.label,
                "entry": state.to_json(),
                "left": list(enumerate(state.left, self._left_and_stored + 1)),
                "wanted": state.wanted,
            }

    def _view(self) -> View:
        state = self.state
        try:
            view = state.spec.view(state)
        except InputError as error:
            return replace(state.spec.bare_view(state), notice=Notice("No odds", str(error), tone="bad"))
        except Exception:
            _log.exception("The board could not be analysed")
            return replace(state.spec.bare_view(state), notice=FAILURE)
        # A swipe across a board that is only supposed must not paint the real one.
        return replace(view, drags=False) if view.notice and view.notice.supposed else view

    def _drawer(self) -> dict[str, object] | None:
        state = self.state
        if not (drawer := state.spec.drawers.get(state.drawer)):
            return None
        try:
            sections = as_json(drawer.sections(state)) if drawer.sections else []
        except InputError as error:
            sections = [{"title": "", "buttons": [], "text": str(error)}]
        widgets = drawer.widgets is not None
        return {"title": state.drawer, "parent": drawer.parent, "sections": sections, "widgets": widgets}
