"""The techniques that what-ifs use, compiled and without words.

Each kernel reaches the same marks as the worded techniques that its docstring names. Both only ever add
marks that more marks would add too, so the order does not matter and they stall on the same board.
"""

import numpy as np

from gameboard import Board, limits
from gameboard.compiled import inlined, inner, kernel, lowest_bit, popcount
from solitaire.bimaru.givens import marks_of_ends
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.table import (
    BROKEN,
    CHANGED,
    COLUMNS,
    FLEET,
    HIDDEN,
    MIDDLE,
    NO_SQUARES,
    NOTES,
    SHIP,
    TOTAL,
    WATER,
    Bytes,
    Words,
    blank_table,
    copy_marks,
    count_hidden,
    count_lines,
    crossing,
    load,
    mark,
    packed,
    placement_starts,
    store,
    undecided,
)

_LONGEST = limits.SHIP_LENGTH
_MISSING = NOTES
"""The table's count of missing ships by length. At length 0 it holds the longest of those lengths."""
_FINISHED, _COVERED, _FIRSTS, _LASTS = range(_LONGEST + 1, _LONGEST + 5)
"""A second table has a plane of placement starts for each length, and then these: the squares of finished
ships, and the squares that some placement along the line covers, starts at and ends at."""


class CompiledTechniques:
    """It keeps its working tables from one call to the next, so give each thread its own."""

    def __init__(self, puzzle: Bimaru) -> None:
        self._grid, self._ends = puzzle.grid, marks_of_ends(puzzle)
        blank, lines = blank_table(puzzle)
        work = np.zeros((_LASTS + 1, 2 * COLUMNS), np.int64)
        self._arguments = blank, blank.copy(), lines, work, len(puzzle.rows), sum(puzzle.fleet)
        self._bytes = bytearray(packed(puzzle.start))
        self._marks = np.frombuffer(self._bytes, np.uint8)

    def settle(self, board: Board, beyond_basic: bool) -> Board | None:
        """Where the techniques stall. None is a contradiction."""
        filled, empty = board.filled | self._ends.filled, board.empty | self._ends.empty
        size = len(self._bytes)
        self._bytes[:] = (filled | empty << 4 * size).to_bytes(size, "little")
        if filled & empty or not _settle(self._marks, *self._arguments, beyond_basic):
            return None
        both = int.from_bytes(self._bytes, "little")
        return Board(self._grid, both & self._grid.everything, both >> 4 * size)


@kernel
def _settle(
    marks: Bytes,
    blank: Words,
    table: Words,
    lines: Words,
    work: Words,
    rows: int,
    ship_squares: int,
    beyond_basic: bool,
) -> bool:
    """Add to `packed` marks all that follows from them. False if a rule breaks.

    Each group of rules runs only once those before it have stalled, and may rely on what they noted.
    """
    copy_marks(blank, table)
    load(table, marks, rows, len(lines) - rows)
    outcome = CHANGED
    while outcome == CHANGED:
        outcome = count_lines(table, lines) or _middles(table, lines)
        outcome = outcome or _tick_off(table, lines, work, ship_squares) or _cap_longest(table, lines, work)
        if beyond_basic:
            outcome = outcome or count_hidden(table, lines, ship_squares) or _spare_one(table, lines, work)
            outcome = outcome or _cover(table, lines, work) or _count_placements(table, lines, work)
    store(table, marks, rows, len(lines) - rows)
    return outcome < BROKEN


@inlined
def _run_starts(squares: int, length: int) -> int:
    starts = squares
    for offset in range(1, length):
        starts &= squares >> offset
    return starts


@inner
def _middles(table: Words, lines: Words) -> int:
    """Middle piece: it lies along a line if it has begun to, or if water stops it lying across."""
    outcome = 0
    for line in lines:
        ship, blocked = table[SHIP, line], table[WATER, line - 1] | table[WATER, line + 1]
        along = table[MIDDLE, line] & (blocked | ship << 1 | ship >> 1)
        outcome |= mark(table, line, along << 1 | along >> 1, NO_SQUARES)
    return outcome


@inner
def _tick_off(table: Words, lines: Words, work: Words, ship_squares: int) -> int:
    """Note the finished ships and the missing ones. Too many of a length, or too little room, is broken."""
    for length in range(_LONGEST + 1):
        table[_MISSING, length] = table[FLEET, length]
    room = 0
    for line in lines:
        ship, water = table[SHIP, line], table[WATER, line]
        room += popcount(~water)
        flanked = table[WATER, line - 1] & table[WATER, line + 1]
        work[_FINISHED, line], firsts = 0, ship & water << 1 & flanked
        while firsts:
            first = lowest_bit(firsts)
            firsts &= firsts - 1
            length = lowest_bit(~ship >> first)
            if water >> first + length & 1:
                work[_FINISHED, line] |= (1 << length) - 1 << first
                if length > 1 or line < COLUMNS:
                    if length > _LONGEST or not table[_MISSING, length]:
                        return BROKEN
                    table[_MISSING, length] -= 1
    for length in range(1, _LONGEST + 1):
        if table[_MISSING, length]:
            table[_MISSING, 0] = length
    return BROKEN if room < 2 * ship_squares else 0


