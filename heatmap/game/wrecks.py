"""Where each sunk ship may lie. A wreck is drawn only when one placement is left for it, never on a guess."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gameboard import Cell, Placement, Squares
from heatmap.game.position import Position


@dataclass(frozen=True)
class Wreck:
    ship: int | None
    """None if "sunk" was called without a name."""
    sinking: Cell | None
    """The hit that sank it, if that is known."""
    placements: tuple[Placement, ...]
    """Everywhere that it may lie."""

    @property
    def placement(self) -> Placement | None:
        return self.placements[0] if len(self.placements) == 1 else None

    @property
    def squares(self) -> Squares:
        return self.placement.squares if self.placement else 0


def find_wrecks(position: Position, possible: Mapping[int, Sequence[Placement]]) -> list[Wreck]:
    """One for each sinking, named ones first.

    `possible` lists, by ship, the placements that are not ruled out. It comes from `heatmap.odds`, which
    alone judges a placement against the marks.
    """
    sinkings = {ship: hit for hit, ship in position.sunk_by}
    wrecks = [
        Wreck(ship, sinkings.get(ship), _sorted(possible[ship])) for ship in sorted(position.named_sunk)
    ]
    for hit, ship in position.sunk_by:
        if ship is None:
            square = position.grid.bit(hit)
            on_hit = [one for placements in possible.values() for one in placements if one.squares & square]
            wrecks.append(Wreck(None, hit, _sorted(on_hit)))
    for _ in wrecks:
        wrecks = [_clear_of(wreck, wrecks) for wreck in wrecks]
    return _shared_out(wrecks)


def sunk_ships(position: Position, wrecks: Sequence[Wreck]) -> dict[int, Wreck]:
    """The fleet's ships that are known to be sunk. An unnamed wreck stands for any one ship of its shape."""
    sunk = {wreck.ship: wreck for wreck in wrecks if wreck.ship is not None}
    named = {placement for wreck in sunk.values() for placement in wreck.placements}
    for wreck in wrecks:
        if wreck.placements and named.isdisjoint(wreck.placements):
            spare = (ship for ship in range(len(position.fleet)) if ship not in sunk)
            fitting = [ship for ship in spare if set(wreck.placements).issubset(position.placements(ship))]
            sunk.update(dict.fromkeys(fitting[:1], wreck))
    return sunk


def with_wrecks_named(position: Position, possible: Mapping[int, Sequence[Placement]]) -> Position:
    """Each unnamed sinking of a known shape goes to one of the equal ships, if no mark tells those apart.

    The odds stay the same, but the simple strategies stop following up only a wreck that has a name.
    """
    if position.owner or position.volleys:
        return position
    sunk = sunk_ships(position, find_wrecks(position, possible))
    names = {wreck.sinking: ship for ship, wreck in sunk.items() if wreck.ship is None}
    return replace(position, sunk_by=tuple((hit, names.get(hit, ship)) for hit, ship in position.sunk_by))


def _sorted(placements: Sequence[Placement]) -> tuple[Placement, ...]:
    """Each once: the shortest first, then in reading order."""
    return tuple(sorted(set(placements), key=lambda one: (one.length, one.start, one.squares)))


def _clear_of(wreck: Wreck, wrecks: Sequence[Wreck]) -> Wreck:
    """Drop the placements that another wreck holds. A named and an unnamed sinking may be of one ship."""
    left = wreck.placements
    for other in wrecks:
        if other is not wreck and len(left) > 1:
            may_be_same = (wreck.ship is None) != (other.ship is None)
            left = tuple(
                one
                for one in left
                if not one.squares & other.squares or (may_be_same and one == other.placement)
            )
    return replace(wreck, placements=left)


def _shared_out(wrecks: Sequence[Wreck]) -> list[Wreck]:
    """Two equal ships with the same two placements fill both, whichever way round they lie."""
    shared = []
    for wreck in wrecks:
        equals = [
            other for other in wrecks if other.ship is not None and other.placements == wreck.placements
        ]
        if wreck in equals and len(equals) == len(wreck.placements):
            wreck = replace(wreck, placements=(wreck.placements[equals.index(wreck)],))
        shared.append(wreck)
    return shared
