"""The compiled solver: a depth-first search over placements, which meets each distinct grid once.

At each node it either lays the longest ship left in each of its placements, or covers one known ship square
in every way, whichever gives fewer branches. In the first case, later ships of that length may only take
later placements, so equal ships are never swapped. A ship that is laid leaves the table: its squares turn to
water and come off the totals. The stack lives in arrays, so the search can pause and go on.
"""

from collections.abc import Iterator

import numpy as np

from gameboard import Board, Cell, Grid, Placement, limits
from gameboard.compiled import inlined, inner, kernel, lowest_bit
from solitaire.bimaru.givens import marks_of_ends
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.table import (
    ALL_SQUARES,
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
)

# A placement is one number: its length, its line and its first bit, in fields of 4, 6 and 5 bits.
_LINE_SHIFT, _LENGTH_SHIFT = 5, 11
_PLACEMENTS = limits.SHIP_LENGTH + 1 << _LENGTH_SHIFT
_LONGEST = limits.SHIP_LENGTH

_FLOOR = NOTES
"""For each length, the lowest placement that is still allowed."""
_NEXT, _END, _ORDERED, _LAID, _FIRST, _SECOND = range(6)
"""The trail, for each depth: its branches, the ship laid, and those of the first two solutions."""
_DEPTH, _FOUND = range(2)


class Backtracker:
    """A search in progress. Call `run` until it is `done` or has `found` enough."""

    def __init__(self, puzzle: Bimaru, marks: Board) -> None:
        self._grid, ships = puzzle.grid, len(puzzle.fleet)
        self._table, self._lines = blank_table(puzzle)
        self._saved = np.empty((ships, MIDDLE, 2 * COLUMNS), np.int64)
        self._branches = np.empty((ships + 1) * (2 * self._grid.rows * self._grid.columns + 128), np.int64)
        self._trail = np.zeros((_SECOND + 1, ships), np.int64)
        self._uses = np.zeros(_PLACEMENTS, np.int64)
        self._progress = np.zeros(2, np.int64)
        marks = marks_of_ends(puzzle).adding(marks.filled, marks.empty)
        if marks.filled & marks.empty:
            self._progress[_DEPTH] = -2
        else:
            self._progress[_DEPTH] = -1
            load(self._table, packed(marks), self._grid.rows, self._grid.columns)

    @property
    def done(self) -> bool:
        return bool(self._progress[_DEPTH] == -2)

    @property
    def found(self) -> int:
        return int(self._progress[_FOUND])

    def run(self, nodes: int, enough: int = 1 << 62) -> None:
        """Go on for this many nodes, or until `enough` solutions have been found in all."""
        if not self.done:
            stack = self._saved, self._branches, self._trail
            _explore(self._table, self._lines, *stack, self._uses, self._progress, nodes, enough)

    def solutions(self) -> list[Board]:
        """The first two solutions, or as many as were found."""
        grid, boards = self._grid, []
        for placements in self._trail[_FIRST : _FIRST + min(self.found, 2)].tolist():
            ships = sum(_placement(grid, placement).squares for placement in placements)
            boards.append(Board(grid, ships, grid.everything & ~ships))
        return boards

    def uses(self) -> Iterator[tuple[Placement, int]]:
        """Each placement that a solution found so far uses, and how many do."""
        for placement in np.flatnonzero(self._uses).tolist():
            yield _placement(self._grid, placement), int(self._uses[placement])


def _placement(grid: Grid, placement: int) -> Placement:
    length, line, bit = placement >> _LENGTH_SHIFT, placement >> _LINE_SHIFT & 63, placement & 31
    across = line < COLUMNS
    start = Cell(line - 1, bit - 1) if across else Cell(bit - 1, line - COLUMNS - 1)
    first, stride = grid.bit(start), 1 if across else grid.stride
    return Placement(start, length, across, sum(first << i * stride for i in range(length)))


