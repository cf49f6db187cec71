"""The single edits that a player can make to a position."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from gameboard import Cell, Squares
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from heatmap.odds.engines.evidence import evidence_of


class Fix(NamedTuple):
    """`hit`, `miss` and `clear` mark `cell`. `sink` and `unsink` switch `ship`, or without one, `unsink`
    takes back the unnamed sinking at `cell`. `untie` forgets that `cell` is part of `ship`."""

    kind: Literal["hit", "miss", "clear", "sink", "unsink", "untie"]
    label: str
    cell: Cell | None = None
    ship: int | None = None

    def applied_to(self, position: Position) -> Position:
        """The position after this edit. A new hit may have been fired at any time, so it goes first."""
        cell, ship = self.cell, self.ship
        if cell is None:
            assert ship is not None
            return (
                replace(position, sunk=position.sunk | {ship})
                if self.kind == "sink"
                else _afloat(position, ship)
            )
        if self.kind == "untie":
            return replace(position, owner=tuple(tie for tie in position.owner if tie[0] != cell))
        if self.kind == "unsink":
            return replace(position, sunk_by=tuple(tie for tie in position.sunk_by if tie[0] != cell))
        cleared = _cleared(position, cell)
        if self.kind == "hit":
            return replace(cleared, hits=(cell, *cleared.hits))
        return replace(cleared, misses=(*cleared.misses, cell)) if self.kind == "miss" else cleared


def edits(position: Position, naming: Naming, suspects: Squares) -> Iterator[list[Fix]]:
    """Every edit worth trying, likeliest first. Of those in one list, only the first that works matters."""
    yield from ([fix] for fix in _ship_edits(position, naming))
    grid, hits = position.grid, position.hit_squares
    unmarked = grid.sides(hits) & ~hits & ~position.missed_squares
    cells = [*position.hits[::-1], *position.misses[::-1], *grid.cells(unmarked)]
    for cell in sorted(cells, key=lambda cell: not grid.bit(cell) & suspects):
        name = naming.square(cell)
        was_hit = grid.bit(cell) & hits
        other = Fix("miss", f"{name} was a miss", cell) if was_hit else Fix("hit", f"{name} was a hit", cell)
        yield [other] if grid.bit(cell) & unmarked else [other, Fix("clear", f"Clear {name}", cell)]


def _ship_edits(position: Position, naming: Naming) -> Iterator[Fix]:
    for ship in sorted(ships[0] for ships in evidence_of(position).members):
        name = naming.ship(position.fleet, ship)
        if ship in position.named_sunk:
            yield Fix("unsink", f"The {name} is not sunk", ship=ship)
        else:
            yield Fix("sink", f"Mark the {name} sunk", ship=ship)
    for hit, sunk in position.sunk_by:
        if sunk is None:
            yield Fix("unsink", f"{naming.square(hit)} sank nothing", hit)
    for hit, ship in position.owner:
        yield Fix(
            "untie", f"{naming.square(hit)} may not be the {naming.ship(position.fleet, ship)}", hit, ship
        )


def _afloat(position: Position, ship: int) -> Position:
    """Ties that placed the whole wreck go too, since they would sink the ship again."""
    placed = (
        len({hit for hit, tied in (*position.owner, *position.sunk_by) if tied == ship})
        >= position.fleet[ship]
    )
    return replace(
        position,
        sunk=position.sunk - {ship},
        owner=tuple(tie for tie in position.owner if tie[1] != ship or not placed),
        sunk_by=tuple(tie for tie in position.sunk_by if tie[1] != ship),
        sunk_within=tuple(tie for tie in position.sunk_within if tie[0] != ship),
    )


def _cleared(position: Position, cell: Cell) -> Position:
    """Without this shot and its ties. A ship sunk within the hits up to it is sunk within those before."""
    before = dict(zip(position.hits[1:], position.hits, strict=False))
    bounds = [(ship, before.get(hit) if hit == cell else hit) for ship, hit in position.sunk_within]
    return replace(
        position,
        misses=tuple(miss for miss in position.misses if miss != cell),
        hits=tuple(hit for hit in position.hits if hit != cell),
        sunk=position.sunk.union(ship for ship, _ in bounds),
        owner=tuple(tie for tie in position.owner if tie[0] != cell),
        sunk_by=tuple(tie for tie in position.sunk_by if tie[0] != cell),
        sunk_within=tuple((ship, hit) for ship, hit in bounds if hit),
    )
