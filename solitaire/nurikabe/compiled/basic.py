"""Find the pieces of land and wall, and see what each must do next."""

from gameboard.compiled import inner, merged
from solitaire.nurikabe.compiled.layers import (
    ANYONE,
    BROKEN,
    CELLS,
    CLUE,
    FAR,
    GROWING,
    ISLANDS,
    LAND,
    MARK,
    MISSING,
    NOBODY,
    OPEN,
    OUTSIDE,
    OWNER,
    PIECE,
    QUEUE,
    SEEN,
    SIZE,
    STAMP,
    STATE,
    STRIDE,
    WALL,
    WALLS,
    WANTED,
    Table,
    block_cell,
    decide,
    queue_piece,
    side,
    was_seen,
)


@inner
def look_at_pieces(work: Table) -> None:
    """Complete island, between islands, both exits and corner. All else needs the facts it leaves."""
    walls = 0
    for cell in range(work[STATE, CELLS]):
        mark = work[MARK, cell]
        walls += mark == WALL
        work[PIECE, cell] = 0
        work[OWNER, cell] = NOBODY if mark in (WALL, OUTSIDE) else ANYONE
    work[STATE, WALLS] = walls
    work[STATE, ISLANDS] = 0
    for root in range(work[STATE, CELLS]):
        if work[MARK, root] in (WALL, LAND) and not work[PIECE, root]:
            _look_at_piece(work, root)


@merged
def _look_at_piece(work: Table, root: int) -> None:
    """QUEUE holds the piece, and after it the open squares beside it: its exits."""
    size = end = queue_piece(work, root)
    work[SIZE, root] = size
    clue = 0
    for index in range(size):
        cell = work[QUEUE, index]
        work[PIECE, cell] = root
        if work[CLUE, cell]:
            work[STATE, BROKEN] |= clue != 0
            clue = work[CLUE, cell]
        for direction in range(4):
            beside = side(work, cell, direction)
            if work[MARK, beside] == OPEN and not was_seen(work, beside):
                work[SEEN, beside] = work[STATE, STAMP]
                work[QUEUE, end] = beside
                end += 1
    is_wall = work[MARK, root] == WALL
    must_grow = size < work[STATE, WALLS] if is_wall else clue == 0 or size < clue
    if must_grow and end == size:
        work[STATE, BROKEN] = 1
    if must_grow and end == size + 1:
        decide(work, work[QUEUE, size], work[MARK, root])
    if clue:
        _claim(work, root, clue, end)
    if size + 1 == clue and end == size + 2:
        _corner(work, work[QUEUE, size], work[QUEUE, size + 1])


@merged
def _claim(work: Table, island: int, clue: int, end: int) -> None:
    """An island owns its squares and its exits, unless it is complete or another island has the same exit."""
    missing = clue - work[SIZE, island] if clue > 0 else FAR
    work[MISSING, island] = missing
    work[WANTED, island] = max(clue, 0)
    work[STATE, BROKEN] |= missing < 0
    if missing > 0:
        work[GROWING, work[STATE, ISLANDS]] = island
        work[STATE, ISLANDS] += 1
    for index in range(end):
        cell = work[QUEUE, index]
        if work[MARK, cell] == OPEN and (missing == 0 or work[OWNER, cell] != ANYONE):
            work[OWNER, cell] = NOBODY
            decide(work, cell, WALL)
        else:
            work[OWNER, cell] = island


@inner
def _corner(work: Table, one_exit: int, other_exit: int) -> None:
    for direction in range(4):
        beside = side(work, one_exit, direction)
        if abs(beside - other_exit) in (1, work[STATE, STRIDE]):
            decide(work, beside, WALL)


@inner
def three_walls(work: Table) -> None:
    for corner in range(work[STATE, CELLS] - work[STATE, STRIDE] - 1):
        walls = fourth = 0
        for number in range(4):
            cell = block_cell(work, corner, number)
            if work[MARK, cell] == WALL:
                walls += 1
            else:
                fourth = cell
        if walls == 4:
            work[STATE, BROKEN] = 1
        elif walls == 3:
            decide(work, fourth, LAND)
