"""A position's marks, ties and volleys, restated by square and by group of ships."""

from array import array
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from gameboard import Cell
from gameboard.arrays import Ints
from gameboard.shape import Shape
from heatmap.game.position import Position
from heatmap.odds.problem.building import Area
from heatmap.odds.problem.table import spans_for

# The rows of `Evidence.marks`, and what they hold.
RESULT, TURN, TIE, SINKING = range(4)
UNKNOWN, MISS, HIT = range(3)
UNTIED = 0
QUIET, SANK, MAY_HAVE_SUNK = range(3)

# The columns of `Evidence.groups`.
FIRST, END, DEADLINE, TAG, TIES = range(5)
NEVER = 1000
"""The turn of a square that is not fired at, and the deadline of a ship that is not said to be sunk."""
ANY_TURN = NEVER - 1


class Strike(NamedTuple):
    """A volley says that a ship lies on from `least` to `most` of these squares."""

    squares: tuple[int, ...]
    least: int
    most: int


class _Known(NamedTuple):
    """All that sets one ship apart from another."""

    hull: Shape
    deadline: int
    tag: int
    ties: int
    strikes: tuple[Strike, ...]


class Evidence(NamedTuple):
    position: Position
    marks: Ints
    """By square: its `RESULT`; the `TURN` in which it was fired at; the tag of a ship with a `TIE` to it; an
    unnamed `SINKING`. A seen square is a hit whose turn is `NEVER`."""
    groups: Ints
    """By group, longest first: the `FIRST` and the `END` of its placements; the turn by which its ships were
    sunk, or `DEADLINE`; their `TAG`; and how many squares they have `TIES` to."""
    members: list[list[int]]
    """By group: its ships."""
    strikes: list[tuple[Strike, ...]]
    """By group."""
    areas: list[Area]
    """The volleys of which only the number of hits is known."""


def evidence_of(position: Position, doubted: Collection[Cell] = ()) -> Evidence:
    """Restate a position. A `doubted` square may be ship or water, and what was said of it is set aside."""
    marks = _marks(position, doubted)
    areas = _mark_volleys(position, doubted, marks)
    groups: dict[_Known, list[int]] = {}
    for ship, known in enumerate(_known_of_ships(position, doubted)):
        groups.setdefault(known, []).append(ship)
    kinds, spans = sorted(groups, reverse=True), spans_for(position.grid, position.hulls)
    rows = [(spans[one.hull].start, spans[one.hull].stop, one.deadline, one.tag, one.ties) for one in kinds]
    members, strikes = [groups[one] for one in kinds], [one.strikes for one in kinds]
    return Evidence(position, marks, np.array(rows, np.int64), members, strikes, areas)


def _marks(position: Position, doubted: Collection[Cell]) -> Ints:
    """All but the volleys. A plain array takes single entries faster than NumPy's."""
    stride = position.grid.stride
    squares = position.grid.rows * stride
    result, turns = array("q", [UNKNOWN]) * squares, array("q", [NEVER]) * squares
    ties, sinkings = array("q", [UNTIED]) * squares, array("q", [QUIET]) * squares
    for row, column in position.misses:
        result[row * stride + column], turns[row * stride + column] = MISS, 0
    for turn, (row, column) in enumerate(position.hits):
        result[row * stride + column], turns[row * stride + column] = HIT, turn
    for row, column in position.seen:
        result[row * stride + column] = HIT
    for row, column in doubted:
        result[row * stride + column] = UNKNOWN
    for hit, ship in (*position.owner, *position.sunk_by):
        square = hit.row * stride + hit.column
        if ship is None:
            sinkings[square] = MAY_HAVE_SUNK if hit in doubted else SANK
        elif hit not in doubted:
            # Of two ships tied to one square, one loses its tag there and so has no placement.
            ties[square] = ship + 1
    return np.frombuffer(result + turns + ties + sinkings, np.int64).reshape(4, -1)


def _mark_volleys(position: Position, doubted: Collection[Cell], marks: Ints) -> list[Area]:
    """Give their squares a turn, and a result where all hit or all missed. Returns the areas left open."""
    areas = []
    for turn, volley in enumerate(position.volleys, len(position.hits)):
        squares = _numbers(position, volley.squares)
        marks[TURN, squares] = turn
        if any(cell in doubted for cell in volley.squares):
            continue
        unseen = [square for square in squares if marks.item(RESULT, square) != HIT]
        wanted = volley.hits - (len(squares) - len(unseen))
        if wanted < 0:  # More ships were seen there than were hit: an area that nothing can cover.
            areas.append(Area([], 1))
        elif wanted in (0, len(unseen)):
            marks[RESULT, unseen] = HIT if wanted else MISS
        elif volley.ships is None:
            areas.append(Area(unseen, wanted))
    return areas


def _known_of_ships(position: Position, doubted: Collection[Cell]) -> list[_Known]:
    ties = [0] * len(position.fleet)
    for hit, ship in {*position.owner, *position.sunk_by}:
        if ship is not None and hit not in doubted:
            ties[ship] += 1
    deadlines, strikes = _deadlines(position, doubted), _strikes(position, doubted)
    return [
        _Known(hull, deadlines[ship], ship + 1 if ties[ship] else UNTIED, ties[ship], strikes[ship])
        for ship, hull in enumerate(position.hulls)
    ]


def _deadlines(position: Position, doubted: Collection[Cell]) -> list[int]:
    deadlines = [NEVER] * len(position.fleet)
    for ship in position.sunk:
        deadlines[ship] = ANY_TURN
    for ship, hit in position.sunk_within:
        deadlines[ship] = position.hits.index(hit)
    for hit, sunk in position.sunk_by:
        if sunk is not None:
            deadlines[sunk] = min(deadlines[sunk], ANY_TURN if hit in doubted else position.hits.index(hit))
    for turn, volley in enumerate(position.volleys, len(position.hits)):
        for ship in volley.sank:
            deadlines[ship] = min(deadlines[ship], turn)
    return deadlines


def _strikes(position: Position, doubted: Collection[Cell]) -> list[tuple[Strike, ...]]:
    """By ship."""
    strikes: list[tuple[Strike, ...]] = [()] * len(position.fleet)
    for volley in position.volleys:
        squares = tuple(_numbers(position, volley.squares))
        for ship in volley.sank:
            strikes[ship] += (Strike(squares, 1, len(squares)),)
        if volley.ships and not any(cell in doubted for cell in volley.squares):
            for ship in range(len(strikes)):
                strikes[ship] += (Strike(squares, volley.ships.count(ship), volley.ships.count(ship)),)
    return strikes


def _numbers(position: Position, cells: Collection[Cell]) -> list[int]:
    return [row * position.grid.stride + column for row, column in cells]
