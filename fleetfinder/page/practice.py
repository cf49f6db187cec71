"""The browser's record of practice: which techniques needed a hint, and how each board of a drill went.

It belongs to a page, and to no entry. Each attempt has an id, so two tabs or two backups simply add up.
"""

import time
from typing import Literal, NamedTuple, TypeAlias

from fleetfinder.page.values import checked

Outcome: TypeAlias = Literal["hint", "right", "missed"]

_SENT_BACK = 20


class Attempt(NamedTuple):
    id: str
    time: float
    """In milliseconds since 1970."""
    technique: str
    outcome: Outcome


class Practice:
    def __init__(self) -> None:
        self._attempts: dict[str, Attempt] = {}
        self.news: list[Attempt] = []
        """The latest that were made here. They go with every reply, and the browser stores each once."""

    def add(self, id_: str, technique: str, outcome: Outcome) -> None:
        """Only the first outcome under an id counts."""
        if id_ not in self._attempts:
            self._attempts[id_] = Attempt(id_, round(1000 * time.time()), technique, outcome)
            self.news = [*self.news, self._attempts[id_]][-_SENT_BACK:]

    def take(self, stored: object) -> None:
        """Add what the browser has. Raises `InputError`."""
        self._attempts |= {attempt.id: attempt for attempt in checked(list[Attempt], stored)}

    def outcome(self, id_: str) -> Outcome | None:
        return self._attempts[id_].outcome if id_ in self._attempts else None

    def attempts(self) -> list[Attempt]:
        """Oldest first."""
        return sorted(self._attempts.values(), key=lambda attempt: attempt.time)
