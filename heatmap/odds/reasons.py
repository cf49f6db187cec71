"""The simple reasons for which a position is impossible, in the game's words.

Each finder yields only what is a proof by itself, and the first reason found is the one that is told.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gameboard import Cell, Gap, Placement, Squares, placements, singles, union
from gameboard.words import counted, joined
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from heatmap.odds.engines.berths import listed_placements
from heatmap.odds.engines.evidence import evidence_of
from heatmap.odds.engines.problem import open_berths

NO_LAYOUT = "No layout of the fleet fits all these marks."


class Reason(NamedTuple):
    text: str
    squares: Squares = 0
    """The marks that it speaks of."""


class Case:
    """A position, with the words for its parts and what the finders share."""

    def __init__(self, position: Position, naming: Naming) -> None:
        self.position, self._naming = position, naming
        self.grid, self.fleet = position.grid, position.fleet
        self.hits, self.misses = position.hit_squares, position.missed_squares
        self.sinkings = self.grid.squares(hit for hit, _ in position.sunk_by)

    def ship(self, ship: int) -> str:
        return self._naming.ship(self.fleet, ship)

    def named(self, squares: Squares) -> str:
        return joined(map(self._naming.square, self.grid.cells(squares)))

    def hits_until(self, hit: Cell) -> Squares:
        return self.grid.squares(self.position.hits[: self.position.hits.index(hit) + 1])

    def tied_to(self, ship: int) -> Squares:
        return self.grid.squares(
            hit for hit, tied in (*self.position.owner, *self.position.sunk_by) if tied == ship
        )

    def longest_run(self, squares: Squares, through: Squares = 0) -> Squares:
        """The longest straight run of these squares, which must include any that are in `through`."""
        lines = (line.squares & squares for line in self.grid.lines if not through & ~line.squares)
        runs = [run for line in lines for run in self.grid.groups(line) if not through & ~run]
        return max(runs, key=int.bit_count, default=0)

    @cached_property
    def berths(self) -> dict[int, list[Placement]]:
        """By ship: the placements that the evidence leaves it, whatever the other ships do."""
        evidence, every = evidence_of(self.position), listed_placements(self.grid, self.fleet)
        allowed = open_berths(evidence, self.position.strictest_gap)
        by_group = [[every[berth] for berth in row.nonzero()[0]] for row in allowed]
        return {ship: by_group[group] for group, ships in enumerate(evidence.members) for ship in ships}

    @cached_property
    def stranded_hits(self) -> Squares:
        """The hits that none of the `berths` lies on."""
        every = (berth.squares for berths in self.berths.values() for berth in berths)
        return self.hits & ~union(every)


def simple_reason(position: Position, naming: Naming) -> Reason | None:
    case = Case(position, naming)
    return next((reason for finder in _FINDERS for reason in finder(case)), None)


def _fleet_too_large(case: Case) -> Iterator[Reason]:
    grid, longest = case.grid, max(case.fleet)
    if longest > max(grid.rows, grid.columns):
        yield Reason(f"A ship of {longest} squares does not fit on a {grid} board.")
    if sum(case.fleet) > grid.rows * grid.columns:
        yield Reason(
            f"The fleet takes {sum(case.fleet)} squares, and the board has only {grid.rows * grid.columns}."
        )


def _ties_disagree(case: Case) -> Iterator[Reason]:
    owners = dict(case.position.owner)
    for hit, ship in case.position.sunk_by:
        if ship is not None and owners.get(hit, ship) != ship:
            square = case.grid.bit(hit)
            ships = f"the {case.ship(owners[hit])} and the {case.ship(ship)}"
            yield Reason(f"{case.named(square)} cannot be part of both {ships}.", square)
    for ship, length in enumerate(case.fleet):
        tied = case.tied_to(ship)
        if tied and all(tied & ~berth.squares for berth in placements(case.grid, length)):
            cause = f"no line of {counted(length, 'square')} holds them"
            yield Reason(f"The {case.ship(ship)} cannot lie on {case.named(tied)}: {cause}.", tied)


def _wreck_too_short(case: Case) -> Iterator[Reason]:
    position = case.position
    lasts = [*((ship, hit) for hit, ship in position.sunk_by), *position.sunk_within]
    for ship in sorted(position.named_sunk):
        length, tied = case.fleet[ship], case.tied_to(ship)
        needs = f"The {case.ship(ship)} needs {counted(length, 'hit')}{' in a line' * (length > 1)}"
        through = f" through {case.named(tied)}" if tied else ""
        bounds = [(case.hits_until(hit), " when it sank") for sunk, hit in lasts if sunk == ship]
        for hits, when in (case.hits, ""), *bounds:
            run = case.longest_run(hits, tied)
            if not case.hits:
                yield Reason(f"{needs}, and no hit is marked.")
            elif 0 < run.bit_count() < length:
                longest = f"the longest run {'was' if when else 'is'} {run.bit_count()}"
                yield Reason(f"{needs}{through};{when} {longest}.", run | tied)


def _ships_would_touch(case: Case) -> Iterator[Reason]:
    grid, gap = case.grid, case.position.strictest_gap
    if gap is Gap.NONE:
        return
    for hit in singles(case.hits):
        for other in singles(grid.corners(hit) & case.hits):
            elbow = grid.sides(hit) & grid.sides(other) & case.hits
            if gap is Gap.CORNERS:
                yield Reason(
                    f"{case.named(hit | other)} meet at a corner, and ships may not touch.", hit | other
                )
            elif elbow:
                bend = hit | other | elbow
                yield Reason(f"{case.named(bend)} turn a corner, and ships may not share a side.", bend)
    run = case.longest_run(case.hits)
    if run.bit_count() > max(case.fleet):
        hits = f"{case.named(run)} are {run.bit_count()} hits in a line"
        yield Reason(f"{hits}; no ship is that long, and two may not lie end to end.", run)


def _hit_walled_in(case: Case) -> Iterator[Reason]:
    grid = case.grid
    for hit in singles(case.hits):
        if case.longest_run(~case.misses, hit).bit_count() < min(case.fleet):
            lines = (line.squares for line in grid.lines if line.squares & hit)
            walls = sum(
                grid.sides(grid.flood(hit, line & ~case.misses)) & line & case.misses for line in lines
            )
            yield Reason(f"{case.named(hit)} is walled in by misses: no ship fits there.", hit | walls)


def _too_many_hits(case: Case) -> Iterator[Reason]:
    hits, squares = case.hits.bit_count(), sum(case.fleet)
    if hits > squares:
        yield Reason(f"There are {hits} hits, and the whole fleet has only {counted(squares, 'square')}.")


def _sinking_without_ship(case: Case) -> Iterator[Reason]:
    for hit in singles(case.stranded_hits & case.sinkings):
        text = f"{case.named(hit)} is marked as sinking a ship, but no ship fits on the hits up to then."
        yield Reason(text, case.grid.flood(hit, case.hits))


def _hit_without_ship(case: Case) -> Iterator[Reason]:
    for hit in singles(case.stranded_hits):
        group = case.grid.flood(hit, case.hits)
        around = case.grid.sides(group) & ~group
        afloat = {length for ship, length in enumerate(case.fleet) if ship not in case.position.named_sunk}
        unsaid = case.position.sinkings_announced and not case.sinkings & group
        is_ship = case.longest_run(group) == group and group.bit_count() in afloat
        if unsaid and is_ship and not around & ~case.misses:
            text = f"A ship on {case.named(group)} would be sunk, but none that fits there is marked sunk."
            yield Reason(text, group | around)
        else:
            yield Reason(f"No ship that is left can lie on {case.named(hit)}.", group | around & case.misses)


def _ship_without_room(case: Case) -> Iterator[Reason]:
    for ship, berths in case.berths.items():
        if not berths:
            tied, name = case.tied_to(ship), case.ship(ship)
            if ship in case.position.named_sunk:
                yield Reason(f"The {name} is marked sunk, but no line of hits can be its wreck.", tied)
            elif tied.bit_count() == case.fleet[ship] and case.position.sinkings_announced:
                yield Reason(f"Every square of the {name} is hit, but it is not marked sunk.", tied)
            else:
                where = f" on {case.named(tied)}" if tied else ""
                yield Reason(f"There is no room left for the {name}{where}.", tied)


_FINDERS = (
    _fleet_too_large,
    _ties_disagree,
    _wreck_too_short,
    _ships_would_touch,
    _hit_walled_in,
    _too_many_hits,
    _ship_without_room,
    _sinking_without_ship,
    _hit_without_ship,
)