@kernel
def _explore(
    table: Words,
    lines: Words,
    saved: Words,
    branches: Words,
    trail: Words,
    uses: Words,
    progress: Words,
    nodes: int,
    enough: int,
) -> None:
    """Depth -1 is the root before it is examined, and -2 means that the search is over."""
    depth, ships = progress[_DEPTH], len(saved)
    while nodes > 0 and progress[_FOUND] < enough and depth > -2:
        nodes -= 1
        if depth >= 0:
            placement = trail[_LAID, depth] = branches[trail[_NEXT, depth]]
            trail[_NEXT, depth] += 1
            copy_marks(saved[depth], table)
            _lay(table, placement)
            if trail[_ORDERED, depth]:
                table[_FLOOR, placement >> _LENGTH_SHIFT] = placement
        if _tighten(table, lines):
            if depth + 1 == ships:
                _record(trail, uses, progress)
            else:
                depth += 1
                _open_node(table, lines, saved, branches, trail, depth)
        while depth >= 0 and trail[_NEXT, depth] >= trail[_END, depth]:
            depth -= 1
        depth = depth if depth >= 0 else -2
    progress[_DEPTH] = depth


@inlined
def _lay(table: Words, placement: int) -> None:
    length, line, first = placement >> _LENGTH_SHIFT, placement >> _LINE_SHIFT & 63, placement & 31
    table[FLEET, length] -= 1
    table[SHIP, line] &= ~((1 << length) - 1 << first)
    if table[TOTAL, line] != HIDDEN:
        table[TOTAL, line] -= length
    for bit in range(first, first + length):
        other = crossing(line, bit)
        table[SHIP, other] &= ~(1 << (line & COLUMNS - 1))
        if table[TOTAL, other] != HIDDEN:
            table[TOTAL, other] -= 1
    for near in range(line - 1, line + 2):
        mark(table, near, NO_SQUARES, (1 << length + 2) - 1 << first - 1)


@inlined
def _tighten(table: Words, lines: Words) -> bool:
    """Apply the counting rules until they stall. False if the table has no solution."""
    ship_squares = table[FLEET, 1]
    for length in range(2, _LONGEST + 1):
        ship_squares += length * table[FLEET, length]
    outcome = CHANGED
    while outcome == CHANGED:
        outcome = count_lines(table, table, lines) or count_hidden(table, table, lines, ship_squares)
    return outcome < BROKEN


@inlined
def _record(trail: Words, uses: Words, progress: Words) -> None:
    for depth in range(trail.shape[1]):
        uses[trail[_LAID, depth]] += 1
        if progress[_FOUND] < 2:
            trail[_FIRST + progress[_FOUND], depth] = trail[_LAID, depth]
    progress[_FOUND] += 1


@inner
def _open_node(table: Words, lines: Words, saved: Words, branches: Words, trail: Words, depth: int) -> None:
    """Save the table, and list the shorter of its two sets of branches."""
    copy_marks(table, saved[depth])
    longest = _LONGEST
    while not table[FLEET, longest]:
        longest -= 1
    first = end = trail[_END, depth - 1] if depth else 0
    spare = table[FLEET, longest] - 1  # The last few placements must be left to the equal ships that follow.
    for line in lines:
        end = _list_placements(table, line, longest, ALL_SQUARES, branches, end)
        if longest == 1 and table[TOTAL, line] > 0:  # The first single is in this row or an earlier one.
            spare = 0
            break
    end = max(first, end - spare)
    trail[_NEXT, depth], trail[_END, depth], trail[_ORDERED, depth] = first, end, 1
    for line in lines:
        if table[SHIP, line] and end - first > 1:
            last = _list_covers(table, line, lowest_bit(table[SHIP, line]), branches, end)
            if last - end <= end - first:
                for index in range(last - end):
                    branches[first + index] = branches[end + index]
                end = first + last - end
                trail[_END, depth], trail[_ORDERED, depth] = end, 0


@inner
def _list_covers(table: Words, line: int, bit: int, branches: Words, end: int) -> int:
    """List the placements through one square, along its line and across it."""
    for _ in range(2):
        for length in range(_LONGEST, 0, -1):
            if table[FLEET, length]:
                through = ((1 << length) - 1 << bit + 1) >> length
                end = _list_placements(table, line, length, through, branches, end)
        line, bit = crossing(line, bit), line & COLUMNS - 1
    return end


@inlined
def _list_placements(table: Words, line: int, length: int, among: int, branches: Words, end: int) -> int:
    starts = placement_starts(table, line, length) & among
    while starts:
        placement = length << _LENGTH_SHIFT | line << _LINE_SHIFT | lowest_bit(starts)
        starts &= starts - 1
        if placement >= table[_FLOOR, length]:
            branches[end] = placement
            end += 1
    return end
