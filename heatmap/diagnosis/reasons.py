"""The simple reasons for which a position is impossible, in the game's words.

Each finder yields only what is a proof by itself, and the first reason found is the one that is told.
"""

from collections import Counter
from collections.abc import Iterator

from gameboard import Gap, singles, union
from gameboard.words import counted
from heatmap.diagnosis.case import Case, Reason, volleys_named
from heatmap.game import Naming, Position


def simple_reason(position: Position, naming: Naming) -> Reason | None:
    return first_reason(Case(position, naming))


def first_reason(case: Case) -> Reason | None:
    return next((reason for finder in _FINDERS for reason in finder(case)), None)


def _fleet_too_large(case: Case) -> Iterator[Reason]:
    grid, hulls = case.grid, case.position.hulls
    for ship in sorted(range(len(hulls)), key=lambda ship: -hulls[ship].size):
        if not case.position.placements(ship):
            name = (
                f"A ship of {hulls[ship].size} squares"
                if hulls[ship].is_straight
                else f"The {case.ship(ship)}"
            )
            yield Reason(f"{name} does not fit on a {grid} board.")
    if sum(case.fleet) > grid.rows * grid.columns:
        yield Reason(
            f"The fleet takes {sum(case.fleet)} squares, and the board has only {grid.rows * grid.columns}."
        )


def _owners_disagree(case: Case) -> Iterator[Reason]:
    owners = dict(case.position.owner)
    for hit, ship in case.position.sunk_by:
        if ship is not None and owners.get(hit, ship) != ship:
            square = case.grid.bit(hit)
            ships = f"the {case.ship(owners[hit])} and the {case.ship(ship)}"
            yield Reason(f"{case.named(square)} cannot be part of both {ships}.", square)
    for ship, length in enumerate(case.fleet):
        owned = case.owned_by(ship)
        if owned and all(owned & ~one.squares for one in case.position.placements(ship)):
            straight = case.position.hulls[ship].is_straight
            cause = (
                f"no line of {counted(length, 'square')} holds them"
                if straight
                else "its shape cannot hold them"
            )
            yield Reason(f"The {case.ship(ship)} cannot lie on {case.named(owned)}: {cause}.", owned)


def _wreck_too_short(case: Case) -> Iterator[Reason]:
    position = case.position
    lasts = [*((ship, hit) for hit, ship in position.sunk_by), *position.sunk_within]
    for ship in sorted(position.named_sunk):
        if position.volleys or not position.hulls[ship].is_straight:
            continue
        length, owned = case.fleet[ship], case.owned_by(ship)
        needs = f"The {case.ship(ship)} needs {counted(length, 'hit')}{' in a line' * (length > 1)}"
        through = f" through {case.named(owned)}" if owned else ""
        bounds = [(case.hits_until(hit), " when it sank") for sunk, hit in lasts if sunk == ship]
        for hits, when in (case.hits, ""), *bounds:
            run = case.longest_run(hits, owned)
            if not case.hits:
                yield Reason(f"{needs}, and no hit is marked.")
            elif 0 < run.bit_count() < length:
                longest = f"the longest run {'was' if when else 'is'} {run.bit_count()}"
                yield Reason(f"{needs}{through};{when} {longest}.", run | owned)


def _ships_would_touch(case: Case) -> Iterator[Reason]:
    """Straight ships have no bends, and no squares that meet at a corner."""
    grid, gap, found = case.grid, case.position.strictest_gap, case.ship_squares
    if gap is Gap.NONE or case.position.shapes:
        return
    for hit in singles(found):
        for other in singles(grid.corners(hit) & found):
            elbow = grid.sides(hit) & grid.sides(other) & found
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


def _group_too_large(case: Case) -> Iterator[Reason]:
    """Where ships may not share a side, squares that are joined by their sides are one ship."""
    for group in case.grid.groups(case.ship_squares if case.position.strictest_gap is not Gap.NONE else 0):
        if all(group & ~placement.squares for placement in case.every_placement):
            yield Reason(
                f"{case.named(group)} are joined, so they are one ship, but none has that shape.", group
            )


def _hit_walled_in(case: Case) -> Iterator[Reason]:
    grid = case.grid
    room = union(
        placement.squares for placement in case.every_placement if not placement.squares & case.misses
    )
    for hit in singles(case.ship_squares & ~case.misses & ~room):
        if case.position.shapes:
            walls = grid.ring(hit) & case.misses
        else:
            lines = (line.squares for line in grid.lines if line.squares & hit)
            walls = sum(
                grid.sides(grid.flood(hit, line & ~case.misses)) & line & case.misses for line in lines
            )
        yield Reason(f"{case.named(hit)} is walled in by misses: no ship fits there.", hit | walls)


