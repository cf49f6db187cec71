"""One edit that corrects a slip. It is made to a position; a game's record then follows that position."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from gameboard import Cell
from heatmap.game.position import Position
from heatmap.game.shot import Outcome, Shot, SunkShip
from heatmap.game.side import Side
from heatmap.game.volley import LocatedVolley, Volley, with_implied_sinkings


class Repair(NamedTuple):
    """What each kind does:

    hit, miss, seen, clear  mark `cell` so
    sank                    mark `cell` as a hit that sank a ship, which is not named
    sink                    mark `ship` sunk
    refloat                 take back the sinking of `ship` or, without one, the unnamed sinking at `cell`
    rename                  say of `other` all that was said of the sunk `ship`
    owner                   say that the hit at `cell` is part of `ship` or, without one, forget whose it is
    volley                  put `volley` in place of the one at `turn`
    """

    kind: Literal["hit", "miss", "seen", "clear", "sank", "sink", "refloat", "rename", "owner", "volley"]
    label: str
    cell: Cell | None = None
    ship: int | None = None
    other: int | None = None
    turn: int = 0
    """How many hits came before a new one, or how many volleys before the one that is corrected."""
    volley: Volley | LocatedVolley | None = None

    def applied_to(self, position: Position) -> Position:
        if isinstance(self.volley, Volley):
            volleys = (*position.volleys[: self.turn], self.volley, *position.volleys[self.turn + 1 :])
            return replace(
                position, volleys=volleys if position.hits else with_implied_sinkings(volleys, position)
            )
        if self.cell is not None:
            return self._applied_to_square(position, self.cell)
        assert self.ship is not None
        if self.other is not None:
            return _renamed(position, self.ship, self.other)
        if self.kind == "sink":
            return replace(position, sunk=position.sunk | {self.ship})
        return _afloat(position, self.ship)

    def made_in(self, side: Side) -> Side:
        """The record with this repair. Every shot that it holds keeps its place in the order."""
        if self.volley:
            return side.with_volley(self.turn, self.volley)
        single_shots = side.after_volleys(0)
        repaired = _following(single_shots, self.applied_to(single_shots.position))
        return replace(repaired, volleys=side.volleys)

    def to_json(self, position: Position) -> dict[str, Any]:
        """`changes` has the new value of each key of the position that it changes."""
        before, after = position.to_json(), self.applied_to(position).to_json()
        emptied = {key: type(value)() for key, value in before.items() if key not in after}
        changes = {key: value for key, value in after.items() if before.get(key) != value} | emptied
        square = {"square": self.cell.call} if self.cell else {}
        place = {"hits_before": self.turn} if self.kind in ("hit", "sank") else {}
        return {"fix": self.label, **square, **place, "changes": changes}

    def _applied_to_square(self, position: Position, cell: Cell) -> Position:
        if self.kind == "owner":
            owner = tuple(pair for pair in position.owner if pair[0] != cell)
            return replace(position, owner=owner if self.ship is None else (*owner, (cell, self.ship)))
        if self.kind == "refloat":
            return replace(position, sunk_by=tuple(pair for pair in position.sunk_by if pair[0] != cell))
        cleared = _cleared(position, cell)
        if self.kind in ("hit", "sank"):
            hits = (*cleared.hits[: self.turn], cell, *cleared.hits[self.turn :])
            sunk_by = (*cleared.sunk_by, (cell, None)) if self.kind == "sank" else cleared.sunk_by
            return replace(cleared, hits=hits, sunk_by=sunk_by)
        if self.kind == "seen":
            return replace(cleared, seen=(*cleared.seen, cell))
        return replace(cleared, misses=(*cleared.misses, cell)) if self.kind == "miss" else cleared


def _afloat(position: Position, ship: int) -> Position:
    """If its whole wreck was placed, that goes too, or it would sink the ship again."""
    owned = {hit for hit, owner in (*position.owner, *position.sunk_by) if owner == ship}
    placed = len(owned) >= position.fleet[ship]
    return replace(
        position,
        sunk=position.sunk - {ship},
        owner=tuple(pair for pair in position.owner if pair[1] != ship or not placed),
        sunk_by=tuple(pair for pair in position.sunk_by if pair[1] != ship),
        sunk_within=tuple(pair for pair in position.sunk_within if pair[0] != ship),
    )


def _renamed(position: Position, ship: int, other: int) -> Position:
    def named(one: int) -> int:
        return other if one == ship else one

    return replace(
        position,
        sunk=frozenset(map(named, position.sunk)),
        owner=tuple((hit, named(one)) for hit, one in position.owner),
        sunk_by=tuple((hit, None if one is None else named(one)) for hit, one in position.sunk_by),
        sunk_within=tuple((named(one), hit) for one, hit in position.sunk_within),
    )


def _cleared(position: Position, cell: Cell) -> Position:
    """Without this mark. A ship that was sunk within the hits up to it is sunk within those before."""
    before = dict(zip(position.hits[1:], position.hits, strict=False))
    bounds = [(ship, before.get(hit) if hit == cell else hit) for ship, hit in position.sunk_within]
    return replace(
        position,
        misses=tuple(miss for miss in position.misses if miss != cell),
        hits=tuple(hit for hit in position.hits if hit != cell),
        seen=tuple(seen for seen in position.seen if seen != cell),
        sunk=position.sunk.union(ship for ship, hit in bounds if not hit),
        owner=tuple(pair for pair in position.owner if pair[0] != cell),
        sunk_by=tuple(pair for pair in position.sunk_by if pair[0] != cell),
        sunk_within=tuple((ship, hit) for ship, hit in bounds if hit),
    )


def _following(side: Side, repaired: Position) -> Side:
    """The record of a game without volleys, brought into line with a repair of its position."""
    before, fired = side.position, {*repaired.hits, *repaired.misses}
    for shot in side.shots:
        if shot.cell not in fired:
            side = side.marking(shot.cell, None)
    for turn, hit in enumerate(repaired.hits):
        if not side.shot_at(hit):
            side = side.with_overlooked_hit(hit, turn)
    new = sorted(repaired.sunk - before.sunk)
    kept = [sunk for sunk in side.sunk_ships if sunk.ship in repaired.sunk]
    # A sinking that went to another ship keeps its bound.
    bound = next((sunk.within for sunk in side.sunk_ships if sunk not in kept), None)
    return replace(
        side,
        shots=tuple(_shot_in(repaired, shot.cell) for shot in side.shots),
        sunk_ships=(*kept, *(SunkShip(ship, bound) for ship in new)),
        seen=side.with_seen(repaired.seen).seen,
    ).loosened()


def _shot_in(position: Position, cell: Cell) -> Shot:
    sinkings = dict(position.sunk_by)
    if cell in sinkings:
        return Shot(cell, Outcome.SUNK, sinkings[cell])
    if cell in position.hits:
        return Shot(cell, Outcome.HIT, dict(position.owner).get(cell))
    return Shot(cell, Outcome.MISS)
