"""The twins of the shortcuts. They read the placements that `rules.cover` has noted."""

from gameboard.compiled import inlined, inner, lowest_bit, popcount
from solitaire.bimaru.compiled.rules import FINISHED, LASTS, LONGEST, MISSING, count_length
from solitaire.bimaru.table import (
    BROKEN,
    COLUMNS,
    HIDDEN,
    NO_SQUARES,
    SHIP,
    TOTAL,
    WATER,
    Words,
    crossing,
    mark,
    undecided,
)

MOST_PLACES = 12
"""More placements of one length than this are too many to list."""
MOST_SIFTED = 8
"""More than this are too many to hold against the totals beside them, in one step."""

_CLAIMED, _PLACED, _ONCE, _TWICE, _BY_LENGTH = range(LASTS + 1, LASTS + 6)
PLANES = _BY_LENGTH + LONGEST + 1
"""More planes of the second table: the claimed squares; the squares of finished ships,
whichever way they lie; and the squares that some length can cover, that two can, and that each can."""
_EVEN_BITS = 0x5555_5555_5555_5555


@inner
def shortcuts(table: Words, marked: Words, lines: Words, work: Words) -> int:
    _note_covers(table, lines, work)
    outcome = _two_lines(table, marked, lines) | _spoken_for(table, marked, lines, work)
    for length in range(1, table[MISSING, 0] + 1):
        places = 0
        for line in lines:
            places += popcount(work[length, line])
        if 0 < places <= MOST_PLACES:
            outcome |= _claimed_lines(table, marked, lines, work, length)
            if places <= MOST_SIFTED and _strike_out(table, lines, work, length):
                outcome |= count_length(table, marked, lines, work, length)
    return outcome


@inner
def _claimed_lines(table: Words, marked: Words, lines: Words, work: Words, length: int) -> int:
    """Claimed line: rows note what all placements across make water, and columns what all those down do."""
    for line in lines:
        work[_CLAIMED, line] = undecided(table, line)
    for line in lines:
        starts = work[length, line]
        while starts:
            _keep_water_of(table, lines, work, line, lowest_bit(starts), length)
            starts &= starts - 1
    outcome = 0
    for row in lines:
        unchecked = work[_CLAIMED, row] if row < COLUMNS else 0
        while unchecked:
            bit = lowest_bit(unchecked)
            unchecked &= unchecked - 1
            outcome |= mark(marked, row, NO_SQUARES, (work[_CLAIMED, crossing(row, bit)] >> row & 1) << bit)
    return outcome


@inlined
def _keep_water_of(table: Words, lines: Words, work: Words, line: int, first: int, length: int) -> None:
    """In the lines that run its way, keep just the squares that this placement would make water."""
    ship, wide = (1 << length) - 1 << first, (1 << length + 2) - 1 << first - 1
    completed = 0  # A bit for each crossing line that it completes.
    for bit in range(first, first + length):
        completed |= int(_completes(table, crossing(line, bit), 1 << (line & COLUMNS - 1))) << bit
    for other in lines:
        if other == line:
            work[_CLAIMED, other] &= ~ship if _completes(table, line, ship) else wide ^ ship
        elif other & COLUMNS == line & COLUMNS:
            work[_CLAIMED, other] &= wide if abs(other - line) == 1 else completed


@inlined
def _completes(table: Words, line: int, squares: int) -> bool:
    return bool(0 <= table[TOTAL, line] <= popcount(table[SHIP, line] | squares))


@inner
def _strike_out(table: Words, lines: Words, work: Words, length: int) -> bool:
    """No room beside: forget the placements whose water would starve a line. True if there were any."""
    struck = False
    for line in lines:
        starts = work[length, line]
        while starts:
            first = lowest_bit(starts)
            starts &= starts - 1
            if _starves(table, line, first, length):
                work[length, line] ^= 1 << first
                struck = True
    return struck


@inlined
def _starves(table: Words, line: int, first: int, length: int) -> bool:
    """Whether the water round a ship is more than a line along it, or across it, can spare."""
    ship, wide = (1 << length) - 1 << first, (1 << length + 2) - 1 << first - 1
    starved = False
    for near in range(line - 1, line + 2):
        water = wide ^ ship if near == line else wide
        starved |= popcount(undecided(table, near) & water) > _slack(table, near)
    for bit in range(first - 1, first + length + 1):
        other, water = crossing(line, bit), (0b101 if ship >> bit & 1 else 0b111) << (line & COLUMNS - 1) - 1
        starved |= popcount(undecided(table, other) & water) > _slack(table, other)
    return starved


