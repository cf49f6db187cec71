"""Simulated players. Most pick their favourite of some uniform layouts, as no style of the model does."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import combinations
from typing import TypeAlias

from gameboard import Cell, Grid, InputError, Placement, union
from gameboard.errors import listed
from gameboard.words import counted
from heatmap.game import Position
from heatmap.game.position import Opponent
from heatmap.odds import draw_layouts
from heatmap.opponent import expectation_of
from heatmap.opponent.hiding import hard_layouts

Layout: TypeAlias = tuple[Placement, ...]

_STAYS = 0.7
_MOVES_TRIED = 10


class Habit(StrEnum):
    """How an opponent hides a fleet."""

    UNIFORM = "uniform"
    """Every layout that the position allows, as often as its weights say."""
    APART = "apart"
    """Every layout in which no ships touch, equally often."""
    EDGE = "edge"
    INLAND = "inland"
    LEFT = "left"
    CORNERS = "corners"
    ACROSS = "across"
    HUDDLE = "huddle"
    SAME_AGAIN = "same-again"
    """Each ship stays where it lay in the game before, seven times in ten."""
    PERSON = "person"
    """As people do on average: each square holds a ship as often as in the real games."""
    HARD = "hard"
    """The layouts that are hard to find."""


def hide_fleet(
    position: Position, seed: int | None = None, habit: str = Habit.UNIFORM, seconds: float = 10
) -> Layout:
    """A placement for each ship that fits the position. Raises `InputError` if none is found."""
    return hide_fleets(position, 1, seed, habit, seconds)[0]


def hide_fleets(
    position: Position, count: int, seed: int | None, habit: str = Habit.UNIFORM, seconds: float = 60
) -> list[Layout]:
    """One player's fleets, game after game. Raises `InputError` if the fleet does not fit, or not in time."""
    habit = Habit(habit)
    pool, liking = _FAVOURITES.get(habit, (_MOVES_TRIED if habit is Habit.SAME_AGAIN else 1, None))
    drawn = _draw(position, count * pool, seed, habit, seconds)
    if len(drawn) < count * pool:
        how = " with no ships touching" if habit is Habit.APART else ""
        raise InputError(f"No way was found to hide this fleet on the {position.grid} board{how}.")
    pools = [drawn[start : start + pool] for start in range(0, len(drawn), pool)]
    if habit is Habit.SAME_AGAIN:
        return _much_the_same(position, pools, random.Random(seed))
    return (
        [max(layouts, key=lambda layout: liking(position.grid, layout)) for layouts in pools]
        if liking
        else drawn
    )


def read_ships(value: object, position: Position, square: Callable[[object], Cell]) -> list[list[Cell]]:
    """Someone's own fleet, given as the squares of each ship. Raises `InputError` for the wrong number."""
    ships = listed(value, "A fleet")
    if len(ships) != len(position.fleet):
        raise InputError(f"The fleet has {counted(len(position.fleet), 'ship')}, not {len(ships)}.")
    return [list(map(square, listed(ship, "A ship"))) for ship in ships]


def _draw(position: Position, count: int, seed: int | None, habit: Habit, seconds: float) -> list[Layout]:
    if habit is Habit.HARD:
        return hard_layouts(position, count, seed, seconds)
    if habit is Habit.PERSON:
        position = replace(position, opponent=Opponent())
    if habit is Habit.APART:
        position = replace(position, touch_weight=0, opponent=None)
    plain, weights = expectation_of(position)
    return draw_layouts(plain, count, seed, seconds, weights=weights)


def _much_the_same(position: Position, pools: list[list[Layout]], dice: random.Random) -> list[Layout]:
    """The ships that move lie as in the first layout of the pool that leaves room for the rest."""
    fleets = [pools[0][0]]
    for pool in pools[1:]:
        last = fleets[-1]
        stays = [dice.random() < _STAYS for _ in last]
        mixed = (
            tuple(old if kept else new for old, new, kept in zip(last, one, stays, strict=True))
            for one in pool
        )
        fleets.append(next((layout for layout in mixed if _is_legal(position, layout)), last))
    return fleets


def _is_legal(position: Position, layout: Layout) -> bool:
    gap, grid = position.strictest_gap, position.grid
    return not any(
        (a.squares | gap.keeps_clear(grid, a.squares)) & b.squares for a, b in combinations(layout, 2)
    )


def _on_border(grid: Grid, layout: Sequence[Placement]) -> int:
    border = union(grid.lines[line].squares for line in (0, grid.rows - 1, grid.rows, -1))
    return sum((ship.squares & border).bit_count() for ship in layout)


def _near_corners(grid: Grid, layout: Sequence[Placement]) -> int:
    return -sum(
        min(
            min(row, grid.rows - 1 - row) + min(column, grid.columns - 1 - column)
            for row, column in ship.cells
        )
        for ship in layout
    )


def _touching_pairs(grid: Grid, layout: Sequence[Placement]) -> int:
    return sum(bool(grid.ring(a.squares) & b.squares) for a, b in combinations(layout, 2))


_FAVOURITES: dict[Habit, tuple[int, Callable[[Grid, Layout], int]]] = {
    Habit.EDGE: (50, _on_border),
    Habit.INLAND: (20, lambda grid, layout: -_on_border(grid, layout)),
    Habit.LEFT: (20, lambda _, layout: -sum(cell.column for ship in layout for cell in ship.cells)),
    Habit.CORNERS: (50, _near_corners),
    Habit.ACROSS: (20, lambda _, layout: sum(ship.across for ship in layout)),
    Habit.HUDDLE: (50, _touching_pairs),
}
"""Of so many uniform layouts, the player takes the one that scores most."""