def _too_many_hits(case: Case) -> Iterator[Reason]:
    hits, squares = case.position.hit_count, sum(case.fleet)
    if hits > squares:
        yield Reason(f"There are {hits} hits, and the whole fleet has only {counted(squares, 'square')}.")


def _sinking_without_ship(case: Case) -> Iterator[Reason]:
    for hit in singles(case.sinkings & ~case.reachable):
        text = f"{case.named(hit)} is marked as sinking a ship, but no ship fits on the hits up to then."
        yield Reason(text, case.grid.flood(hit, case.hits))


def _hit_without_ship(case: Case) -> Iterator[Reason]:
    for hit in singles(case.ship_squares & ~case.reachable):
        group = case.grid.flood(hit, case.hits)
        around = case.grid.sides(group) & ~group
        afloat = set(range(len(case.fleet))) - case.position.named_sunk
        unsaid = case.position.sinkings_announced and not case.sinkings & group
        is_ship = any(one.squares == group for ship in afloat for one in case.position.placements(ship))
        if unsaid and is_ship and not around & ~case.misses and not group & ~case.hits:
            text = f"A ship on {case.named(group)} would be sunk, but none that fits there is marked sunk."
            yield Reason(text, group | around)
        else:
            yield Reason(f"No ship that is left can lie on {case.named(hit)}.", group | around & case.misses)


def _ship_without_room(case: Case) -> Iterator[Reason]:
    for ship, left in case.placements.items():
        if not left:
            owned, name = case.owned_by(ship), case.ship(ship)
            if ship in case.position.named_sunk:
                plain = case.position.hulls[ship].is_straight and not case.position.volleys
                wreck = "no line of hits" if plain else "no group of the squares fired at"
                yield Reason(f"The {name} is marked sunk, but {wreck} can be its wreck.", owned)
            elif owned.bit_count() == case.fleet[ship] and case.position.sinkings_announced:
                yield Reason(f"Every square of the {name} is hit, but it is not marked sunk.", owned)
            else:
                where = f" on {case.named(owned)}" if owned else ""
                named = [number for number, volley in case.numbered_volleys if ship in (volley.ships or ())]
                where += f" that agrees with {volleys_named(named)}" if named else ""
                yield Reason(f"There is no room left for the {name}{where}.", owned)


def _named_too_often(case: Case) -> Iterator[Reason]:
    hits = Counter({ship: case.owned_by(ship).bit_count() for ship in range(len(case.fleet))})
    for number, volley in case.numbered_volleys:
        hits.update(volley.ships)
        for ship in volley.ships or ():
            if hits[ship] > case.fleet[ship]:
                text = (
                    f"The {case.ship(ship)} has {counted(case.fleet[ship], 'square')}, but by volley {number}"
                )
                yield Reason(f"{text} it was hit {hits[ship]} times.", case.grid.squares(volley.squares))


def _sinking_without_hits(case: Case) -> Iterator[Reason]:
    hits, sunk = len(case.position.hits), set[int]()
    for number, volley in case.numbered_volleys:
        hits, squares = hits + volley.hits, case.grid.squares(volley.squares)
        for ship in volley.sank:
            cannot = f"Volley {number} cannot have sunk the {case.ship(ship)}"
            if ship in sunk:
                yield Reason(f"{cannot}: an earlier volley did.", squares)
            sunk.add(ship)
            if not volley.hits or (volley.ships is not None and ship not in volley.ships):
                yield Reason(f"{cannot}: it did not hit it.", squares)
            elif hits < (needed := sum(case.fleet[one] for one in sunk)):
                there = "there was 1" if hits == 1 else f"there were {hits}"
                yield Reason(f"{cannot}: that takes {needed} hits in all, and {there}.", squares)


def _hits_without_room(case: Case) -> Iterator[Reason]:
    """It holds only if every ship has somewhere to lie, or the true cause is that one has not."""
    if not all(case.placements.values()):
        return
    for number, volley in case.numbered_volleys:
        squares = case.grid.squares(volley.squares)
        room, sure = (squares & case.reachable).bit_count(), squares & case.position.seen_squares
        had = f"Volley {number} had {counted(volley.hits, 'hit')}"
        if room < volley.hits:
            yield Reason(
                f"{had}, but a ship can lie on {f'only {room}' if room else 'none'} of its squares.", squares
            )
        elif sure.bit_count() > volley.hits:
            yield Reason(f"{had}, but a ship was seen at {case.named(sure)}.", squares)


_FINDERS = (
    _fleet_too_large,
    _owners_disagree,
    _wreck_too_short,
    _named_too_often,
    _sinking_without_hits,
    _ships_would_touch,
    _group_too_large,
    _hit_walled_in,
    _too_many_hits,
    _ship_without_room,
    _sinking_without_ship,
    _hit_without_ship,
    _hits_without_room,
)
