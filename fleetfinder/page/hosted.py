"""What one visitor may ask, which is less when the app is hosted for others."""

import math
import os
from collections.abc import Collection, Iterable

from gameboard import InputError, limits
from gameboard.shape import Shape

VARIABLE = "FLEETFINDER_HOSTED"
REQUEST_SECONDS = 60
SHEET_PUZZLES = 24
SHAPES = 6
"""Different ones in a fleet. The table of their placements grows with the square of this."""


def is_hosted() -> bool:
    return os.environ.get(VARIABLE, "").lower() not in ("", "0", "false", "no")


def most_seconds() -> float:
    """Of work on one request, not counting its waits."""
    return REQUEST_SECONDS if is_hosted() else math.inf


def most_sheet_puzzles() -> int:
    return SHEET_PUZZLES if is_hosted() else limits.SHEET_PUZZLES


def allows_fleet(ships: Iterable[Shape | None]) -> bool:
    """False for a fleet whose odds would take the other visitors' memory."""
    return not is_hosted() or len(set(ships) - {None}) <= SHAPES


def check_fleet(ships: Collection[Shape | None]) -> None:
    """Raises `InputError` unless the fleet is allowed."""
    if not allows_fleet(ships):
        shapes = len(set(ships) - {None})
        raise InputError(f"This server gives odds for at most {SHAPES} different shapes, not {shapes}.")
