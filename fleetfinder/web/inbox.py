"""The server's end of the line to the browser (static/line.js is the other).

The browser numbers its events, draws them at once, and sends all that are not yet acknowledged, one
message at a time. Each is applied here exactly once. An inbox has a random `epoch`: a browser that
meets a new one, after a reload or a restart, first says hello with the state that it kept.
"""

import logging
import secrets
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Generic

from fleetfinder.stored import PARAMETERS
from fleetfinder.web.desk import Desk, Document, Mode
from fleetfinder.web.view import Action, Button, Event, Notice, View, as_json
from gameboard import Cell, InputError
from gameboard.errors import quoted, whole_number

_log = logging.getLogger(__name__)
_MOST_EVENTS = 5000
_CLOSE = (Button("Close", Action("dismiss")),)
_FAILURE = Notice(
    "Something went wrong", "Your marks are safe. The cause is in the server's log.", _CLOSE, "bad"
)


class Inbox(Generic[Document]):
    def __init__(self, mode: Mode[Document]) -> None:
        self.desk = Desk(mode)
        self.epoch = secrets.token_hex(6)
        self.greeted = False
        self._acknowledged = 0
        self._lock = threading.RLock()  # Streamlit may start a new run while an old one is still going.

    @contextmanager
    def guarded(self, title: str = "That did not work") -> Iterator[Desk[Document]]:
        """Work on the desk. Bad input and failures become a notice, and the document stays as it was."""
        with self._lock:
            try:
                yield self.desk
            except InputError as error:
                self.desk.notice = Notice(title, str(error), _CLOSE, "bad")
                self.desk.recall()
            except Exception:
                _log.exception("An action failed")
                self.desk.notice = _FAILURE

    def receive(self, message: object) -> None:
        if not isinstance(message, Mapping) or message.get("epoch") != self.epoch:
            return
        with self._lock:
            hello = None if self.greeted else message.get("hello")
            if isinstance(hello, Mapping):
                self.greeted = True
                if hello.get("saved") is not None:
                    with self.guarded("The board kept in this browser could not be opened") as desk:
                        desk.restore(hello["saved"])
            if self.greeted:
                self._apply(message.get("events"))
            if isinstance(hello, Mapping) and hello.get("link") is not None:
                with self.guarded("That link could not be opened") as desk:
                    desk.edit(desk.opened(str(hello["link"])))

    def _apply(self, events: object) -> None:
        for raw in events[:_MOST_EVENTS] if isinstance(events, list) else ():
            with self.guarded() as desk:
                number = whole_number(
                    raw.get("seq") if isinstance(raw, dict) else raw, "An event's number", 1, 2**53
                )
                if number > self._acknowledged:
                    self._acknowledged = number
                    if raw.get("do") != "poll":
                        desk.handle(self._event(raw))

    def _event(self, raw: Mapping[str, object]) -> Event:
        do, index, value, grid = raw.get("do"), raw.get("cell"), raw.get("value"), self.desk.grid
        if not isinstance(do, str) or not isinstance(value, str | int | None):
            raise InputError(f"The browser sent an edit that makes no sense: {quoted(dict(raw))}.")
        if index is None:
            return Event(do, None, value)
        row, column = divmod(
            whole_number(index, "A square's number", 0, grid.rows * grid.columns - 1), grid.columns
        )
        return Event(do, Cell(row, column), value)

    def reply(self) -> dict[str, object]:
        """What to send the browser now."""
        with self._lock:
            name = self.desk.mode.name
            address: dict[str, object] = {"mode": name, "parameter": PARAMETERS[name], "epoch": self.epoch}
            if not self.greeted:
                return address
            return address | {
                "ack": self._acknowledged,
                "view": as_json(self._view()),
                "saved": self.desk.to_json(),
            }

    def _view(self) -> View:
        try:
            return replace(
                self.desk.mode.view(self.desk), recalls=self.desk.recalls, reveals=self.desk.reveals
            )
        except Exception:
            _log.exception("The board could not be analysed")
            return replace(self.desk.mode.bare_view(self.desk), notice=replace(_FAILURE, choices=()))
