"""The one array that the compiled techniques work in, and the few moves that they all make.

`work[LAYER, cell]` is one fact about one square. A cell is the square's bit in a `Grid`, plus a margin,
so every square has eight neighbours. A piece of land or wall is known by its first cell, its root.
"""

from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from gameboard.compiled import inlined, inner

Table: TypeAlias = NDArray[np.int64]


def _words(*numbers: int) -> list[int]:
    """As machine words. Given a plain constant, numba would compile a function again for each value."""
    return cast(list[int], list(np.array(numbers, np.int64)))


OPEN, WALL, LAND, OUTSIDE = _words(*range(4))
ANYONE, NOBODY, NOWHERE, ONE = _words(0, -1, 0, 1)
[FAR] = _words(1 << 20)
"""More steps than any board has."""

(
    STATE,  # The numbers named below.
    MARK,  # OPEN, WALL, LAND or OUTSIDE, as the round began.
    NEXT_MARK,  # The same, with what the round has found.
    CLUE,
    ON_EDGE,
    PIECE,  # The root of the piece that holds the square.
    SIZE,  # At a root: the squares in the piece.
    MISSING,  # At an island's root: how many more squares it may take.
    WANTED,  # At an island's root: its clue, or 0 for a `?`.
    OWNER,  # The island that holds or touches the square. Otherwise ANYONE, or NOBODY, may take it.
    GROWING,  # A list of the unfinished islands.
    REACHER,  # An island that reaches the square, or 0.
    OTHER_REACHER,  # A second one, or 0.
    REACH,  # A list of the reach of the island in hand.
    IN_REACH,  # STATE's REACH_STAMP on that reach.
    DUTIES,  # A list of its duties: a stray's root, or a block's top left cell with a minus sign.
    QUEUE,  # A list of what the last spread found, nearest first.
    SEEN,  # STATE's STAMP on what it found.
    DISTANCE,
    JUDGED,  # A stamp on each stray, block or neighbour that has had its turn.
    LINK,  # At an island's root: another island that it is linked to.
    SHORE,  # Whether the square is on the edge and not wall.
    NEARNESS,  # For each duty, the squares within each distance of it.
    COVERS,  # How many islands have the square in some shape.
    CLAIM,  # A shape's stamp on its squares, and minus that on its rim.
    FIRST_SCRATCH,
) = _words(*range(26))
LAYERS = FIRST_SCRATCH + 6
"""The last six belong to whichever technique is at work."""

# STATE begins with the steps to the four sides, and those to the four corners.
STRIDE, CELLS, STAMP, REACH_STAMP = range(8, 12)
FOUND, BROKEN, WALLS, ISLANDS, REACH_SIZE, DUTY_COUNT = range(12, 18)


@inlined
def side(work: Table, cell: int, direction: int) -> int:
    """A neighbour: at a side for directions 0 to 3, at a corner for 4 to 7."""
    return int(cell + work[STATE, direction])


@inlined
def block_cell(work: Table, corner: int, number: int) -> int:
    """Square 0, 1, 2 or 3 of the 2x2 block with this top left corner."""
    return int(corner + (number & 1) + (number >> 1) * work[STATE, STRIDE])


@inlined
def is_stray(work: Table, cell: int) -> bool:
    return bool(work[MARK, cell] == LAND and work[OWNER, cell] == ANYONE)


@inlined
def new_stamp(work: Table) -> int:
    """A number that no layer holds yet, so that a layer never needs clearing."""
    work[STATE, STAMP] += 1
    return int(work[STATE, STAMP])


@inlined
def was_seen(work: Table, cell: int) -> bool:
    return bool(work[SEEN, cell] == work[STATE, STAMP])


@inlined
def keep_out(work: Table, cell: int) -> None:
    """The next spread will not enter this square."""
    work[SEEN, cell] = work[STATE, STAMP] + 1


@inner
def decide(work: Table, cell: int, mark: int) -> None:
    """Give an open square its mark for the next round. To be given both is a contradiction."""
    if work[MARK, cell] == OPEN:
        if work[NEXT_MARK, cell] == WALL + LAND - mark:
            work[STATE, BROKEN] = 1
        work[NEXT_MARK, cell] = mark
        work[STATE, FOUND] = 1


@inner
def spread(work: Table, count: int, layer: int, one: int, other: int, steps: int) -> int:
    """Go up to `steps` out from the first `count` cells of QUEUE, where `layer` holds `one` or `other`.

    Returns how many cells QUEUE then holds.
    """
    stamp = new_stamp(work)
    for index in range(count):
        work[SEEN, work[QUEUE, index]] = stamp
        work[DISTANCE, work[QUEUE, index]] = 0
    index = 0
    while index < count and work[DISTANCE, work[QUEUE, index]] < steps:
        cell = work[QUEUE, index]
        index += 1
        for direction in range(4):
            beside = side(work, cell, direction)
            if (work[layer, beside] == one or work[layer, beside] == other) and work[SEEN, beside] != stamp:
                work[SEEN, beside] = stamp
                work[DISTANCE, beside] = work[DISTANCE, cell] + 1
                work[QUEUE, count] = beside
                count += 1
    return count


@inner
def queue_piece(work: Table, cell: int) -> int:
    """Fill QUEUE with the piece of land or wall that holds this square, and return its size."""
    work[QUEUE, 0] = cell
    return spread(work, ONE, MARK, work[MARK, cell], work[MARK, cell], FAR)
