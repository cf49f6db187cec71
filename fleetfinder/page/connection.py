"""The page's end of the connection to the panel (static/link/queue.js is the other).

The browser numbers its events, draws them at once, and sends all that are not yet acknowledged, one
message at a time. Each is applied here exactly once. A connection has a random `epoch`: a browser that
meets a new one, after a reload or a restart, first says hello with the entry that it has stored.

A connection is not safe for threads: its host calls it from one at a time.
"""

import datetime
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fleetfinder.page import bookmarks
from fleetfinder.page.actions import perform, take_up_board, view_at
from fleetfinder.page.forms import FieldError
from fleetfinder.page.host import Jobs
from fleetfinder.page.restore import restore, shelve
from fleetfinder.page.state import FAILURE, AnyState, PageSpec, PageState, new_id
from fleetfinder.page.values import as_json, checked
from fleetfinder.page.view import Cursor, Notice, OpenDrawer, Refusal, Section, View
from fleetfinder.stored import PARAMETERS
from gameboard import InputError
from gameboard.errors import whole_number

_log = logging.getLogger(__name__)
_MOST_EVENTS = 5000
_LONGEST_THOUGHT = 600
"""In seconds. A longer wait between two events is taken for a break, and counts only so much."""


@dataclass(frozen=True)
class _Place:
    """What is on show of an entry. The browser tab keeps it, so that a reload comes back to it."""

    drawer: str = ""
    cursor: Cursor | None = None


def is_poll(message: object) -> bool:
    """Whether the browser only asks how the jobs stand. No move waits on the answer to that."""
    match message:
        case {"events": [{"do": "poll"}]}:
            return True
    return False


class Connection:
    def __init__(self, spec: PageSpec[Any, Any, Any], jobs: Jobs) -> None:
        self.state: AnyState = PageState(spec, jobs)
        self.epoch = new_id()
        self.greeted = False
        self._acknowledged = 0
        self._left_and_stored = 0
        self._refusal: Refusal | None = None
        self._bookmark = ""
        """The link that led to the entry which the browser has been asked for."""

    def receive(self, message: object) -> None:
        if not isinstance(message, Mapping) or message.get("epoch") != self.epoch:
            return
        self.state.drawer_is_sheet = message.get("sheet") is True
        with suppress(InputError):
            self.state.today = checked(datetime.date, message.get("today"))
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
            state.practice.take(hello.get("practice", []))
        if hello.get("entry") is not None:
            self._open(hello["entry"])
        with suppress(InputError):
            place = checked(_Place, hello.get("place"))
            if not state.notice:
                state.drawer, state.cursor = place.drawer, place.cursor
        self._apply(events)
        if hello.get("link") is not None:
            with state.guarded("That link could not be opened"):
                bookmarks.follow(state, str(hello["link"]), hello.get("named"), hello.get("recent", []))
                self._bookmark = str(hello["link"]) if state.wanted else ""

    def _open(self, entry: object) -> None:
        """With no entry, a new one opens."""
        state, state.wanted = self.state, ""
        bookmark, self._bookmark = self._bookmark, ""
        with state.guarded("What was saved could not be opened"):
            if entry is None:
                state.start(state.spec.opening())
            else:
                restore(state, entry if isinstance(entry, Mapping) else {})
                if bookmark:
                    bookmarks.tell_if_moved_on(state, bookmark)

    def _apply(self, events: object) -> None:
        for place, event in enumerate(events[:_MOST_EVENTS] if isinstance(events, list) else ()):
            with self.state.guarded():
                number = event.get("seq") if isinstance(event, dict) else None
                if whole_number(number, "An event's number", 1, 2**53) > self._acknowledged:
                    if place == 0:  # The browser has seen the last reply, or it would repeat its events.
                        self.state.download = self._refusal = None
                    self._acknowledged = event["seq"]
                    self._handle(event)

    def _handle(self, event: Mapping[str, object]) -> None:
        if not self.state.cursor:
            self.state.seconds += min(max(checked(int, event.get("after", 0)) / 1000, 0), _LONGEST_THOUGHT)
        match event.get("do"):
            case "poll":
                pass
            case "open-entry":
                self._open(event.get("entry"))
            case "shelve":
                shelve(self.state, event.get("changed"), event.get("removed"))
                self.state.practice.take(event.get("practice", []))
            case do if event.get("form") is True:
                self._submit(do, event.get("args", {}))
            case do:
                take_up_board(self.state, do, event.get("board"))
                perform(self.state, do, event.get("args", {}), event.get("cell"))

    def _submit(self, do: object, args: object) -> None:
        """What is wrong with a form's answers is said in the form, which stays open."""
        try:
            perform(self.state, do, args)
        except InputError as error:
            field = error.field if isinstance(error, FieldError) else ""
            self._refusal = Refusal(self._acknowledged, str(error), field)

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
        with state.guarded():
            state.finish_work()
        view, drawer = self._view(), self._drawer()
        return address | {
            "ack": self._acknowledged,
            "view": as_json(view),
            "drawer": as_json(drawer),
            "place": as_json(_Place(state.drawer, state.cursor)),
            "refusal": as_json(self._refusal),
            "download": as_json(state.download),
            "working": state.working and state.working.label,
            "entry": state.to_json(),
            "link": state.spec.link(state.spec.public(state.document)),
            "left": list(enumerate(state.left, self._left_and_stored + 1)),
            "wanted": state.wanted,
            "practice": as_json(state.practice.news),
        }

    def _view(self) -> View:
        """A view that cannot be shown gives way to the player's own board, with the reason."""
        state = self.state
        if state.cursor:
            with state.guarded("That cannot be shown"):
                return view_at(state, state.cursor)
        try:
            return state.spec.view(state)
        except InputError as error:
            return replace(state.spec.bare_view(state), notice=Notice("No odds", str(error), tone="bad"))
        except Exception:
            _log.exception("The board could not be analysed")
            return replace(state.spec.bare_view(state), notice=FAILURE)

    def _drawer(self) -> OpenDrawer | None:
        state = self.state
        if not (drawer := state.spec.drawers.get(state.drawer)):
            return None
        try:
            sections = drawer.sections(state)
        except InputError as error:
            sections = [Section(text=str(error))]
        except Exception:
            _log.exception("A drawer could not be filled")
            sections = [Section(FAILURE.title, FAILURE.text, style="alarm")]
        return OpenDrawer(state.drawer, sections, drawer.parent)
