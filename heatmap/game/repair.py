"""One edit that corrects a slip. It is made to a position, and `Game.amended` records the result."""

from dataclasses import replace
from typing import Literal, NamedTuple

from gameboard import Cell
from heatmap.game.position import Position


class Repair(NamedTuple):
    """`hit`, `miss` and `clear` mark `cell`. `sink` and `refloat` switch `ship`, or without one, `refloat`
    takes back the unnamed sinking at `cell`. `disown` forgets that `cell` is part of `ship`."""

    kind: Literal["hit", "miss", "clear", "sink", "refloat", "disown"]
    label: str
    cell: Cell | None = None
    ship: int | None = None
    turn: int = 0
    """How many hits came before a new one."""

    def applied_to(self, position: Position) -> Position:
        cell, ship = self.cell, self.ship
        if cell is None:
            assert ship is not None
            return (
                replace(position, sunk=position.sunk | {ship})
                if self.kind == "sink"
                else _afloat(position, ship)
            )
        if self.kind == "disown":
            return replace(position, owner=tuple(pair for pair in position.owner if pair[0] != cell))
        if self.kind == "refloat":
            return replace(position, sunk_by=tuple(pair for pair in position.sunk_by if pair[0] != cell))
        cleared = _cleared(position, cell)
        if self.kind == "hit":
            return replace(cleared, hits=(*cleared.hits[: self.turn], cell, *cleared.hits[self.turn :]))
        return replace(cleared, misses=(*cleared.misses, cell)) if self.kind == "miss" else cleared


def _afloat(position: Position, ship: int) -> Position:
    """If its whole wreck was placed, that goes too, or it would sink the ship again."""
    placed = (
        len({hit for hit, owner in (*position.owner, *position.sunk_by) if owner == ship})
        >= position.fleet[ship]
    )
    return replace(
        position,
        sunk=position.sunk - {ship},
        owner=tuple(pair for pair in position.owner if pair[1] != ship or not placed),
        sunk_by=tuple(pair for pair in position.sunk_by if pair[1] != ship),
        sunk_within=tuple(pair for pair in position.sunk_within if pair[0] != ship),
    )


def _cleared(position: Position, cell: Cell) -> Position:
    """Without this shot. A ship that was sunk within the hits up to it is sunk within those before."""
    before = dict(zip(position.hits[1:], position.hits, strict=False))
    bounds = [(ship, before.get(hit) if hit == cell else hit) for ship, hit in position.sunk_within]
    return replace(
        position,
        misses=tuple(miss for miss in position.misses if miss != cell),
        hits=tuple(hit for hit in position.hits if hit != cell),
        sunk=position.sunk.union(ship for ship, _ in bounds),
        owner=tuple(pair for pair in position.owner if pair[0] != cell),
        sunk_by=tuple(pair for pair in position.sunk_by if pair[0] != cell),
        sunk_within=tuple((ship, hit) for ship, hit in bounds if hit),
    )
