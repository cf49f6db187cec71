"""The wall's passage: land that would force the wall through squares that an island cannot spare."""

from gameboard.compiled import inner, merged
from solitaire.nurikabe.compiled.layers import (
    ANYONE,
    CELLS,
    LAND,
    MARK,
    MISSING,
    NEARNESS,
    OPEN,
    OTHER_REACHER,
    OWNER,
    REACHER,
    STATE,
    WALL,
    WANTED,
    Table,
    decide,
    keep_out,
    queue_piece,
    side,
    spread,
    was_seen,
)
from solitaire.nurikabe.compiled.room import LOST, first_wall, weigh_losses
from solitaire.nurikabe.facts.island import MOST_GAPS

_GAPS = NEARNESS
"""A list of the squares that the wall would have to take. Shapes have no use for this layer meanwhile."""


@inner
def wall_passage(work: Table) -> None:
    root = first_wall(work)
    for cell in range(work[STATE, CELLS] if root else 0):
        if work[MARK, cell] == OPEN and _touches_land(work, cell):
            work[MARK, cell] = LAND
            weigh_losses(work, root, MARK, WALL, OPEN)
            work[MARK, cell] = OPEN
            count = _list_gaps(work)
            for index in range(count):
                for layer in (REACHER, OTHER_REACHER):
                    island = work[layer, work[_GAPS, index]]
                    if island and _is_cramped(work, island, cell, count):
                        decide(work, cell, WALL)


@merged
def _touches_land(work: Table, cell: int) -> bool:
    found = False
    for direction in range(8):
        found |= work[MARK, side(work, cell, direction)] == LAND
    return found


@merged
def _list_gaps(work: Table) -> int:
    count = 0
    for cell in range(work[STATE, CELLS]):
        if work[MARK, cell] == OPEN and was_seen(work, cell) and work[LOST, cell]:
            work[_GAPS, count] = cell
            count += 1
    return count


@inner
def _is_cramped(work: Table, island: int, land: int, count: int) -> bool:
    """Whether the island lacks room, given wall in its gaps and this new land, which may be another's."""
    size, lost = queue_piece(work, island), 0
    for index in range(count):
        gap = work[_GAPS, index]
        if island in (work[REACHER, gap], work[OTHER_REACHER, gap]):
            keep_out(work, gap)
            lost += 1
    if work[OWNER, land] not in (ANYONE, island):
        for direction in range(4):
            keep_out(work, side(work, land, direction))
    room = spread(work, size, OWNER, ANYONE, island, work[MISSING, island])
    return bool(lost <= MOST_GAPS and room < work[WANTED, island])