@inlined
def _loose(table: Words, work: Words, line: int) -> int:
    """The squares of a line's unfinished pieces, less those of longer pieces that cross it."""
    squares: int = table[SHIP, line] & ~(
        work[_FINISHED, line] | table[SHIP, line - 1] | table[SHIP, line + 1]
    )
    return squares


@inner
def _cap_longest(table: Words, lines: Words, work: Words) -> int:
    """Finished ship, and fleet complete: nothing grows past the longest missing length."""
    longest, outcome = table[_MISSING, 0], 0
    for line in lines:
        loose = _loose(table, work, line)
        if _run_starts(loose, longest + 1):
            return BROKEN
        starts = _run_starts(loose, longest)
        water = starts >> 1 | starts << longest if longest else undecided(table, line)
        outcome |= mark(table, line, NO_SQUARES, water)
    return outcome


@inner
def _spare_one(table: Words, lines: Words, work: Words) -> int:
    """Run too long, and starved line: the two rules for a line with one square to spare."""
    outcome = 0
    for line in lines:
        free, ship = undecided(table, line), table[SHIP, line]
        if table[TOTAL, line] != HIDDEN and popcount(free | ship) == table[TOTAL, line] + 1:
            needed, untried = 0, free
            while untried:
                square = untried & -untried
                untried ^= square
                if _run_starts((free | ship) & ~(work[_FINISHED, line] | square), table[_MISSING, 0] + 1):
                    needed |= square
            outcome |= mark(table, line, needed, NO_SQUARES)
            for beside in range(line - 1, line + 2, 2):
                outcome |= mark(table, beside, NO_SQUARES, free << 1 & free >> 1)
    return outcome


@inner
def _cover(table: Words, lines: Words, work: Words) -> int:
    """No ship fits, and ways to finish, which take in must grow and cannot grow. It notes the placements.

    A piece that no crossing placement covers grows past an end at which none of its own placements stops.
    """
    for line in lines:
        covered = firsts = lasts = 0
        for length in range(1, table[_MISSING, 0] + 1):
            starts = (
                placement_starts(table, line, length) & ~work[_FINISHED, line]
                if table[_MISSING, length]
                else 0
            )
            work[length, line] = starts
            firsts, lasts = firsts | starts, lasts | starts << length - 1
            for offset in range(length):
                covered |= starts << offset
        work[_COVERED, line], work[_FIRSTS, line], work[_LASTS, line] = covered, firsts, lasts
    outcome = 0
    for line in lines:
        loose = _loose(table, work, line)
        uncrossed = unchecked = undecided(table, line) & ~work[_COVERED, line] | loose
        while unchecked:
            bit = lowest_bit(unchecked)
            unchecked &= unchecked - 1
            uncrossed &= ~((work[_COVERED, crossing(line, bit)] >> (line & COLUMNS - 1) & 1) << bit)
        # Marks made earlier in this loop are newer than the placements, which only leaves those too generous.
        growing = uncrossed & loose
        ship = (growing & ~work[_FIRSTS, line]) >> 1 | (growing & ~work[_LASTS, line]) << 1
        outcome |= mark(table, line, ship, uncrossed & ~work[_COVERED, line])
    return outcome


@inner
def _count_placements(table: Words, lines: Words, work: Words) -> int:
    """Only place, common squares and too few places: no square may close more than can be spared."""
    outcome = 0
    for length in range(1, table[_MISSING, 0] + 1):
        spare = -table[_MISSING, length]
        for line in lines:
            spare += popcount(work[length, line])
        if spare < 0:
            return BROKEN
        for row in lines:
            untried = undecided(table, row) if row < COLUMNS and table[_MISSING, length] else 0
            while untried:
                bit = lowest_bit(untried)
                untried &= untried - 1
                covering, near = _placements_at(work, length, row, bit)
                ship, water = int(covering > spare), int(near - covering > spare)
                outcome |= mark(table, row, ship << bit, water << bit)
    return outcome


@inlined
def _placements_at(work: Words, length: int, line: int, bit: int) -> tuple[int, int]:
    """How many placements of a length cover a square, and how many cover or touch it."""
    covering = near = 0
    for _ in range(2):
        through = ((1 << length) - 1 << bit + 1) >> length
        covering += popcount(work[length, line] & through)
        for beside in range(line - 1, line + 2):
            near += popcount(work[length, beside] & (through | through << 1 | through >> 1))
        line, bit = crossing(line, bit), line & COLUMNS - 1
    return covering, near
