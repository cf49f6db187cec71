"""One page's state in one browser tab: its document and history, the selection, and the open notice."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from fleetfinder.stored.links import pack, unpack
from fleetfinder.stored.versions import read_versioned
from fleetfinder.web.history import Entry, History
from fleetfinder.web.view import Action, Button, Event, Notice, View
from gameboard import Cell, Grid, InputError
from gameboard.errors import quoted, record

Document = TypeVar("Document")
Preference: TypeAlias = bool | int | str

HISTORY_KEYS = {"u": Action("undo"), "ctrl+z": Action("undo"), "y": Action("redo"), "ctrl+y": Action("redo")}


@dataclass(frozen=True)
class Mode(Generic[Document]):
    """What a game gives the shared machinery."""

    name: str
    opening: Callable[[], Document]
    to_json: Callable[[Document], object]
    from_json: Callable[[object], Document]
    grid: Callable[[Document], Grid]
    preferences: Mapping[str, Preference]
    """Defaults for the settings that belong to the player, not the document: no undo, and not in the link."""
    actions: Mapping[str, Callable[["Desk[Document]", Event], None]]
    view: Callable[["Desk[Document]"], View]
    bare_view: Callable[["Desk[Document]"], View]
    """The marks alone, for when an engine fails."""


class Desk(Generic[Document]):
    def __init__(self, mode: Mode[Document]) -> None:
        self.mode = mode
        self.document = mode.opening()
        self.history = History((Entry(pack(mode.to_json(self.document))),))
        self.preferences: dict[str, Preference] = {"drawer": "", "topic": "", **mode.preferences}
        self.selected: Cell | None = None
        self.notice: Notice | None = None
        self.recalls = self.reveals = 0
        self.scratch: dict[str, object] = {}
        """What a page likes to remember between runs, and can do without."""
        self._run: tuple[Hashable, History, Document] | None = None

    @property
    def grid(self) -> Grid:
        return self.mode.grid(self.document)

    def opened(self, link: str) -> Document:
        return self.mode.from_json(unpack(link))

    def span(self, belongs: Callable[[Document], bool]) -> range:
        """The unbroken stretch of the history, around the present, whose documents pass this test."""
        entries = self.history.entries
        first = last = self.history.at
        while first > 0 and belongs(self.opened(entries[first - 1].link)):
            first -= 1
        while last + 1 < len(entries) and belongs(self.opened(entries[last + 1].link)):
            last += 1
        return range(first, last + 1)

    def in_run(self, run: Hashable) -> bool:
        return self._run is not None and self._run[0] == run

    def before_run(self, run: Hashable) -> Document:
        """The document as it was before this run of edits began."""
        return self._run[2] if self._run and self.in_run(run) else self.document

    def edit(self, document: Document, run: Hashable = None, cause: str = "") -> None:
        """Make an undoable edit. Consecutive edits of the same `run` are one."""
        if run is None or not self.in_run(run):
            self._run = (run, self.history, self.document)
        assert self._run
        self._show(self._run[1].adding(pack(self.mode.to_json(document)), cause), document)

    def rename_run(self, run: Hashable, name: Hashable) -> None:
        if self._run and self.in_run(run):
            self._run = (name, *self._run[1:])

    def end_run(self) -> None:
        self._run = None

    def go_to(self, at: int) -> None:
        """Undo or redo as far as this entry of the history."""
        history = self.history.moved_to(at)
        self.end_run()
        self._show(history, self.opened(history.link))

    def _show(self, history: History, document: Document) -> None:
        self.history, self.document, self.notice = history, document, None
        if self.selected and self.selected not in self.grid:
            self.selected = None

    def handle(self, event: Event) -> None:
        """Carry out one action. Raises `InputError` for one that makes no sense here."""
        action = self.mode.actions.get(event.do) or _SHARED_ACTIONS.get(event.do)
        if action is None:
            raise InputError(f"{quoted(event.do)} is not an action on this page.")
        action(self, event)

    def to_json(self) -> dict[str, object]:
        """What the browser keeps, so that a reload or a restart of the server loses nothing."""
        return {"version": 1, **self.history.to_json(), "preferences": dict(self.preferences)}

    def restore(self, saved: object) -> None:
        read_versioned(saved, "The state kept in this browser", {1: self._restore_version_1})

    def _restore_version_1(self, saved: dict[str, Any]) -> None:
        data = record(saved, "The state kept in this browser", ("entries", "at", "preferences"))
        history = History.from_json(data.get("entries"), data.get("at"))
        self._show(history, self.opened(history.link))
        kept = data.get("preferences")
        for key, default in self.preferences.items():
            if isinstance(kept, dict) and type(kept.get(key)) is type(default):
                self.preferences[key] = kept[key]

    def recall(self) -> None:
        """Scroll back to the board, after something far below it changed what it shows."""
        self.recalls += 1

    def open_drawer(self, name: str, topic: str | None = None) -> None:
        """Open a drawer under the board, and scroll to it."""
        self.preferences.update(drawer=name, topic=topic or self.preferences["topic"])
        self.reveals += 1

    def history_buttons(self) -> list[Button]:
        at, last = self.history.at, len(self.history.entries) - 1
        return [
            Button("Undo", Action("undo"), "idle" if at == 0 else ""),
            Button("↻", Action("redo"), "icon idle" if at == last else "icon", say="Redo"),
        ]

    def drawer_button(self, name: str) -> Button:
        return Button(name, Action("drawer", name), "drawer", pressed=self.preferences["drawer"] == name)


def cell_of(event: Event) -> Cell:
    if event.cell is None:
        raise InputError("Select a square first.")
    return event.cell


def undo(desk: Desk[Document], _event: Event) -> None:
    desk.go_to(desk.history.at - 1)


def redo(desk: Desk[Document], _event: Event) -> None:
    desk.go_to(desk.history.at + 1)


def _select(desk: Desk[Document], event: Event) -> None:
    desk.selected = cell_of(event)
    desk.end_run()


def _dismiss(desk: Desk[Document], _event: Event) -> None:
    desk.notice = None


def _drawer(desk: Desk[Document], event: Event) -> None:
    if desk.preferences["drawer"] == event.value:
        desk.preferences["drawer"] = ""
    else:
        desk.open_drawer(str(event.value))


def _topic(desk: Desk[Document], event: Event) -> None:
    desk.open_drawer("More", str(event.value))


_SHARED_ACTIONS: dict[str, Callable[[Desk[Any], Event], None]] = {
    "undo": undo,
    "redo": redo,
    "select": _select,
    "dismiss": _dismiss,
    "drawer": _drawer,
    "topic": _topic,
}
