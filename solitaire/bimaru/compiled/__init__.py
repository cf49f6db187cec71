"""The techniques that what-ifs use, compiled and without words, and the loop that applies them."""

import numpy as np

from gameboard import Board
from gameboard.compiled import inner, kernel
from solitaire.bimaru.compiled.rules import cap_longest, count_placements, cover, middles, spare_one, tick_off
from solitaire.bimaru.compiled.shortcuts import PLANES, shortcuts
from solitaire.bimaru.givens import marks_of_ends
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.table import (
    BROKEN,
    CHANGED,
    COLUMNS,
    Bytes,
    Words,
    blank_table,
    copy_marks,
    count_hidden,
    count_lines,
    load,
    packed,
    store,
)

BASICS, STEERING, CHAINS = range(3)
"""The reaches: the basic techniques, those that the generator's what-ifs use, and all that chains use."""


class CompiledTechniques:
    """It keeps its working tables from one call to the next, so give each thread its own."""

    def __init__(self, puzzle: Bimaru) -> None:
        self._grid, self._ends = puzzle.grid, marks_of_ends(puzzle)
        blank, lines = blank_table(puzzle)
        work = np.zeros((PLANES, 2 * COLUMNS), np.int64)
        self._arguments = blank, blank.copy(), blank.copy(), lines, work, len(puzzle.rows), sum(puzzle.fleet)
        self._bytes = bytearray(packed(puzzle.start))
        self._marks = np.frombuffer(self._bytes, np.uint8)

    def probe(self, board: Board, reach: int) -> tuple[Board | None, int]:
        """Where the techniques in this reach stall (None is a contradiction), and in how many rounds."""
        filled, empty = board.filled | self._ends.filled, board.empty | self._ends.empty
        size = len(self._bytes)
        self._bytes[:] = (filled | empty << 4 * size).to_bytes(size, "little")
        rounds = -1 if filled & empty else _settle(self._marks, *self._arguments, reach)
        if rounds < 0:
            return None, -rounds
        both = int.from_bytes(self._bytes, "little")
        return Board(self._grid, both & self._grid.everything, both >> 4 * size), rounds


@kernel
def _settle(
    marks: Bytes,
    blank: Words,
    table: Words,
    before: Words,
    lines: Words,
    work: Words,
    rows: int,
    ship_squares: int,
    reach: int,
) -> int:
    """Add to `packed` marks all that follows from them. The rounds that it took, negative if a rule broke."""
    copy_marks(blank, table)
    load(table, marks, rows, len(lines) - rows)
    outcome, rounds = CHANGED, 0
    while outcome == CHANGED:
        rounds += 1
        if reach == CHAINS:
            copy_marks(table, before)
        outcome = _round(before if reach == CHAINS else table, table, lines, work, ship_squares, reach)
    store(table, marks, rows, len(lines) - rows)
    return rounds if outcome < BROKEN else -rounds


@inner
def _round(table: Words, marked: Words, lines: Words, work: Words, ship_squares: int, reach: int) -> int:
    """Apply the rules to `table`, with their marks going to `marked`. Each may use what earlier ones noted.

    For the generator, a round ends with the first rule that marks a square, which is quickest. For chains it
    applies every rule to the same marks, as the worded rounds do, so the rounds tell how long a chain is.
    """
    enough = BROKEN if reach == CHAINS else CHANGED
    outcome = count_lines(table, marked, lines)
    outcome |= middles(table, marked, lines) if outcome < enough else 0
    outcome |= tick_off(table, lines, work, ship_squares) if outcome < enough else 0
    outcome |= cap_longest(table, marked, lines, work) if outcome < enough else 0
    if reach >= STEERING:
        outcome |= count_hidden(table, marked, lines, ship_squares) if outcome < enough else 0
        outcome |= spare_one(table, marked, lines, work) if outcome < enough else 0
        outcome |= cover(table, marked, lines, work) if outcome < enough else 0
        outcome |= count_placements(table, marked, lines, work) if outcome < enough else 0
    if reach == CHAINS and outcome < BROKEN:
        outcome |= shortcuts(table, marked, lines, work)
    return outcome
