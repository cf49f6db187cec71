"""Cross out the shapes that would break a rule nearby, and see what the rest agree on."""

from gameboard.compiled import inlined, inner
from solitaire.nurikabe.compiled.layers import (
    ANYONE,
    BROKEN,
    CLAIM,
    FAR,
    FIRST_SCRATCH,
    GROWING,
    JUDGED,
    LAND,
    MARK,
    MISSING,
    OPEN,
    OTHER_REACHER,
    OUTSIDE,
    OWNER,
    QUEUE,
    REACHER,
    STATE,
    WALL,
    WANTED,
    Table,
    block_cell,
    decide,
    keep_out,
    new_stamp,
    queue_piece,
    side,
    spread,
    was_seen,
)
from solitaire.nurikabe.compiled.reach import is_left_to
from solitaire.nurikabe.compiled.shapes import COUNT, COVER, SHAPES, SQUARES, UNDECIDED, first_number

_TAKEN = FIRST_SCRATCH
"""A list of a shape, and then its rim."""
_AGREED = FIRST_SCRATCH + 1
"""A list of the open squares that are on the rim of every shape so far."""


@inner
def compare_shapes(work: Table, lists: Table, row: int) -> None:
    """Island shapes and harmless shapes, for an island whose shapes are listed."""
    island = work[GROWING, row]
    land, unused = lists[row, UNDECIDED], _left_to_it(work, lists, row)
    walls = kept = 0
    for index in range(lists[row, COUNT]):
        shape, stamp = lists[row, SHAPES + index], new_stamp(work)
        end = _take(work, lists, row, shape, stamp)
        if _starves_block(work, island, end, stamp) or _cuts_wall(work, work[WANTED, island], end):
            continue
        if _crowds_neighbour(work, island, end, stamp):
            continue
        if not kept:
            walls = _note_rim(work, work[WANTED, island], end)
        walls = _keep_agreed(work, walls, stamp)
        land &= shape
        unused &= ~shape
        kept += 1
        if not (land or unused or walls):
            return
    work[STATE, BROKEN] |= not kept
    for index in range(walls):
        decide(work, work[_AGREED, index], WALL)
    agreed = land | unused
    while kept and agreed:
        number = first_number(agreed)
        decide(work, lists[row, SQUARES + number], LAND if land >> number & 1 else WALL)
        agreed &= agreed - 1


@inner
def _left_to_it(work: Table, lists: Table, row: int) -> int:
    """The open squares in some shape of this island that no other island reaches."""
    cover, alone = lists[row, COVER] & lists[row, UNDECIDED], 0
    while cover:
        number = first_number(cover)
        alone |= is_left_to(work, lists[row, SQUARES + number], work[GROWING, row]) << number
        cover &= cover - 1
    return alone


@inner
def _take(work: Table, lists: Table, row: int, shape: int, stamp: int) -> int:
    """List a shape and its rim in _TAKEN, and return how many squares they come to."""
    size = 0
    while shape:
        cell = lists[row, SQUARES + first_number(shape)]
        work[_TAKEN, size] = cell
        work[CLAIM, cell] = stamp
        size += 1
        shape &= shape - 1
    end = size
    for index in range(size):
        for direction in range(4):
            beside = side(work, work[_TAKEN, index], direction)
            if work[MARK, beside] != OUTSIDE and abs(work[CLAIM, beside]) != stamp:
                work[CLAIM, beside] = -stamp
                work[_TAKEN, end] = beside
                end += 1
    return end


@inner
def _starves_block(work: Table, island: int, end: int, stamp: int) -> bool:
    """Whether a block at the shape's rim is all wall, or has no square left that could be land."""
    for index in range(work[WANTED, island], end):
        for place in range(4):
            corner, number = work[_TAKEN, index] - block_cell(work, 0, place), 0
            while number < 4 and _must_be_wall(work, block_cell(work, corner, number), island, stamp):
                number += 1
            if number == 4:
                return True
    return False


@inlined
def _must_be_wall(work: Table, cell: int, island: int, stamp: int) -> bool:
    if work[MARK, cell] != OPEN:
        return bool(work[MARK, cell] == WALL)
    return bool(
        work[CLAIM, cell] == -stamp or (work[CLAIM, cell] != stamp and is_left_to(work, cell, island))
    )


@inner
def _cuts_wall(work: Table, size: int, end: int) -> bool:
    """The wall can stay whole if the shape's rim can. That is mostly seen without going far."""
    for steps in (end - size + 2, FAR):
        for index in range(size):
            keep_out(work, work[_TAKEN, index])
        work[QUEUE, 0] = work[_TAKEN, size]
        spread(work, min(1, end - size), MARK, WALL, OPEN, steps)
        index = size
        while index < end and was_seen(work, work[_TAKEN, index]):
            index += 1
        if index == end:
            return False
    return True


@inner
def _crowds_neighbour(work: Table, island: int, end: int, stamp: int) -> bool:
    for index in range(end):
        cell = work[_TAKEN, index]
        for layer in (REACHER, OTHER_REACHER):
            other = work[layer, cell]
            if other in (0, island) or work[JUDGED, other] == stamp:
                continue
            work[JUDGED, other] = stamp
            size = queue_piece(work, other)
            for taken in range(end):
                keep_out(work, work[_TAKEN, taken])
            if spread(work, size, OWNER, ANYONE, other, work[MISSING, other]) < work[WANTED, other]:
                return True
    return False


@inner
def _note_rim(work: Table, size: int, end: int) -> int:
    for index in range(size, end):
        work[_AGREED, index - size] = work[_TAKEN, index]
    return end - size


@inner
def _keep_agreed(work: Table, count: int, stamp: int) -> int:
    kept = 0
    for index in range(count):
        cell = work[_AGREED, index]
        if work[MARK, cell] == OPEN and work[CLAIM, cell] == -stamp:
            work[_AGREED, kept] = cell
            kept += 1
    return kept
