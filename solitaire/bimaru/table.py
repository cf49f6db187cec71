"""The board as the kernels hold it, and the counting rules that the search and the silent techniques share.

A table is a small table with a word for each line of the board. Rows are lines 1 to 30 and columns are
lines 33 to 62, and bit 1 of a word is the line's first square. Each square is held twice, in its row and
in its column, so a rule is written once for both directions. All that lies off the board is water.
"""

from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from gameboard import Board, Squares, singles
from gameboard.compiled import inlined, inner, kernel, lowest_bit, popcount
from solitaire.bimaru.givens import middles
from solitaire.bimaru.puzzle import Bimaru

Words: TypeAlias = NDArray[np.int64]
Bytes: TypeAlias = NDArray[np.uint8]

SHIP, WATER, TOTAL, FLEET, NOTES, MIDDLE = range(6)
"""A table's planes. `FLEET` counts ships by length, and `NOTES` is for the kernel that owns the table."""
COLUMNS = 32
"""What is added to a column's number to give its line."""
HIDDEN = -1
NO_SQUARES, ALL_SQUARES = cast(int, np.int64(0)), cast(int, np.int64(-1))
"""As arguments, these spare numba from compiling a kernel again for each plain number that it is given."""

CHANGED, BROKEN = 1, 2
"""What a rule reports, as flags."""


def blank_table(puzzle: Bimaru) -> tuple[Words, Words]:
    """A table with the puzzle's totals, fleet and middles but no marks, and the numbers of its lines."""
    grid, table = puzzle.grid, np.zeros((MIDDLE + 1, 2 * COLUMNS), np.int64)
    table[WATER] = -1
    lines: list[int] = []
    for first, totals, length in ((1, puzzle.rows, grid.columns), (COLUMNS + 1, puzzle.columns, grid.rows)):
        table[WATER, first : first + len(totals)] = ~((1 << length) - 1 << 1)
        table[TOTAL, first : first + len(totals)] = [HIDDEN if total is None else total for total in totals]
        lines += range(first, first + len(totals))
    for length in puzzle.fleet:
        table[FLEET, length] += 1
    for row, column in map(grid.cell, singles(middles(puzzle))):
        table[MIDDLE, row + 1] |= 2 << column
        table[MIDDLE, COLUMNS + column + 1] |= 2 << row
    return table, np.array(lines, np.int64)


def packed(board: Board) -> Bytes:
    """The bytes of a board's filled squares, then those of its empty ones."""
    size = board.grid.rows * board.grid.stride // 8 + 1
    both: Squares = board.filled | board.empty << 8 * size
    return np.frombuffer(bytearray(both.to_bytes(2 * size, "little")), np.uint8)


@kernel
def load(table: Words, marks: Bytes, rows: int, columns: int) -> None:
    """Copy `packed` marks on to a blank table."""
    for plane in range(2):
        for row in range(rows):
            for column in range(columns):
                bit = plane * 4 * len(marks) + row * (columns + 1) + column
                marked = marks[bit >> 3] >> (bit & 7) & 1
                table[plane, row + 1] |= marked << column + 1
                table[plane, COLUMNS + column + 1] |= marked << row + 1


@inlined
def store(table: Words, marks: Bytes, rows: int, columns: int) -> None:
    """The reverse of `load`. It only ever adds marks."""
    for plane in range(2):
        for row in range(rows):
            for column in range(columns):
                bit = plane * 4 * len(marks) + row * (columns + 1) + column
                marks[bit >> 3] |= (table[plane, row + 1] >> column + 1 & 1) << (bit & 7)


@inlined
def copy_marks(source: Words, target: Words) -> None:
    """Copy every plane that can change."""
    for plane in range(MIDDLE):
        for line in range(2 * COLUMNS):
            target[plane, line] = source[plane, line]


@inlined
def crossing(line: int, bit: int) -> int:
    """The line that crosses this one at a bit. There the same square is bit `line % COLUMNS`."""
    return (line & COLUMNS ^ COLUMNS) + bit


@inlined
def undecided(table: Words, line: int) -> int:
    squares: int = ~(table[SHIP, line] | table[WATER, line])
    return squares


@inlined
def mark(table: Words, line: int, ship: int, water: int) -> int:
    """Mark squares of a line, in the crossing lines too."""
    ship &= ~table[SHIP, line]
    water &= ~table[WATER, line]
    fresh = ship | water
    if not fresh:
        return 0
    if fresh & ~undecided(table, line) or ship & water:
        return BROKEN
    table[SHIP, line] |= ship
    table[WATER, line] |= water
    while fresh:
        bit = lowest_bit(fresh)
        table[water >> bit & 1, crossing(line, bit)] |= 1 << (line & COLUMNS - 1)
        fresh &= fresh - 1
    return CHANGED


@inner
def count_lines(table: Words, marked: Words, lines: Words) -> int:
    """Fill the lines that are full or have no square to spare, and the corners of every ship square.

    A rule reads `table` and puts its marks on `marked`, which may be the same.
    """
    outcome = 0
    for line in lines:
        beside = table[SHIP, line - 1] | table[SHIP, line + 1]
        ship, water = 0, beside << 1 | beside >> 1
        if table[TOTAL, line] != HIDDEN:
            free = undecided(table, line) & ~water
            owed = table[TOTAL, line] - popcount(table[SHIP, line])
            if owed < 0 or owed > popcount(free):
                return BROKEN
            if owed == 0:
                water |= free
            elif owed == popcount(free):
                ship = free
        outcome |= mark(marked, line, ship, water)
    return outcome


@inner
def count_hidden(table: Words, marked: Words, lines: Words, ship_squares: int) -> int:
    """The hidden rows together hold what the shown ones leave of the fleet, and so do the columns."""
    outcome = 0
    for direction in range(0, 2 * COLUMNS, COLUMNS):
        owed, free = ship_squares, 0
        for line in lines:
            if line & COLUMNS == direction:
                hidden = table[TOTAL, line] == HIDDEN
                owed -= popcount(table[SHIP, line]) if hidden else table[TOTAL, line]
                free += popcount(undecided(table, line)) if hidden else 0
        if owed < 0 or owed > free:
            return BROKEN
        if free and (owed == 0 or owed == free):
            for line in lines:
                if line & COLUMNS == direction and table[TOTAL, line] == HIDDEN:
                    rest = undecided(table, line)
                    outcome |= mark(marked, line, rest if owed else 0, 0 if owed else rest)
    return outcome


@inlined
def placement_starts(table: Words, line: int, length: int) -> int:
    """Where along a line a ship could start: off water, touching no other ship, and within the line's total.

    It may not end on a middle piece. A single lies in its row only, so that it is counted once.
    """
    ship, total = table[SHIP, line], table[TOTAL, line]
    if 0 <= total < length or (length == 1 and line > COLUMNS):
        return 0
    beside = table[SHIP, line - 1] | table[SHIP, line + 1]
    usable = ~(table[WATER, line] | beside | beside << 1 | beside >> 1)
    starts: int = ~(ship << 1 | ship >> length | table[MIDDLE, line] | table[MIDDLE, line] >> length - 1)
    for offset in range(length):
        starts &= usable >> offset
    unchecked = starts if total != HIDDEN and popcount(ship) + length > total else 0
    while unchecked:
        start = unchecked & -unchecked
        unchecked ^= start
        if popcount(ship & ~((start << length) - start)) + length > total:
            starts ^= start
    return starts
