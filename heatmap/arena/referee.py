"""The opponent: hides a fleet, and answers each shot as the rules require."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from gameboard import Cell, InputError, Placement
from heatmap.game.position import Position
from heatmap.odds import draw_layouts

_EDGE_POOL = 50


class Habit(StrEnum):
    """How an opponent hides a fleet."""

    UNIFORM = "uniform"
    """Every layout that the position allows, as often as its touch weight says."""
    APART = "apart"
    """Every layout in which no ships touch, equally often."""
    EDGE = "edge"
    """Of 50 uniform layouts, the one with most squares on the border."""


def hide_fleet(
    position: Position, seed: int | None = None, habit: str = Habit.UNIFORM, seconds: float = 10
) -> tuple[Placement, ...]:
    """A placement for each ship that fits the position. Raises `InputError` if none is found."""
    return hide_fleets(position, 1, seed, habit, seconds)[0]


def hide_fleets(
    position: Position, count: int, seed: int | None, habit: str = Habit.UNIFORM, seconds: float = 60
) -> list[tuple[Placement, ...]]:
    """So many independent layouts. Raises `InputError` if the fleet does not fit, or not in time."""
    pool = _EDGE_POOL if Habit(habit) is Habit.EDGE else 1
    apart = Habit(habit) is Habit.APART
    drawn = draw_layouts(
        replace(position, touch_weight=0) if apart else position, count * pool, seed, seconds
    )
    if len(drawn) < count * pool:
        how = " with no ships touching" if apart else ""
        raise InputError(f"No way was found to hide this fleet on the {position.grid} board{how}.")
    lines, rows = position.grid.lines, position.grid.rows
    border = lines[0].squares | lines[rows - 1].squares | lines[rows].squares | lines[-1].squares

    def on_border(layout: Sequence[Placement]) -> int:
        return sum((ship.squares & border).bit_count() for ship in layout)

    return [max(drawn[start : start + pool], key=on_border) for start in range(0, len(drawn), pool)]


def fire(position: Position, layout: Sequence[Placement], cell: Cell) -> Position:
    """The position after this shot. Raises `InputError` if it is off the board or was fired before.

    A ship is named only by the shot that sinks it, and not even then where sinkings are not announced.
    """
    if cell not in position.grid:
        raise InputError(f"{cell} is off the {position.grid} board.")
    if cell in position.hits or cell in position.misses:
        raise InputError(f"{cell.call} has been fired at already.")
    square = position.grid.bit(cell)
    for ship, placement in enumerate(layout):
        if placement.squares & square:
            sinks = position.sinkings_announced and placement.squares & ~position.hit_squares == square
            sunk_by = (*position.sunk_by, (cell, ship)) if sinks else position.sunk_by
            return replace(position, hits=(*position.hits, cell), sunk_by=sunk_by)
    return replace(position, misses=(*position.misses, cell))
