"""Undo and redo, over documents written as JSON, so that one history serves every page.

In the browser's store each moment is compressed with the one before it as zlib's dictionary. A move
changes a few characters of a document, so it costs a few dozen, however large the board is.
"""

import base64
import json
import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gameboard import limits
from gameboard.errors import InputError, listed, whole_number
from gameboard.text import decode

_KEPT = 1000
_KEPT_IN_BROWSER = 150
_CHARACTERS_IN_BROWSER = 15_000
"""Each way from the present."""
_DAMAGED = "Its history is damaged."


class Moment(NamedTuple):
    document: str
    note: str = "null"
    """What the page wants to remember of the edit that led here. Both are JSON."""

    @classmethod
    def of(cls, document: object, note: object = None) -> "Moment":
        return cls(*(json.dumps(part, separators=(",", ":")) for part in (document, note)))


@dataclass(frozen=True)
class History:
    moments: tuple[Moment, ...]
    at: int = 0

    @property
    def present(self) -> Moment:
        return self.moments[self.at]

    def adding(self, moment: Moment) -> "History":
        """One more edit. An edit that changes nothing is none, and keeps what could be redone."""
        if moment.document == self.present.document:
            return self
        moments = (*self.moments[: self.at + 1], moment)[-_KEPT:]
        return History(moments, len(moments) - 1)

    def amended(self, moment: Moment) -> "History":
        """With this in place of the present moment, and nothing to redo."""
        return History((*self.moments[: self.at], moment), self.at)

    def moved_to(self, at: int) -> "History":
        return History(self.moments, min(max(at, 0), len(self.moments) - 1))

    def to_json(self) -> dict[str, object]:
        """The moments nearest the present, few enough to send with every click."""
        first = self.at - self._reach(range(self.at, 0, -1))
        last = self.at + self._reach(range(self.at + 1, len(self.moments)))
        kept = self.moments[first : last + 1]
        return {"moments": list(map(_packed, kept, (None, *kept))), "at": self.at - first}

    def _reach(self, places: range) -> int:
        characters = 0
        for count, at in enumerate(places[:_KEPT_IN_BROWSER]):
            characters += len(_packed(self.moments[at], self.moments[at - 1]))
            if characters > _CHARACTERS_IN_BROWSER and count:
                return count
        return min(len(places), _KEPT_IN_BROWSER)

    @classmethod
    def from_json(cls, packed: object, at: object) -> "History":
        """Raises `InputError`. The documents themselves are checked when they are opened."""
        moments: list[Moment] = []
        for text in listed(packed, "Its history")[: 2 * _KEPT_IN_BROWSER + 1]:
            moments.append(_unpacked(text, moments[-1] if moments else None))
        if not moments:
            raise InputError(_DAMAGED)
        return cls(tuple(moments), whole_number(at, "Its place in its history", 0, len(moments) - 1))


def _bytes(moment: Moment | None) -> bytes:
    return "\n".join(moment or ()).encode()


@lru_cache(maxsize=4096)
def _packed(moment: Moment, before: Moment | None) -> str:
    zipper = zlib.compressobj(9, zdict=_bytes(before)) if before else zlib.compressobj(9)
    return base64.b64encode(zipper.compress(_bytes(moment)) + zipper.flush()).decode()


def _unpacked(text: object, before: Moment | None) -> Moment:
    unzipper = zlib.decompressobj(zdict=_bytes(before))
    try:
        data = unzipper.decompress(base64.b64decode(str(text)), limits.INPUT_BYTES)
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    document, _, note = decode(data).partition("\n")
    if not unzipper.eof or not note:
        raise InputError(_DAMAGED)
    return Moment(document, note)
