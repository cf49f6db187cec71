"""Undo and redo, over links. Any page's document packs into one, so this is written once."""

from dataclasses import dataclass
from typing import NamedTuple

from gameboard.errors import InputError, listed, whole_number

_KEPT = 1000
_KEPT_IN_BROWSER = 100
_CHARACTERS_IN_BROWSER = 100_000


class Entry(NamedTuple):
    link: str
    cause: str = ""
    """The action that led here, if the page wants to tell its story again."""


@dataclass(frozen=True)
class History:
    entries: tuple[Entry, ...]
    at: int = 0

    @property
    def link(self) -> str:
        return self.entries[self.at].link

    def adding(self, link: str, cause: str = "") -> "History":
        """One more edit. An edit that changes nothing is none, and keeps what could be redone."""
        if link == self.link:
            return self
        entries = (*self.entries[: self.at + 1], Entry(link, cause))[-_KEPT:]
        return History(entries, len(entries) - 1)

    def moved_to(self, at: int) -> "History":
        return History(self.entries, min(max(at, 0), len(self.entries) - 1))

    def to_json(self) -> dict[str, object]:
        """The entries nearest the present, few enough to send with every click."""
        reach = min(_KEPT_IN_BROWSER, _CHARACTERS_IN_BROWSER // len(self.link))
        first = max(0, self.at - reach)
        return {
            "entries": [list(entry) for entry in self.entries[first : self.at + reach + 1]],
            "at": self.at - first,
        }

    @classmethod
    def from_json(cls, entries: object, at: object) -> "History":
        """Raises `InputError`. The links themselves are checked when they are opened."""
        pairs = [listed(entry, "An entry") for entry in listed(entries, "The history")[:_KEPT]]
        if any([type(part) for part in pair] != [str, str] for pair in pairs):
            raise InputError("The history kept in this browser is damaged.")
        return cls(tuple(Entry(*pair) for pair in pairs), whole_number(at, "Its place", 0, len(pairs) - 1))
