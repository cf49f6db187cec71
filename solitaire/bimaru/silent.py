"""The techniques that what-ifs use, compiled and without words.

Each kernel reaches the same marks as the worded techniques that its docstring names. Both only ever add
marks that more marks would add too, so the order does not matter and they stall on the same board.
"""

import numpy as np

from gameboard import Board, limits
from gameboard.compiled import inlined, inner, kernel, lowest_bit, popcount
from solitaire.bimaru.givens import marks_of_ends
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.sheet import (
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
    berth_starts,
    blank_sheet,
    copy_marks,
    count_hidden,
    count_lines,
    crossing,
    load,
    mark,
    packed,
    store,
    undecided,
)

_LONGEST = limits.SHIP_LENGTH
_MISSING = NOTES
"""The sheet's count of missing ships by length. At length 0 it holds the longest of those lengths."""
_FINISHED, _COVERED, _FIRSTS, _LASTS = range(_LONGEST + 1, _LONGEST + 5)
"""A second table has a plane of berth starts for each length, and then these: the squares of finished
ships, and the squares that some berth along the line covers, starts at and ends at."""


class Propagator:
    """It keeps its working tables from one call to the next, so give each thread its own."""

    def __init__(self, puzzle: Bimaru) -> None:
        self._grid, self._ends = puzzle.grid, marks_of_ends(puzzle)
        blank, lines = blank_sheet(puzzle)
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
    sheet: Words,
    lines: Words,
    work: Words,
    rows: int,
    ship_squares: int,
    beyond_basic: bool,
) -> bool:
    """Add to `packed` marks all that follows from them. False if a rule breaks.

    Each group of rules runs only once those before it have stalled, and may rely on what they noted.
    """
    copy_marks(blank, sheet)
    load(sheet, marks, rows, len(lines) - rows)
    outcome = CHANGED
    while outcome == CHANGED:
        outcome = count_lines(sheet, lines) or _middles(sheet, lines)
        outcome = outcome or _tick_off(sheet, lines, work, ship_squares) or _cap_longest(sheet, lines, work)
        if beyond_basic:
            outcome = outcome or count_hidden(sheet, lines, ship_squares) or _spare_one(sheet, lines, work)
            outcome = outcome or _cover(sheet, lines, work) or _count_berths(sheet, lines, work)
    store(sheet, marks, rows, len(lines) - rows)
    return outcome < BROKEN


@inlined
def _run_starts(squares: int, length: int) -> int:
    starts = squares
    for offset in range(1, length):
        starts &= squares >> offset
    return starts


@inner
def _middles(sheet: Words, lines: Words) -> int:
    """Middle piece: it lies along a line if it has begun to, or if water stops it lying across."""
    outcome = 0
    for line in lines:
        ship, blocked = sheet[SHIP, line], sheet[WATER, line - 1] | sheet[WATER, line + 1]
        along = sheet[MIDDLE, line] & (blocked | ship << 1 | ship >> 1)
        outcome |= mark(sheet, line, along << 1 | along >> 1, NO_SQUARES)
    return outcome


@inner
def _tick_off(sheet: Words, lines: Words, work: Words, ship_squares: int) -> int:
    """Note the finished ships and the missing ones. Too many of a length, or too little room, is broken."""
    for length in range(_LONGEST + 1):
        sheet[_MISSING, length] = sheet[FLEET, length]
    room = 0
    for line in lines:
        ship, water = sheet[SHIP, line], sheet[WATER, line]
        room += popcount(~water)
        flanked = sheet[WATER, line - 1] & sheet[WATER, line + 1]
        work[_FINISHED, line], firsts = 0, ship & water << 1 & flanked
        while firsts:
            first = lowest_bit(firsts)
            firsts &= firsts - 1
            length = lowest_bit(~ship >> first)
            if water >> first + length & 1:
                work[_FINISHED, line] |= (1 << length) - 1 << first
                if length > 1 or line < COLUMNS:
                    if length > _LONGEST or not sheet[_MISSING, length]:
                        return BROKEN
                    sheet[_MISSING, length] -= 1
    for length in range(1, _LONGEST + 1):
        if sheet[_MISSING, length]:
            sheet[_MISSING, 0] = length
    return BROKEN if room < 2 * ship_squares else 0


@inlined
def _loose(sheet: Words, work: Words, line: int) -> int:
    """The squares of a line's unfinished pieces, less those of longer pieces that cross it."""
    squares: int = sheet[SHIP, line] & ~(
        work[_FINISHED, line] | sheet[SHIP, line - 1] | sheet[SHIP, line + 1]
    )
    return squares


