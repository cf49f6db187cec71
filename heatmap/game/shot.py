"""Single shots, as a game's record holds them."""

from enum import StrEnum
from typing import NamedTuple

from gameboard import Cell


class Outcome(StrEnum):
    MISS = "miss"
    HIT = "hit"
    SUNK = "sunk"


class Shot(NamedTuple):
    """`ship` is the ship that it hit or sank, if the player knows."""

    cell: Cell
    outcome: Outcome
    ship: int | None = None

    @property
    def is_hit(self) -> bool:
        return self.outcome is not Outcome.MISS


class SunkShip(NamedTuple):
    """A ship marked sunk, with no word of which shot sank it."""

    ship: int
    within: int | None = None
    """It lies on the hits among this many first shots, or with None on any hits."""


class Sighting(NamedTuple):
    """A square that a radar showed to hold a ship."""

    cell: Cell
    after: int | None = None
    """How many moves came before it, if that is known."""
