"""What the server knows of the entries that the browser has saved."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Literal, TypeAlias, TypeVar

from gameboard import InputError

Document = TypeVar("Document")
Result: TypeAlias = Literal["", "won", "lost"]


@dataclass(frozen=True)
class Summary:
    """An entry's row in the list."""

    title: str
    """Its name until the player gives it another. If this is empty, the day on which it was started."""
    rules: str
    progress: str
    key: str = ""
    """What the page finds it by, such as an opponent's name or a daily puzzle's date."""
    finished: bool = False
    blank: bool = False
    """It holds nothing of the player's, so it is dropped if it is left untouched."""
    result: Result = ""
    """The list keeps a score from these, for each title."""


@dataclass(frozen=True)
class Saved(Generic[Document]):
    """An entry as it stands, without its history."""

    id: str
    key: str
    started: float
    """In milliseconds since 1970."""
    link: str
    read: Callable[[str], Document]

    @cached_property
    def document(self) -> Document | None:
        """None if it is damaged, or from a later release."""
        try:
            return self.read(self.link)
        except InputError:
            return None
