"""Showing an answer as a board in a notebook, while it stays a plain `dict` or `list`.

A subclass with `_repr_html_` would trip whatever asks for the exact type, as YAML writers do. So under
IPython, and only there, each answer is noted here with the way to draw it, and IPython is told to ask.
"""

import sys
import threading
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from fleetfinder.notebook.drawing import side_by_side

_Data = TypeVar("_Data")

_MOST_IN_A_LIST = 100
_SPARE_NOTES = 64


class _Note(NamedTuple):
    answer: object
    """Held, so that its `id` is not given to another object."""
    draw: Callable[[], str]


class _Notes:
    """The answers that one IPython shell can draw."""

    def __init__(self, html_formatter: Any) -> None:
        self._notes: dict[int, _Note] = {}
        self._sweep_at = _SPARE_NOTES
        self._earlier = {kind: html_formatter.for_type(kind, self._html) for kind in (dict, list)}

    def add(self, note: _Note) -> None:
        if len(self._notes) >= self._sweep_at:  # A dict takes no weak reference, so its holders are counted.
            unheld = _holders(_Note({}, str))
            self._notes = {key: old for key, old in self._notes.items() if _holders(old) > unheld}
            self._sweep_at = 2 * len(self._notes) + _SPARE_NOTES
        self._notes[id(note.answer)] = note

    def _html(self, value: Any) -> Any:
        """IPython asks about every dict and list. Other people's are shown as they were before."""
        if note := self._notes.get(id(value)):
            return note.draw()
        if type(value) is list and 0 < len(value) <= _MOST_IN_A_LIST:
            notes = [note for item in value if (note := self._notes.get(id(item)))]
            if len(notes) == len(value):
                return side_by_side(note.draw() for note in notes)
        earlier = self._earlier[dict if isinstance(value, dict) else list]
        draw = earlier or getattr(type(value), "_repr_html_", None)
        return draw(value) if draw else None


_BY_SHELL: dict[object, _Notes] = {}
_LOCK = threading.Lock()


def shown_as(answer: _Data, draw: Callable[[], str]) -> _Data:
    """Return the answer itself. `draw` gives its HTML, and must not hold on to it."""
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    if shell is not None:
        with _LOCK:
            if shell not in _BY_SHELL:
                _BY_SHELL[shell] = _Notes(shell.display_formatter.formatters["text/html"])
            _BY_SHELL[shell].add(_Note(answer, draw))
    return answer


def _holders(note: _Note) -> int:
    return sys.getrefcount(note.answer)
