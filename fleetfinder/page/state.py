"""One page in one browser tab: the open entry with its history, and what is on show of it."""

import base64
import copy
import datetime
import logging
import secrets
import time
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from fleetfinder.page.history import History, Moment
from fleetfinder.page.host import Jobs, Product
from fleetfinder.page.practice import Practice
from fleetfinder.page.saved import Document, Saved, Summary
from fleetfinder.page.values import as_json, checked
from fleetfinder.page.view import Cursor, Download, Notice, Section, View
from fleetfinder.stored.links import pack, unpack
from gameboard import Cell, Grid, InputError
from gameboard.text import parse_json

Settings = TypeVar("Settings")
Memory = TypeVar("Memory")
Note = TypeVar("Note")
State = TypeVar("State")

FAILURE = Notice("Something went wrong", "Your marks are safe. The cause is in the log.", tone="bad")

_log = logging.getLogger(__name__)
_GLANCE_SECONDS = 0.15
_WORK = "work"
"""The kind of job that the player asked for and is waiting on."""


@dataclass(frozen=True)
class Drawer(Generic[State]):
    """What opens beside the board, or over it on a phone. Nothing in it is worked out until then."""

    sections: Callable[[State], Sequence[Section]]
    parent: str = ""
    """The drawer that its Back button leads to."""


@dataclass(frozen=True)
class PageSpec(Generic[Document, Settings, Memory]):
    """What a game gives the shared machinery."""

    name: str
    opening: Callable[[], Document]
    to_json: Callable[[Document], object]
    from_json: Callable[[object], Document]
    grid: Callable[[Document], Grid]
    summary: Callable[[Document], Summary]
    settings: type[Settings]
    """A dataclass that is saved with each entry, but is neither undone nor in its link."""
    memory: type[Memory]
    """A dataclass for what the page likes to remember of the open entry, and can do without."""
    actions: Mapping[str, Callable[..., object]]
    """Each is called with the state, then an `Action`'s arguments, checked against its annotations."""
    view: Callable[["PageState[Document, Settings, Memory]"], View]
    bare_view: Callable[["PageState[Document, Settings, Memory]"], View]
    """The marks alone, for when an engine fails."""
    views: Mapping[str, Callable[..., View]]
    """What else the board can show, such as an earlier move. Each is called as an action is."""
    way_back: str
    """The words on the button that leaves one of those."""
    open_text: Callable[["PageState[Document, Settings, Memory]", str], None]
    """Start an entry from what was pasted, or from a file. Raises `InputError`."""
    drawers: Mapping[str, Drawer["PageState[Document, Settings, Memory]"]]
    from_version_1: Callable[[Document, str, Mapping[str, object]], tuple[Document, object]]
    """A moment that version 1 kept in a tab, given its cause and the preferences: its document and note."""
    carry: Callable[[Settings], Settings] = copy.copy
    """The settings that a new entry takes from the one before."""
    turn_to: Callable[["PageState[Document, Settings, Memory]", str], None] | None = None
    """On a page with two boards, take up the one that an event was made on."""
    public: Callable[[Document], Document] = copy.copy
    """The document without its secrets, for the address and for a link that is copied."""

    def link(self, document: Document) -> str:
        return pack(self.to_json(document))

    def opened(self, link: str) -> Document:
        return self.from_json(unpack(link))

    def stands_for(self, linked: Document, document: Document | None) -> bool:
        """Whether a link that holds `linked` could have been made of this document."""
        return document is not None and linked in (document, self.public(document))


class Work(NamedTuple):
    label: str
    job: Callable[[], Any]
    then: Callable[[Any], object]
    lasting: bool


class _Group(NamedTuple):
    """Edits in a row that are one undo, and how things stood before the first."""

    name: Hashable
    history: History
    document: Any


