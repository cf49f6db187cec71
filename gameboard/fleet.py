"""A fleet is the lengths of its ships."""

from typing import TypeAlias

from gameboard import limits
from gameboard.errors import InputError, listed, whole_number

Fleet: TypeAlias = tuple[int, ...]
"""Ship lengths. Elsewhere a ship is its index here."""


def read_fleet(lengths: object, most_ships: int) -> Fleet:
    """Check a list of ship lengths against the limits. Raises `InputError`."""
    ships = listed(lengths, "The fleet")
    if not 1 <= len(ships) <= most_ships:
        raise InputError(f"A fleet must have 1 to {most_ships} ships, not {len(ships)}.")
    return tuple(whole_number(length, "A ship's length", 1, limits.SHIP_LENGTH) for length in ships)