@inner
def _two_lines(table: Words, marked: Words, lines: Words) -> int:
    """Two lines: their squares that are not water make two zigzags, in which neighbours meet at a corner."""
    outcome = 0
    for line in lines:
        first, second = ~table[WATER, line], ~table[WATER, line + 1]
        if first and second and table[TOTAL, line] != HIDDEN and table[TOTAL, line + 1] != HIDDEN:
            zig, zig_pairs = _unpaired(first & _EVEN_BITS | second & ~_EVEN_BITS)
            zag, zag_pairs = _unpaired(first & ~_EVEN_BITS | second & _EVEN_BITS)
            spare = _slack(table, line) + _slack(table, line + 1) - zig_pairs - zag_pairs
            if spare < 0:
                return BROKEN
            if spare == 0:
                outcome |= mark(marked, line, zig & _EVEN_BITS | zag & ~_EVEN_BITS, NO_SQUARES)
                outcome |= mark(marked, line + 1, zig & ~_EVEN_BITS | zag & _EVEN_BITS, NO_SQUARES)
    return outcome


@inlined
def _unpaired(squares: int) -> tuple[int, int]:
    """Pair neighbouring bits from the lowest up. The bits left over, and how many pairs there are."""
    alone = pairs = 0
    while squares:
        first = squares & -squares
        if squares & first << 1:
            pairs += 1
        else:
            alone |= first
        squares &= ~(first | first << 1)
    return alone, pairs


@inlined
def _slack(table: Words, line: int) -> int:
    """How many of a line's open squares are water. Any number may be, if its total is hidden."""
    total = table[TOTAL, line]
    return COLUMNS if total == HIDDEN else popcount(~table[WATER, line]) - int(total)


@inner
def _spoken_for(table: Words, marked: Words, lines: Words, work: Words) -> int:
    """Spoken for: the rows, or the columns, may need every missing ship of one length."""
    outcome = 0
    for length in range(1, table[MISSING, 0] + 1):
        for direction in range(0, 2 * COLUMNS if table[MISSING, length] else 0, COLUMNS):
            spare = length * table[MISSING, length]
            for line in lines:
                spare -= _demand(table, work, line, length) if line & COLUMNS == direction else 0
            if spare < 0:
                return BROKEN
            for line in lines:
                if spare == 0 and line & COLUMNS == direction:
                    free, others = undecided(table, line), _others(work, line, length)
                    needy = _demand(table, work, line, length) > 0
                    outcome |= mark(
                        marked, line, free & others if needy else 0, 0 if needy else free & ~others
                    )
    return outcome


@inlined
def _note_covers(table: Words, lines: Words, work: Words) -> None:
    for line in lines:
        work[_PLACED, line] = work[_ONCE, line] = work[_TWICE, line] = 0
    for line in lines:
        _add_both_ways(work, _PLACED, line, work[FINISHED, line])
    for length in range(1, table[MISSING, 0] + 1):
        plane = _BY_LENGTH + length
        for line in lines:
            work[plane, line] = 0
        for line in lines:
            covered = 0
            for offset in range(length):
                covered |= work[length, line] << offset
            _add_both_ways(work, plane, line, covered)
        for line in lines:
            work[_TWICE, line] |= work[_ONCE, line] & work[plane, line]
            work[_ONCE, line] |= work[plane, line]


@inlined
def _add_both_ways(work: Words, plane: int, line: int, squares: int) -> None:
    work[plane, line] |= squares
    while squares:
        work[plane, crossing(line, lowest_bit(squares))] |= 1 << (line & COLUMNS - 1)
        squares &= squares - 1


@inlined
def _others(work: Words, line: int, length: int) -> int:
    """The squares of a line that a missing ship of another length can cover."""
    squares: int = work[_TWICE, line] | work[_ONCE, line] & ~work[_BY_LENGTH + length, line]
    return squares


@inlined
def _demand(table: Words, work: Words, line: int, length: int) -> int:
    """How many squares a line must get from the missing ships of one length."""
    if table[TOTAL, line] == HIDDEN:
        return 0
    return max(0, int(table[TOTAL, line]) - popcount(work[_PLACED, line] | _others(work, line, length)))
