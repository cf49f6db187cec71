"""List the ways to finish an island, in the order and within the limits of `facts/shapes.py`.

The squares of its reach are numbered in reading order, so that a shape is one machine word.
"""

import numpy as np

from gameboard.compiled import inlined, inner, lowest_bit, popcount
from solitaire.nurikabe.compiled.layers import (
    COVERS,
    DUTIES,
    DUTY_COUNT,
    FIRST_SCRATCH,
    IN_REACH,
    MARK,
    MISSING,
    NEARNESS,
    OPEN,
    REACH,
    REACH_SIZE,
    REACH_STAMP,
    STATE,
    WANTED,
    Table,
    is_stray,
    side,
)
from solitaire.nurikabe.compiled.reach import meets
from solitaire.nurikabe.facts.shapes import FEW_SHAPES, MOST_FREEDOM, MOST_MISSING, MOST_TRIES

_MOST_SQUARES = 62
_MOST_DUTIES = 24
_BAND = MOST_MISSING + 1
NEARNESS_LENGTH = _MOST_DUTIES * _BAND

# An island's row in the table of lists: some sets and counts, its squares by number, and its shapes.
COUNT, COVER, UNDECIDED, _STRAYS, _BARRED, SQUARES = range(6)
SHAPES = SQUARES + _MOST_SQUARES
LIST_LENGTH = SHAPES + FEW_SHAPES + 1
TOO_MANY = -1

_NUMBER, _NEIGHBOURS, _SHAPE, _RIM, _ALLOWED = range(FIRST_SCRATCH, FIRST_SCRATCH + 5)


@inlined
def first_number(squares: int) -> int:
    return lowest_bit(np.uint64(squares))


@inlined
def _size(squares: int) -> int:
    return popcount(np.uint64(squares))


@inner
def list_shapes(work: Table, lists: Table, row: int, island: int) -> None:
    """Fill the row of the island in hand, and count it in COVERS on each square that it might take."""
    size, wanted, duties = work[STATE, REACH_SIZE], work[WANTED, island], work[STATE, DUTY_COUNT]
    missing = work[MISSING, island]
    is_free = missing * (size - wanted) > MOST_FREEDOM * (2 if duties else 1)
    count = TOO_MANY
    if not (is_free or missing > MOST_MISSING or size > _MOST_SQUARES or duties > _MOST_DUTIES):
        _number_squares(work, lists, row)
        _measure_nearness(work, lists, row, missing)
        count = _grow(work, lists, row, wanted)
    lists[row, COUNT] = count
    cover = 0
    for index in range(count):
        cover |= lists[row, SHAPES + index]
    lists[row, COVER] = cover
    for index in range(size):
        cell = work[REACH, index]
        work[COVERS, cell] += count == TOO_MANY or (cover >> work[_NUMBER, cell] & 1) == 1


@inner
def _number_squares(work: Table, lists: Table, row: int) -> None:
    """Also finds each square's neighbours. One beside a stray that is out of reach is barred."""
    size = work[STATE, REACH_SIZE]
    for index in range(size):
        number = 0
        for other in range(size):
            number += work[REACH, other] < work[REACH, index]
        work[_NUMBER, work[REACH, index]] = number
        lists[row, SQUARES + number] = work[REACH, index]
    undecided = strays = barred = 0
    for number in range(size):
        cell, neighbours = lists[row, SQUARES + number], 0
        undecided |= (work[MARK, cell] == OPEN) << number
        strays |= is_stray(work, cell) << number
        for direction in range(4):
            beside = side(work, cell, direction)
            if work[IN_REACH, beside] == work[STATE, REACH_STAMP]:
                neighbours |= 1 << work[_NUMBER, beside]
            elif is_stray(work, beside):
                barred |= 1 << number
        work[_NEIGHBOURS, number] = neighbours
    lists[row, UNDECIDED] = undecided
    lists[row, _STRAYS] = strays
    lists[row, _BARRED] = barred


@inner
def _beside(work: Table, squares: int) -> int:
    found = 0
    while squares:
        found |= work[_NEIGHBOURS, first_number(squares)]
        squares &= squares - 1
    return found


@inner
def _measure_nearness(work: Table, lists: Table, row: int, missing: int) -> None:
    """For each duty, and each number of steps, the squares from which it is no further than that."""
    for duty in range(work[STATE, DUTY_COUNT]):
        near = inner_part = 0
        for number in range(work[STATE, REACH_SIZE]):
            near |= meets(work, lists[row, SQUARES + number], work[DUTIES, duty]) << number
        for steps in range(missing + 1):
            work[NEARNESS, duty * _BAND + steps] = near
            near, inner_part = near | _beside(work, near ^ inner_part), near


@inlined
def _can_do_its_duties(work: Table, shape: int, left: int) -> bool:
    for duty in range(work[STATE, DUTY_COUNT]):  # noqa: SIM110
        if not shape & work[NEARNESS, duty * _BAND + left]:
            return False
    return True


@inner
def _grow(work: Table, lists: Table, row: int, wanted: int) -> int:
    """Add a square at a time, with any stray beside it. A square once passed over stays out."""
    strays, depth, count, tries = lists[row, _STRAYS], 0, 0, 1
    body = (1 << work[STATE, REACH_SIZE]) - 1 ^ strays ^ lists[row, UNDECIDED]
    work[_SHAPE, 0], work[_RIM, 0], work[_ALLOWED, 0] = body, _beside(work, body), lists[row, UNDECIDED]
    while depth >= 0:
        shape, rim, allowed = work[_SHAPE, depth], work[_RIM, depth], work[_ALLOWED, depth]
        if not rim & allowed or _size(shape | allowed | strays) < wanted:
            depth -= 1
            continue
        added = 1 << first_number(rim & allowed)
        work[_ALLOWED, depth] = allowed = allowed ^ added
        while added:
            shape |= added
            rim |= _beside(work, added)
            added = rim & strays & ~shape
        left = wanted - _size(shape)
        if left < 0 or shape & lists[row, _BARRED] or not _can_do_its_duties(work, shape, left):
            continue
        if left:
            depth += 1
            tries += 1
            work[_SHAPE, depth], work[_RIM, depth], work[_ALLOWED, depth] = shape, rim, allowed
        else:
            lists[row, SHAPES + count] = shape
            count += 1
        if count > FEW_SHAPES or tries >= MOST_TRIES:
            return TOO_MANY
    return count