class PageState(Generic[Document, Settings, Memory]):
    document: Document
    history: History

    def __init__(self, spec: PageSpec[Document, Settings, Memory], jobs: Jobs) -> None:
        self.spec, self.jobs = spec, jobs
        self.id = new_id()
        self.settings, self.memory = spec.settings(), spec.memory()
        self.selected: Cell | None = None
        self.notice: Notice | None = None
        self.drawer = ""
        self.drawer_is_sheet = False
        self.wants_help = False
        self.cursor: Cursor | None = None
        """The view that is on the board in place of the document. Any edit leaves it."""
        self.download: Download | None = None
        self.today = datetime.date.today()
        """The date where the player is, once the browser has said."""
        self.working: Work | None = None
        self.shelf: dict[str, Saved[Document]] = {}
        """The page's entries in the browser, by their ids."""
        self.previous = ""
        """The id of the entry that was open before this one."""
        self.wanted = ""
        """The entry that the browser is asked to send."""
        self.left: list[dict[str, object]] = []
        """The entries that were left for another, until the browser has stored them."""
        self.errands: dict[str, Any] = {}
        """What the page has in hand apart from any entry, such as a set of puzzles to print."""
        self.practice = Practice()
        self.seconds = 0.0
        """How long the player has had this entry's own board in view, since the page last took note."""
        self._group: _Group | None = None
        opening = spec.opening()
        self._show(History((Moment.of(spec.to_json(opening)),)), opening)

    @property
    def grid(self) -> Grid:
        return self.spec.grid(self.document)

    @contextmanager
    def guarded(self, title: str = "That did not work") -> Iterator[None]:
        """Bad input and failures become a notice. A new notice is brought into view."""
        before = self.notice
        try:
            yield
        except InputError as error:
            self.notice = Notice(title, str(error), tone="bad")
            self.cursor = None
        except Exception:
            _log.exception("An action failed")
            self.notice, self.cursor = FAILURE, None
        if self.notice and self.notice is not before:
            self.show_board()

    def show_board(self) -> None:
        """Close the drawer if it covers the board or its message, as it does on a phone."""
        if self.drawer_is_sheet:
            self.drawer = ""

    def look_at(self, view: str, **args: object) -> None:
        """Show one of the page's `views` on the board. The document and its history stay as they are."""
        self.cursor = Cursor(view, args)
        self.show_board()

    def hand_over(self, name: str, media_type: str, data: bytes) -> None:
        """Have the browser save a file."""
        self.download = Download(new_id(), name, media_type, base64.b64encode(data).decode())

    # Editing the open entry

    def edit(self, document: Document, group: Hashable = None, note: object = None) -> None:
        """Make an undoable edit. Edits in a row of the same `group` are one. `note` is a dataclass."""
        if self._group is None or group is None or not self.in_group(group):
            self._group = _Group(group, self.history, self.document)
        moment = Moment.of(self.spec.to_json(document), as_json(note))
        self._show(self._group.history.adding(moment), document)

    def amend(self, document: Document) -> None:
        """Add to the last edit what follows from it, so that one undo takes back both."""
        self.end_group()
        self.history, self.document = self.history.amended(Moment.of(self.spec.to_json(document))), document

    def in_group(self, group: Hashable) -> bool:
        return self._group is not None and self._group.name == group

    def before_group(self, group: Hashable) -> Document:
        """The document as it was before this group of edits began."""
        before: Document = self._group.document if self._group and self.in_group(group) else self.document
        return before

    def rename_group(self, group: Hashable, name: Hashable) -> None:
        if self._group and self.in_group(group):
            self._group = self._group._replace(name=name)

    def end_group(self) -> None:
        self._group = None

    def go_to(self, at: int) -> None:
        """Undo or redo as far as this moment of the history."""
        history = self.history.moved_to(at)
        self.end_group()
        self._show(history, self.document_at(history.at))

    def document_at(self, at: int) -> Document:
        return self.spec.from_json(parse_json(self.history.moments[at].document))

    def note_at(self, at: int, kind: type[Note]) -> Note | None:
        """The note on the edit that led to this moment, if there is such a moment and such a note."""
        if not 0 <= at < len(self.history.moments):
            return None
        try:
            note: Note = checked(kind, parse_json(self.history.moments[at].note))
        except InputError:
            return None
        return note

    def span(self, belongs: Callable[[Document], bool]) -> range:
        """The unbroken stretch of the history, around the present, whose documents pass this test."""
        first = last = self.history.at
        while first > 0 and belongs(self.document_at(first - 1)):
            first -= 1
        while last + 1 < len(self.history.moments) and belongs(self.document_at(last + 1)):
            last += 1
        return range(first, last + 1)

    def _show(self, history: History, document: Document) -> None:
        self.history, self.document = history, document
        self.notice = self.cursor = None
        if self.selected and self.selected not in self.grid:
            self.selected = None
        if self.working and not self.working.lasting:
            self.cancel_work()

    # Going to another entry

    def start(self, document: Document) -> None:
        """Start a new entry. The one that was open stays in the list."""
        history = History((Moment.of(self.spec.to_json(document)),))
        self.enter(new_id(), history, document, self.spec.carry(self.settings))

    def saved(self, key: str | None = None) -> list[Saved[Document]]:
        """The page's other entries, or those with this key, oldest first."""
        others = (each for each in self.shelf.values() if each.id != self.id and key in (None, each.key))
        return sorted(others, key=lambda each: each.started)

    def resume(self, entry: str) -> None:
        """Open a saved entry, as soon as the browser has sent it."""
        self.wanted = entry

    def enter(self, entry: str, history: History, document: Document, settings: Settings) -> None:
        if entry != self.id:
            self._leave()
            self.previous, self.seconds = self.id, 0
            self.id, self.memory, self.selected, self.drawer = entry, self.spec.memory(), None, ""
        self.settings, self.wanted = settings, ""
        self.end_group()
        self._show(history, document)

    def _leave(self) -> None:
        self.left.append(self.to_json())
        if (summary := self._summary()).blank:
            self.shelf.pop(self.id, None)
        else:
            started = self.shelf[self.id].started if self.id in self.shelf else 1000 * time.time()
            link = self.spec.link(self.document)
            self.shelf[self.id] = Saved(self.id, summary.key, started, link, self.spec.opened)

    def _summary(self) -> Summary:
        summary = self.spec.summary(self.document)
        return replace(summary, blank=summary.blank and len(self.history.moments) == 1)

    def to_json(self) -> dict[str, object]:
        """The open entry, for the browser to store."""
        summary = as_json(self._summary())
        state = {"version": 2, **self.history.to_json(), "settings": as_json(self.settings)}
        return {"id": self.id, "link": self.spec.link(self.document), "summary": summary, "state": state}

    # Slow work

    def work(
        self, label: str, job: Callable[[], Product], then: Callable[[Product], object], lasting: bool = False
    ) -> None:
        """Run `job` beside the page, and give `then` its result. An edit cancels it, unless `lasting`."""
        self.working = Work(label, job, then, lasting)
        self.finish_work(_GLANCE_SECONDS)

    def finish_work(self, patience: float = 0) -> None:
        if work := self.working:
            self.working = None  # If the job raises, it is over.
            if done := self.jobs.when_ready(_WORK, work, partial(_in_a_list, work.job), patience):
                self.jobs.cancel(_WORK)
                work.then(done[0])
            else:
                self.working = work

    def cancel_work(self) -> None:
        self.working = None
        self.jobs.cancel(_WORK)


AnyState: TypeAlias = PageState[Any, Any, Any]


def _in_a_list(job: Callable[[], Product]) -> list[Product]:
    """Tells a result of None from a job that is not done."""
    return [job()]


def new_id() -> str:
    return secrets.token_hex(6)
