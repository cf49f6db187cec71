"""The single edits that would make an impossible position possible."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gameboard import Cell, Squares
from heatmap.diagnosis.case import Case
from heatmap.diagnosis.judge import Judge
from heatmap.game.repair import Repair
from heatmap.odds import alike_ships

_MOST_REPAIRS = 8


def find_repairs(case: Case, suspects: Squares, fired: Sequence[Cell], judge: Judge) -> tuple[Repair, ...]:
    found = (
        next((edit for edit in choices if judge.possible(edit.applied_to(case.position))), None)
        for choices in edits(case, suspects, fired)
        if not judge.allowance.exhausted
    )
    return tuple(islice(filter(None, found), _MOST_REPAIRS))


def edits(case: Case, suspects: Squares = 0, fired: Sequence[Cell] = ()) -> Iterator[list[Repair]]:
    """Every edit worth trying, likeliest first. Of those in one list, only the first that works matters."""
    yield from ([edit] for edit in _ship_edits(case))
    position, grid = case.position, case.grid
    unmarked = grid.sides(case.hits) & ~case.hits & ~case.misses
    cells = [*position.hits[::-1], *position.misses[::-1], *grid.cells(unmarked)]
    for cell in sorted(cells, key=lambda cell: not grid.bit(cell) & suspects):
        name = case.naming.square(cell)
        if cell in position.hits:
            flips = [Repair("miss", f"{name} was a miss", cell)]
        else:
            flips = [
                Repair("hit", f"{name} was a hit", cell, turn=turn) for turn in _turns(case, cell, fired)
            ]
        yield flips if grid.bit(cell) & unmarked else [*flips, Repair("clear", f"Clear {name}", cell)]


def _turns(case: Case, cell: Cell, fired: Sequence[Cell]) -> list[int]:
    """When a new hit was made: as entered, or failing that before any sinking that it may be part of."""
    before = fired[: fired.index(cell)] if cell in fired else fired
    return sorted({sum(shot in case.position.hits for shot in before), 0}, reverse=True)


def _ship_edits(case: Case) -> Iterator[Repair]:
    position, square = case.position, case.naming.square
    for ship in sorted(ships[0] for ships in alike_ships(position)):
        if ship in position.named_sunk:
            yield Repair("refloat", f"The {case.ship(ship)} is not sunk", ship=ship)
        else:
            yield Repair("sink", f"Mark the {case.ship(ship)} sunk", ship=ship)
    for hit, sunk in position.sunk_by:
        if sunk is None:
            yield Repair("refloat", f"{square(hit)} sank nothing", hit)
    for hit, ship in position.owner:
        yield Repair("disown", f"{square(hit)} may not be the {case.ship(ship)}", hit, ship)
