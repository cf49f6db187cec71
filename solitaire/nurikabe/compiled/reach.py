"""Where each island can still grow, and what is left to it alone."""

from gameboard.compiled import inlined, inner
from solitaire.nurikabe.compiled.layers import (
    ANYONE,
    BROKEN,
    CELLS,
    DISTANCE,
    DUTIES,
    DUTY_COUNT,
    FIRST_SCRATCH,
    GROWING,
    IN_REACH,
    ISLANDS,
    JUDGED,
    LAND,
    MARK,
    MISSING,
    OPEN,
    OTHER_REACHER,
    OWNER,
    PIECE,
    QUEUE,
    REACH,
    REACH_SIZE,
    REACH_STAMP,
    REACHER,
    SIZE,
    STATE,
    STRIDE,
    WALL,
    WANTED,
    Table,
    block_cell,
    decide,
    is_stray,
    new_stamp,
    queue_piece,
    side,
    spread,
)

_TOO_BIG = FIRST_SCRATCH


@inner
def out_of_reach(work: Table) -> None:
    """Note who reaches each square. One that nobody reaches is wall, and an island needs room."""
    for cell in range(work[STATE, CELLS]):
        work[REACHER, cell] = work[OTHER_REACHER, cell] = 0
    for number in range(work[STATE, ISLANDS]):
        island = work[GROWING, number]
        size = find_reach(work, island)
        work[STATE, BROKEN] |= size < work[WANTED, island]
        for index in range(size):
            cell = work[REACH, index]
            _note_reacher(work, cell, island)
            if is_stray(work, cell):
                _note_reacher(work, work[PIECE, cell], island)
    for cell in range(work[STATE, CELLS]):
        if not work[REACHER, cell]:
            work[STATE, BROKEN] |= is_stray(work, cell)
            if work[MARK, cell] == OPEN:
                decide(work, cell, WALL)


@inlined
def _note_reacher(work: Table, cell: int, island: int) -> None:
    if not work[REACHER, cell]:
        work[REACHER, cell] = island
    elif work[REACHER, cell] != island:
        work[OTHER_REACHER, cell] = island


@inlined
def is_left_to(work: Table, cell: int, island: int) -> bool:
    """Whether no other island reaches this square."""
    return bool(work[REACHER, cell] in (0, island) and not work[OTHER_REACHER, cell])


@inner
def find_reach(work: Table, island: int) -> int:
    """Take an island in hand: fill REACH and IN_REACH, and return how many squares it reaches."""
    missing = work[MISSING, island]
    size = spread(work, queue_piece(work, island), OWNER, ANYONE, island, missing)
    if _avoid_big_strays(work, size, missing):
        stamp = work[STATE, REACH_STAMP]
        size = spread(work, work[SIZE, island], IN_REACH, stamp, stamp, missing)
    work[STATE, REACH_STAMP] = new_stamp(work)
    work[STATE, REACH_SIZE] = size
    for index in range(size):
        work[REACH, index] = work[QUEUE, index]
        work[IN_REACH, work[QUEUE, index]] = work[STATE, REACH_STAMP]
    return size


@inner
def _avoid_big_strays(work: Table, size: int, missing: int) -> bool:
    """Stamp the range in QUEUE, less the squares beside a stray too big to take in. Were there any?

    QUEUE is nearest first, so the first square to touch a stray gives the shortest way to it.
    """
    work[STATE, REACH_STAMP] = stamp = new_stamp(work)
    avoided = False
    for index in range(size):
        cell = work[QUEUE, index]
        work[IN_REACH, cell] = stamp
        for direction in range(4):
            if is_stray(work, side(work, cell, direction)):
                stray = work[PIECE, side(work, cell, direction)]
                if work[JUDGED, stray] != stamp:
                    work[JUDGED, stray] = stamp
                    work[_TOO_BIG, stray] = work[DISTANCE, cell] + work[SIZE, stray] > missing
                if work[_TOO_BIG, stray]:
                    work[IN_REACH, cell] = 0
                    avoided = True
    return avoided


@inner
def find_duties(work: Table, island: int) -> None:
    """List the strays, and the blocks without land, that only the island in hand reaches."""
    stamp, count = new_stamp(work), 0
    for index in range(work[STATE, REACH_SIZE]):
        cell = work[REACH, index]
        if not is_left_to(work, cell, island):
            continue
        if is_stray(work, cell) and work[PIECE, cell] == cell:
            work[DUTIES, count] = cell
            count += 1
        for number in range(4):
            corner = cell - block_cell(work, 0, number)
            if work[JUDGED, corner] != stamp and _is_duty(work, corner, island):
                work[DUTIES, count] = -corner
                count += 1
            work[JUDGED, corner] = stamp
    work[STATE, DUTY_COUNT] = count


@inlined
def _is_duty(work: Table, corner: int, island: int) -> bool:
    for number in range(4):
        cell = block_cell(work, corner, number)
        if work[MARK, cell] >= LAND or not is_left_to(work, cell, island):
            return False
    return True


@inlined
def meets(work: Table, cell: int, duty: int) -> bool:
    """Whether this square is part of that stray or block."""
    if duty > 0:
        return bool(work[PIECE, cell] == duty)
    return cell + duty in (0, 1, work[STATE, STRIDE], work[STATE, STRIDE] + 1)
