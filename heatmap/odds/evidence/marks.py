"""A position's marks and ties, restated by square and by group of ships."""

from array import array
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from gameboard import Cell, InputError
from gameboard.arrays import Ints
from heatmap.game.position import Position

# The rows of `Evidence.marks`, and what they hold.
RESULT, TURN, TIE, SINKING = range(4)
UNSHOT, MISS, HIT, DOUBTED = range(4)
UNTIED = 0
QUIET, SANK, MAY_HAVE_SUNK = range(3)

# The columns of `Evidence.groups`.
LENGTH, DEADLINE, TAG, TIES, SHIPS = range(5)
NOT_SUNK = 1000
"""The deadline of a ship that is not said to be sunk."""
ANY_TURN = NOT_SUNK - 1


class Evidence(NamedTuple):
    position: Position
    marks: Ints
    """By square: its `RESULT`, a hit's `TURN`, the tag of a ship with a `TIE` to it, an unnamed `SINKING`."""
    groups: Ints
    """By group, longest first: the ships' `LENGTH`; the turn by which they were sunk, or `DEADLINE`;
    their `TAG`; how many squares they have `TIES` to; and how many `SHIPS` there are."""
    members: list[list[int]]
    """By group: its ships."""


def evidence_of(position: Position, doubted: Collection[Cell] = ()) -> Evidence:
    """Restate a position. A `doubted` shot may have been a hit or a miss, and its ties are set aside."""
    for key in "shapes", "seen", "volleys", "square_weights":
        if getattr(position, key):
            raise InputError(f"The odds of a position with {key} cannot be worked out.")
    stride = position.grid.stride
    squares = position.grid.rows * stride
    marks = array("q", bytes(8 * 4 * squares))
    for row, column in position.misses:
        marks[row * stride + column] = MISS
    for turn, (row, column) in enumerate(position.hits):
        marks[row * stride + column] = HIT
        marks[TURN * squares + row * stride + column] = turn
    for row, column in doubted:
        marks[row * stride + column] = DOUBTED
    ties = [0] * len(position.fleet)
    for hit, ship in {*position.owner, *position.sunk_by}:
        square = hit.row * stride + hit.column
        if ship is None:
            marks[SINKING * squares + square] = MAY_HAVE_SUNK if hit in doubted else SANK
        elif hit not in doubted:
            # Of two ships tied to one square, one loses its tag there and so has no placement.
            marks[TIE * squares + square] = ship + 1
            ties[ship] += 1
    groups = _grouped(position, _deadlines(position, doubted), ties)
    table = np.array([(*key, len(ships)) for key, ships in groups], np.int64)
    return Evidence(
        position, np.frombuffer(marks, np.int64).reshape(4, -1), table, [ships for _, ships in groups]
    )


def _deadlines(position: Position, doubted: Collection[Cell]) -> list[int]:
    deadlines = [NOT_SUNK] * len(position.fleet)
    for ship in position.sunk:
        deadlines[ship] = ANY_TURN
    for ship, hit in position.sunk_within:
        deadlines[ship] = position.hits.index(hit)
    for hit, sunk in position.sunk_by:
        if sunk is not None:
            deadlines[sunk] = min(deadlines[sunk], ANY_TURN if hit in doubted else position.hits.index(hit))
    return deadlines


def _grouped(
    position: Position, deadlines: list[int], ties: list[int]
) -> list[tuple[tuple[int, ...], list[int]]]:
    groups: dict[tuple[int, ...], list[int]] = {}
    for ship, length in enumerate(position.fleet):
        key = (length, deadlines[ship], ship + 1 if ties[ship] else UNTIED, ties[ship])
        groups.setdefault(key, []).append(ship)
    return sorted(groups.items(), reverse=True)
