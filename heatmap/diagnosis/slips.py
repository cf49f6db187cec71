"""The slips that a player may have made, each as the repair that would take it back.

A slip's `chance` says how readily it is made, against 1 for pressing Miss in place of Hit. These are
judgements, not measurements.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gameboard import Cell, Squares
from heatmap.diagnosis.case import Case
from heatmap.diagnosis.sinkings import distinct_ships
from heatmap.game.repair import Repair
from heatmap.odds import placements_left

WRONG_MARK = FORGOTTEN_SINKING = 1.0
WRONG_SHIP = 0.1
"""For each of the ships that it may have been."""
MISS_FOR_SUNK = 0.5
FALSE_SINKING = 0.02
"""It takes two wrong presses: Sunk, and then a ship."""
MARK_LEFT_OUT = 0.05
STRAY_MARK = 0.01


class Slip(NamedTuple):
    chance: float
    repair: Repair


def shot_slips(case: Case, suspects: Squares) -> Iterator[list[Slip]]:
    """Slips in the single shots, `suspects` first. Of those in one list, only the first that mends counts."""
    yield from ([slip] for slip in _ship_slips(case))
    shots, grid = case.single_shots, case.grid
    unmarked = grid.sides(shots.hit_squares) & ~case.position.fired_squares & ~case.position.seen_squares
    cells = [*shots.hits[::-1], *shots.misses[::-1], *shots.seen, *grid.cells(unmarked)]
    for cell in sorted(cells, key=lambda cell: not grid.bit(cell) & suspects):
        yield from _square_slips(case, cell)


def _square_slips(case: Case, cell: Cell) -> Iterator[list[Slip]]:
    shots, name = case.single_shots, case.naming.square(cell)
    clear = Slip(STRAY_MARK, Repair("clear", f"Clear {name}", cell))
    if cell in shots.hits:
        chance = FALSE_SINKING if cell in dict(shots.sunk_by) else WRONG_MARK
        yield [Slip(chance, Repair("miss", f"{name} was a miss", cell)), clear]
        if case.has_radar:
            yield [Slip(WRONG_MARK, Repair("seen", f"{name} was seen, not hit", cell))]
    elif cell in shots.seen:
        yield [Slip(WRONG_MARK, Repair("clear", f"No ship was seen at {name}", cell))]
    elif cell in shots.misses:
        hit = Repair("hit", f"{name} was a hit", cell, turn=_turn_as_entered(case, cell))
        sank = hit._replace(
            kind="sank", label=f"{name} sank a ship", turn=_turn_as_entered(case, cell, len(shots.hits))
        )
        yield [Slip(WRONG_MARK, hit), clear]
        if shots.sinkings_announced:
            yield [Slip(MISS_FOR_SUNK, sank)]
    else:
        yield [Slip(MARK_LEFT_OUT, Repair("hit", f"{name} was a hit", cell))]


def _turn_as_entered(case: Case, miss: Cell, unknown: int = 0) -> int:
    """How many hits came before this miss. A position alone does not say."""
    if case.side is None:
        return unknown
    fired = [shot.cell for shot in case.side.shots]
    return sum(shot.is_hit for shot in case.side.shots[: fired.index(miss)])


def placed_late(case: Case, repair: Repair) -> Repair:
    """Move a new hit whose time is not known as late as it can go without ruling out any placement."""
    if repair.kind != "hit" or (case.side and repair.cell and case.side.shot_at(repair.cell)):
        return repair
    shots = case.single_shots
    sinkings = {*dict(shots.sunk_by), *dict(shots.sunk_within).values()}
    turns = [
        len(shots.hits),
        *(turn for turn, hit in reversed(list(enumerate(shots.hits))) if hit in sinkings),
    ]
    earliest = placements_left(case.repaired(repair))
    moved = (repair._replace(turn=turn) for turn in turns)
    return next((late for late in moved if placements_left(case.repaired(late)) == earliest), repair)


def _ship_slips(case: Case) -> Iterator[Slip]:
    shots, square = replace(case.single_shots, volleys=()), case.naming.square
    unlike = sorted(ships[0] for ships in distinct_ships(case.position, case.naming))
    afloat = [ship for ship in unlike if ship not in case.position.named_sunk]
    if not case.position.volleys and not (case.side and case.side.volleys):
        for ship in afloat:
            yield Slip(FORGOTTEN_SINKING, Repair("sink", f"Mark the {case.ship(ship)} sunk", ship=ship))
    for ship in sorted(shots.named_sunk.intersection(unlike)):
        yield Slip(FALSE_SINKING, Repair("refloat", f"The {case.ship(ship)} is not sunk", ship=ship))
        for other in afloat:
            label = f"The {case.ship(ship)} was another ship: the {case.ship(other)}"
            yield Slip(WRONG_SHIP, Repair("rename", label, ship=ship, other=other))
    for hit, sunk in shots.sunk_by:
        if sunk is None:
            yield Slip(WRONG_MARK, Repair("refloat", f"{square(hit)} sank nothing", hit))
    for hit, ship in shots.owner:
        yield Slip(WRONG_SHIP, Repair("owner", f"{square(hit)} may not be the {case.ship(ship)}", hit))
