"""Sinkings that are entered early, late or never. None of these is a slip.

Where sinkings are announced, the engines take a ship that is not marked sunk to be afloat. So true marks
fit no fleet for a moment: after a ship's last hit and before its sinking is entered, or the other way
round. Here the sinkings that the marks force are added, and what is still open is named.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement, takewhile
from typing import NamedTuple, TypeAlias

from heatmap.game import Naming, Position, Side
from heatmap.odds import Allowance, alike_ships, has_layout

Ships: TypeAlias = tuple[int, ...]

_SECONDS = 0.25
_ALL_SETS_SECONDS = 2.0


class Reading(NamedTuple):
    """What a side's marks come to while their sinkings are being entered."""

    position: Position
    """It fits a fleet, unless the marks hold a slip."""
    one_of: tuple[Ships, ...] = ()
    """One of these sets of ships has sunk, and the player has not said which."""
    waiting: Ships = ()
    """These ships are marked sunk ahead of their last hits. The position leaves that out."""


@lru_cache(maxsize=256)
def reading_of(side: Side) -> Reading:
    """Of a side that is `settled`."""
    waiting = _waiting(side)
    position = _without(side, waiting).position
    options = untold_sinkings(position, side.rules.naming)
    if not options:
        return Reading(side.position)
    if options == ((),):
        return Reading(position, waiting=waiting)
    return Reading(replace(position, sinkings_announced=False), options, waiting)


def settled(side: Side) -> Side:
    """With the sinkings that the marks force, in place of any that were worked out before.

    If no sinkings make the marks fit, those from before stay, so that a slip does not clear the board.
    """
    if side.copying or side.hidden:
        return side
    told = _bound(side.as_told())
    for meant in _as_it_may_be_meant(told):
        position = _without(meant, _waiting(meant)).position
        if options := untold_sinkings(position, side.rules.naming):
            forced = set(options[0]).intersection(*options)
            return replace(meant, inferred=tuple(sorted(forced)))
    return replace(told, inferred=side.inferred)


def fits(side: Side) -> bool:
    """Whether these marks may all be true. False only if that is proved not to be so."""
    return _may_fit(replace(side.as_told().position, sinkings_announced=False))


@lru_cache(maxsize=512)
def untold_sinkings(position: Position, naming: Naming) -> tuple[Ships, ...]:
    """The smallest sets of ships whose sinking makes the position fit. With no need, the empty set.

    There are none if it holds a slip. With too many sets to try, each ship that may have sunk is one.
    """
    if not position.hit_count or _may_fit(position):
        return ((),)
    if not position.sinkings_announced or not _may_fit(replace(position, sinkings_announced=False)):
        return ()
    afloat = tuple(ship for ship in range(len(position.fleet)) if ship not in position.named_sunk)
    if position.is_over:
        return (afloat,)
    allowance, found = Allowance(_ALL_SETS_SECONDS), list[Ships]()
    for ships in _sets_of_ships(position, naming):
        if allowance.exhausted:
            return _each_that_may_have_sunk(position, naming)
        is_new = not any(set(smaller).issubset(ships) for smaller in found)
        if is_new and _may_fit(replace(position, sunk=position.sunk.union(ships))):
            found.append(ships)
    return tuple(found)


def _each_that_may_have_sunk(position: Position, naming: Naming) -> tuple[Ships, ...]:
    alone = takewhile(lambda ships: len(ships) == 1, _sets_of_ships(position, naming))
    silent = replace(position, sinkings_announced=False)
    return tuple(ships for ships in alone if _may_fit(replace(silent, sunk=position.sunk.union(ships))))


def distinct_ships(position: Position, naming: Naming) -> list[list[int]]:
    """The fleet in groups that a player cannot tell apart, by the marks or by name. The longest are first."""
    groups: dict[tuple[int, str], list[int]] = {}
    for number, ships in enumerate(alike_ships(position)):
        for ship in ships:
            groups.setdefault((number, naming.ship(position, ship)), []).append(ship)
    return list(groups.values())


def _sets_of_ships(position: Position, naming: Naming) -> Iterator[Ships]:
    """Ships afloat for which there are enough hits, the fewest first."""
    struck = position.hit_squares | position.volley_squares
    groups = [
        ships
        for ships in distinct_ships(position, naming)
        if ships[0] not in position.named_sunk
        and any(not placement.squares & ~struck for placement in position.placements(ships[0]))
    ]
    spare_hits = position.hit_count - sum(position.fleet[ship] for ship in position.named_sunk)
    for size in range(1, sum(map(len, groups)) + 1):
        for chosen in combinations_with_replacement(range(len(groups)), size):
            ships = [ship for number, group in enumerate(groups) for ship in group[: chosen.count(number)]]
            if len(ships) == size and sum(position.fleet[ship] for ship in ships) <= spare_hits:
                yield tuple(sorted(ships))


@lru_cache(maxsize=1024)
def _may_fit(position: Position) -> bool:
    return has_layout(position, Allowance(_SECONDS)) is not False


def _waiting(side: Side) -> Ships:
    return () if side.copying else tuple(sunk.ship for sunk in side.sunk_ships if sunk.within is None)


def _without(side: Side, ships: Sequence[int]) -> Side:
    kept = tuple(sunk for sunk in side.sunk_ships if sunk.ship not in ships)
    return replace(side, sunk_ships=kept) if ships else side


def _bound(side: Side) -> Side:
    """A ship that is marked sunk lies within the hits so far, as soon as it can. Later ones are not its."""
    for ship in _waiting(side):
        others = [other for other in _waiting(side) if other != ship]
        side = next((one for one in _ways_to_sink(side, ship) if fits(_without(one, others))), side)
    return side


def _ways_to_sink(side: Side, ship: int) -> Iterator[Side]:
    """By any volley with a hit to spare, the latest first, or else by the single shots."""
    for turn, volley in reversed(list(enumerate(side.volleys))):
        if volley.hits > len(volley.sank):
            sank = tuple(sorted((*volley.sank, ship)))
            yield _without(side, [ship]).with_volley(turn, volley._replace(sank=sank))
    if side.placements_on_hits(ship):
        yield side.marking_sunk(ship, len(side.shots))


def _as_it_may_be_meant(side: Side) -> list[Side]:
    """A ship may have been marked sunk just before its last hit, while other hits could pass for it.

    That is the likelier reading unless the shot before the mark could have sunk it too.
    """
    readings = [side]
    for ship, within in side.sunk_ships:
        if within and _completes(side, ship, within + 1):
            place = len(readings) if _completes(side, ship, within) else 0
            readings.insert(place, side.marking_sunk(ship, within + 1))
    return readings


def _completes(side: Side, ship: int, count: int) -> bool:
    """Whether the last of the first `count` shots could have sunk this ship."""
    last = side.shots[count - 1].cell if count <= len(side.shots) else None
    return any(last in placement.cells for placement in side.placements_on_hits(ship, count))
