"""The twins of the techniques of grades 1 and 2.

Each kernel reaches the same marks as the worded techniques that its docstring names. Both only ever add
marks that more marks would add too, so the order does not matter and they stall on the same board.
"""

from gameboard import limits
from gameboard.compiled import inlined, inner, lowest_bit, popcount
from solitaire.bimaru.table import (
    BROKEN,
    COLUMNS,
    FLEET,
    HIDDEN,
    MIDDLE,
    NO_SQUARES,
    NOTES,
    SHIP,
    TOTAL,
    WATER,
    Words,
    crossing,
    mark,
    placement_starts,
    undecided,
)

LONGEST = limits.SHIP_LENGTH
MISSING = NOTES
"""The table's count of missing ships by length. At length 0 it holds the longest of those lengths."""
FINISHED, _COVERED, _FIRSTS, LASTS = range(LONGEST + 1, LONGEST + 5)
"""A second table has a plane of placement starts for each length, and then these: the squares of finished
ships, and the squares that some placement along the line covers, starts at and ends at."""


@inlined
def _run_starts(squares: int, length: int) -> int:
    starts = squares
    for offset in range(1, length):
        starts &= squares >> offset
    return starts


@inner
def middles(table: Words, marked: Words, lines: Words) -> int:
    """Middle piece: it lies along a line if it has begun to, or if water stops it lying across."""
    outcome = 0
    for line in lines:
        ship, blocked = table[SHIP, line], table[WATER, line - 1] | table[WATER, line + 1]
        along = table[MIDDLE, line] & (blocked | ship << 1 | ship >> 1)
        outcome |= mark(marked, line, along << 1 | along >> 1, NO_SQUARES)
    return outcome


@inner
def tick_off(table: Words, lines: Words, work: Words, ship_squares: int) -> int:
    """Note the finished ships and the missing ones. Too many of a length, or too little room, is broken."""
    for length in range(LONGEST + 1):
        table[MISSING, length] = table[FLEET, length]
    room = 0
    for line in lines:
        ship, water = table[SHIP, line], table[WATER, line]
        room += popcount(~water)
        flanked = table[WATER, line - 1] & table[WATER, line + 1]
        work[FINISHED, line], firsts = 0, ship & water << 1 & flanked
        while firsts:
            first = lowest_bit(firsts)
            firsts &= firsts - 1
            length = lowest_bit(~ship >> first)
            if water >> first + length & 1:
                work[FINISHED, line] |= (1 << length) - 1 << first
                if length > 1 or line < COLUMNS:
                    if length > LONGEST or not table[MISSING, length]:
                        return BROKEN
                    table[MISSING, length] -= 1
    for length in range(1, LONGEST + 1):
        if table[MISSING, length]:
            table[MISSING, 0] = length
    return BROKEN if room < 2 * ship_squares else 0


@inlined
def _loose(table: Words, work: Words, line: int) -> int:
    """The squares of a line's unfinished pieces, less those of longer pieces that cross it."""
    squares: int = table[SHIP, line] & ~(work[FINISHED, line] | table[SHIP, line - 1] | table[SHIP, line + 1])
    return squares


@inner
def cap_longest(table: Words, marked: Words, lines: Words, work: Words) -> int:
    """Finished ship, and fleet complete: nothing grows past the longest missing length."""
    longest, outcome = table[MISSING, 0], 0
    for line in lines:
        loose = _loose(table, work, line)
        if _run_starts(loose, longest + 1):
            return BROKEN
        starts = _run_starts(loose, longest)
        water = starts >> 1 | starts << longest if longest else undecided(table, line)
        outcome |= mark(marked, line, NO_SQUARES, water)
    return outcome


@inner
def spare_one(table: Words, marked: Words, lines: Words, work: Words) -> int:
    """Run too long, and starved line: the two rules for a line with one square to spare."""
    if not table[MISSING, 0]:
        return 0  # The ships that cross a line would all look too long.
    outcome = 0
    for line in lines:
        free, ship = undecided(table, line), table[SHIP, line]
        if table[TOTAL, line] != HIDDEN and popcount(free | ship) == table[TOTAL, line] + 1:
            needed, untried = 0, free
            while untried:
                square = untried & -untried
                untried ^= square
                if _run_starts((free | ship) & ~(work[FINISHED, line] | square), table[MISSING, 0] + 1):
                    needed |= square
            outcome |= mark(marked, line, needed, NO_SQUARES)
            for beside in range(line - 1, line + 2, 2):
                outcome |= mark(marked, beside, NO_SQUARES, free << 1 & free >> 1)
    return outcome


@inner
def cover(table: Words, marked: Words, lines: Words, work: Words) -> int:
    """No ship fits, and ways to finish, which take in must grow and cannot grow. It notes the placements.

    A piece that no crossing placement covers grows past an end at which none of its own placements stops.
    """
    for line in lines:
        covered = firsts = lasts = 0
        for length in range(1, table[MISSING, 0] + 1):
            starts = (
                placement_starts(table, line, length) & ~work[FINISHED, line] if table[MISSING, length] else 0
            )
            work[length, line] = starts
            firsts, lasts = firsts | starts, lasts | starts << length - 1
            for offset in range(length):
                covered |= starts << offset
        work[_COVERED, line], work[_FIRSTS, line], work[LASTS, line] = covered, firsts, lasts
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
        ship = (growing & ~work[_FIRSTS, line]) >> 1 | (growing & ~work[LASTS, line]) << 1
        outcome |= mark(marked, line, ship, uncrossed & ~work[_COVERED, line])
    return outcome


@inner
def count_placements(table: Words, marked: Words, lines: Words, work: Words) -> int:
    """Only place, common squares and too few places: no square may close more than can be spared."""
    outcome = 0
    for length in range(1, table[MISSING, 0] + 1):
        outcome |= count_length(table, marked, lines, work, length) if table[MISSING, length] else 0
    return outcome


@inner
def count_length(table: Words, marked: Words, lines: Words, work: Words, length: int) -> int:
    """`count_placements`, for one length."""
    outcome, spare = 0, -table[MISSING, length]
    for line in lines:
        spare += popcount(work[length, line])
    if spare < 0:
        return BROKEN
    if spare >= _most_closed(length):
        return 0
    for row in lines:
        untried = undecided(table, row) if row < COLUMNS else 0
        while untried:
            bit = lowest_bit(untried)
            untried &= untried - 1
            covering, near = _placements_at(work, length, row, bit)
            ship, water = int(covering > spare), int(near - covering > spare)
            outcome |= mark(marked, row, ship << bit, water << bit)
    return outcome


def most_closed(length: int) -> int:
    """The most placements that one square can touch: two directions, of two lines beside it and two ends."""
    return 8 if length == 1 else 2 * (2 * (length + 2) + 2)


_most_closed = inlined(most_closed)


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
