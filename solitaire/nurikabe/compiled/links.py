"""Islands that are linked at corners, or by the edge, may not be linked a second time."""

from gameboard.compiled import inlined, inner
from solitaire.nurikabe.compiled.layers import (
    CELLS,
    FAR,
    LAND,
    LINK,
    MARK,
    NOWHERE,
    ON_EDGE,
    ONE,
    OPEN,
    OWNER,
    QUEUE,
    REACH,
    REACH_SIZE,
    SHORE,
    STATE,
    WALL,
    Table,
    decide,
    queue_piece,
    side,
    spread,
    was_seen,
)
from solitaire.nurikabe.compiled.reach import is_left_to

_EDGE = NOWHERE
"""The edge is linked like an island, under a cell that is no square."""


@inlined
def _island_at(work: Table, cell: int) -> int:
    return int(work[OWNER, cell]) if work[MARK, cell] == LAND else 0


@inner
def _leader(work: Table, island: int) -> int:
    """The one that stands for all that is linked to this island."""
    while work[LINK, island] != island:
        work[LINK, island] = work[LINK, work[LINK, island]]
        island = work[LINK, island]
    return island


@inner
def link_islands(work: Table) -> None:
    for cell in range(work[STATE, CELLS]):
        work[LINK, cell] = cell
        work[SHORE, cell] = work[ON_EDGE, cell] and work[MARK, cell] != WALL
    for cell in range(work[STATE, CELLS]):
        island = _island_at(work, cell)
        if island and work[ON_EDGE, cell]:
            work[LINK, _leader(work, island)] = _leader(work, _EDGE)
        for direction in range(4, 6 if island else 4):
            other = _island_at(work, side(work, cell, direction))
            if other:
                work[LINK, _leader(work, island)] = _leader(work, other)


@inner
def diagonal_land(work: Table, island: int) -> None:
    """A square that only the island in hand reaches is wall, if it would link that island a second time."""
    leader, contacts = _leader(work, island), 0
    for index in range(queue_piece(work, island)):
        if work[ON_EDGE, work[QUEUE, index]]:
            work[QUEUE, contacts] = work[QUEUE, index]
            contacts += 1
    spread(work, contacts, SHORE, ONE, ONE, FAR)
    for index in range(work[STATE, REACH_SIZE]):
        cell = work[REACH, index]
        if work[MARK, cell] != OPEN or not is_left_to(work, cell, island):
            continue
        closes_loop = work[ON_EDGE, cell] != 0 and not was_seen(work, cell) and leader == _leader(work, _EDGE)
        for direction in range(4, 8):
            other = _island_at(work, side(work, cell, direction))
            closes_loop |= other not in (0, island) and _leader(work, other) == leader
        if closes_loop:
            decide(work, cell, WALL)
