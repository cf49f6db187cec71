"""The opponent: hides a fleet, and answers each shot or volley as the rules require."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from gameboard import Cell, InputError, Placement
from heatmap.arena.habits import Habit, hide_fleets
from heatmap.game import Position, Rules
from heatmap.game.salvo import after_volley, answer_to
from heatmap.game.volley import Salvo

__all__ = ["Habit", "Replies", "fire", "fire_volley", "hide_fleet", "hide_fleets"]


class Replies(NamedTuple):
    """What the opponent says, beyond what a position's rules settle."""

    salvo: Salvo | None = None
    hits_named: bool = False
    sinkings_named: bool = True

    @classmethod
    def under(cls, rules: Rules) -> Self:
        return cls(rules.salvo, rules.hits_named, rules.sinkings_named)


USUAL_REPLIES = Replies()


def hide_fleet(
    position: Position, seed: int | None = None, habit: str = Habit.UNIFORM, seconds: float = 10
) -> tuple[Placement, ...]:
    """A placement for each ship that fits the position. Raises `InputError` if none is found."""
    return hide_fleets(position, 1, seed, habit, seconds)[0]


def fire(
    position: Position, layout: Sequence[Placement], cell: Cell, replies: Replies = USUAL_REPLIES
) -> Position:
    """The position after this shot. Raises `InputError` if it is off the board or was fired before.

    As a rule a ship is named only by the shot that sinks it, and not even then if sinkings are not announced.
    """
    if position.volleys:  # A plain hit would count as earlier than the volleys.
        return fire_volley(
            position, layout, [cell], Salvo.WHICH_SHIPS if replies.hits_named else Salvo.HOW_MANY
        )
    _check_unshot(position, [cell])
    square = position.grid.bit(cell)
    ship = next((ship for ship, placement in enumerate(layout) if placement.squares & square), None)
    if ship is None:
        return replace(position, misses=(*position.misses, cell))
    sunk_by, owner = position.sunk_by, position.owner
    if position.sinkings_announced and layout[ship].squares & ~position.hit_squares == square:
        sunk_by += ((cell, ship if replies.sinkings_named or replies.hits_named else None),)
    elif replies.hits_named:
        owner += ((cell, ship),)
    seen = tuple(other for other in position.seen if other != cell)
    return replace(position, hits=(*position.hits, cell), sunk_by=sunk_by, owner=owner, seen=seen)


def fire_volley(
    position: Position, layout: Sequence[Placement], cells: Sequence[Cell], told: Salvo
) -> Position:
    """The position after this volley. Raises `InputError` for a square off the board or fired at twice."""
    _check_unshot(position, cells)
    return after_volley(position, answer_to(position, layout, cells, told))


def _check_unshot(position: Position, cells: Sequence[Cell]) -> None:
    fired = position.fired_squares
    for cell in cells:
        if cell not in position.grid:
            raise InputError(f"{cell} is off the {position.grid} board.")
        if fired & position.grid.bit(cell):
            raise InputError(f"{cell.call} has been fired at already.")
        fired |= position.grid.bit(cell)