@inner
def _cap_longest(sheet: Words, lines: Words, work: Words) -> int:
    """Finished ship, and fleet complete: nothing grows past the longest missing length."""
    longest, outcome = sheet[_MISSING, 0], 0
    for line in lines:
        loose = _loose(sheet, work, line)
        if _run_starts(loose, longest + 1):
            return BROKEN
        starts = _run_starts(loose, longest)
        water = starts >> 1 | starts << longest if longest else undecided(sheet, line)
        outcome |= mark(sheet, line, NO_SQUARES, water)
    return outcome


@inner
def _spare_one(sheet: Words, lines: Words, work: Words) -> int:
    """Run too long, and starved line: the two rules for a line with one square to spare."""
    outcome = 0
    for line in lines:
        free, ship = undecided(sheet, line), sheet[SHIP, line]
        if sheet[TOTAL, line] != HIDDEN and popcount(free | ship) == sheet[TOTAL, line] + 1:
            needed, untried = 0, free
            while untried:
                square = untried & -untried
                untried ^= square
                if _run_starts((free | ship) & ~(work[_FINISHED, line] | square), sheet[_MISSING, 0] + 1):
                    needed |= square
            outcome |= mark(sheet, line, needed, NO_SQUARES)
            for beside in range(line - 1, line + 2, 2):
                outcome |= mark(sheet, beside, NO_SQUARES, free << 1 & free >> 1)
    return outcome


@inner
def _cover(sheet: Words, lines: Words, work: Words) -> int:
    """No ship fits, and ways to finish, which take in must grow and cannot grow. It also notes the berths.

    A piece that no crossing berth covers grows past an end at which none of its own berths stops.
    """
    for line in lines:
        covered = firsts = lasts = 0
        for length in range(1, sheet[_MISSING, 0] + 1):
            starts = (
                berth_starts(sheet, line, length) & ~work[_FINISHED, line] if sheet[_MISSING, length] else 0
            )
            work[length, line] = starts
            firsts, lasts = firsts | starts, lasts | starts << length - 1
            for offset in range(length):
                covered |= starts << offset
        work[_COVERED, line], work[_FIRSTS, line], work[_LASTS, line] = covered, firsts, lasts
    outcome = 0
    for line in lines:
        loose = _loose(sheet, work, line)
        uncrossed = unchecked = undecided(sheet, line) & ~work[_COVERED, line] | loose
        while unchecked:
            bit = lowest_bit(unchecked)
            unchecked &= unchecked - 1
            uncrossed &= ~((work[_COVERED, crossing(line, bit)] >> (line & COLUMNS - 1) & 1) << bit)
        # Marks made earlier in this loop are newer than the berths, which only leaves those too generous.
        growing = uncrossed & loose
        ship = (growing & ~work[_FIRSTS, line]) >> 1 | (growing & ~work[_LASTS, line]) << 1
        outcome |= mark(sheet, line, ship, uncrossed & ~work[_COVERED, line])
    return outcome


@inner
def _count_berths(sheet: Words, lines: Words, work: Words) -> int:
    """Only berth, common squares and too few berths: no square may close more berths than can be spared."""
    outcome = 0
    for length in range(1, sheet[_MISSING, 0] + 1):
        spare = -sheet[_MISSING, length]
        for line in lines:
            spare += popcount(work[length, line])
        if spare < 0:
            return BROKEN
        for row in lines:
            untried = undecided(sheet, row) if row < COLUMNS and sheet[_MISSING, length] else 0
            while untried:
                bit = lowest_bit(untried)
                untried &= untried - 1
                covering, near = _berths_at(work, length, row, bit)
                ship, water = int(covering > spare), int(near - covering > spare)
                outcome |= mark(sheet, row, ship << bit, water << bit)
    return outcome


@inlined
def _berths_at(work: Words, length: int, line: int, bit: int) -> tuple[int, int]:
    """How many berths of a length cover a square, and how many cover or touch it."""
    covering = near = 0
    for _ in range(2):
        through = ((1 << length) - 1 << bit + 1) >> length
        covering += popcount(work[length, line] & through)
        for beside in range(line - 1, line + 2):
            near += popcount(work[length, beside] & (through | through << 1 | through >> 1))
        line, bit = crossing(line, bit), line & COLUMNS - 1
    return covering, near
