"""Apply the compiled techniques round after round, and carry boards in and out."""

import numpy as np
from numpy.typing import NDArray

from gameboard import Board, Budget
from gameboard.compiled import inlined, kernel, merged
from solitaire.nurikabe.compiled.basic import look_at_pieces, three_walls
from solitaire.nurikabe.compiled.layers import (
    BROKEN,
    CELLS,
    CLUE,
    COVERS,
    FOUND,
    GROWING,
    ISLANDS,
    LAND,
    LAYERS,
    MARK,
    NEXT_MARK,
    ON_EDGE,
    OPEN,
    OUTSIDE,
    STATE,
    STRIDE,
    WALL,
    Table,
    decide,
    is_stray,
)
from solitaire.nurikabe.compiled.links import diagonal_land, link_islands
from solitaire.nurikabe.compiled.objections import compare_shapes
from solitaire.nurikabe.compiled.passage import wall_passage
from solitaire.nurikabe.compiled.reach import find_duties, find_reach, out_of_reach
from solitaire.nurikabe.compiled.room import give_room, keep_wall_whole
from solitaire.nurikabe.compiled.shapes import COUNT, LIST_LENGTH, NEARNESS_LENGTH, TOO_MANY, list_shapes
from solitaire.nurikabe.puzzle import Nurikabe

ROOM, SHAPES, PASSAGE = range(3)
"""How far up the ladder to go."""
_SQUARES_AT_A_TIME = 2_000_000
"""The squares times the clues times the rounds of one call, after which the clock is looked at."""


class CompiledSearch:
    """One puzzle's arrays. Give each thread its own."""

    def __init__(self, puzzle: Nurikabe) -> None:
        self._grid = grid = puzzle.grid
        stride = grid.stride
        self._margin, cells = stride + 1, (grid.rows + 2) * stride + 2
        self._work = work = np.zeros((LAYERS, max(2 * cells, NEARNESS_LENGTH)), np.int64)
        work[STATE, :8] = -stride, -1, 1, stride, stride - 1, stride + 1, -stride - 1, -stride + 1
        work[STATE, STRIDE], work[STATE, CELLS] = stride, cells
        work[NEXT_MARK] = OUTSIDE
        squares = slice(self._margin, self._margin + grid.rows * stride)
        clues, on_edge, marks = (
            work[layer, squares].reshape(grid.rows, stride)[:, :-1] for layer in (CLUE, ON_EDGE, NEXT_MARK)
        )
        clues[:], marks[:] = puzzle.clues, OPEN
        on_edge[[0, -1], :] = on_edge[:, [0, -1]] = 1
        self._lists = np.zeros((len(puzzle.sizes), LIST_LENGTH), np.int64)
        self._bytes = bytearray(2 * (cells // 8 + 1))
        self._bits = np.frombuffer(self._bytes, np.uint8)
        self._rounds_at_a_time = 1 + _SQUARES_AT_A_TIME // (cells * (1 + len(puzzle.sizes)))

    def run(self, board: Board, budget: Budget, tier: int, at_once: bool = False) -> tuple[Board | None, int]:
        """Apply the techniques until they stall, up to those of this `tier`.

        A round stops at the cheapest technique that finds something, unless all are applied `at_once`.
        """
        half, margin, work = 4 * len(self._bytes), self._margin, self._work
        marks = (board.filled | board.empty << half) << margin
        self._bytes[:] = marks.to_bytes(len(self._bytes), "little")
        rounds = 0
        while not budget.exhausted:
            more = _run(work, self._lists, self._bits, tier, at_once, self._rounds_at_a_time)
            budget.spend(abs(more))
            rounds += abs(more)
            if more < 0:
                return None, rounds
            if not work[STATE, FOUND]:
                break
        marks = int.from_bytes(self._bytes, "little") >> margin
        return Board(self._grid, marks & self._grid.everything, marks >> half), rounds


@kernel
def _run(work: Table, lists: Table, bits: NDArray[np.uint8], tier: int, at_once: bool, most: int) -> int:
    """Up to `most` rounds on `bits`: the wall, then the land. Returns how many, negative if a rule broke."""
    half, rounds = len(bits) // 2, 0
    for cell in range(work[STATE, CELLS]):
        if work[NEXT_MARK, cell] != OUTSIDE:
            is_wall, is_land = bits[cell >> 3] >> (cell & 7) & 1, bits[half + (cell >> 3)] >> (cell & 7) & 1
            work[NEXT_MARK, cell] = WALL if is_wall else LAND if is_land else OPEN
    work[STATE, FOUND] = 1
    while work[STATE, FOUND] and rounds < most:
        rounds += 1
        _one_round(work, lists, tier, at_once)
        if work[STATE, BROKEN]:
            return -rounds
    for cell in range(work[STATE, CELLS]):
        bits[cell >> 3] |= (work[NEXT_MARK, cell] == WALL) << (cell & 7)
        bits[half + (cell >> 3)] |= (work[NEXT_MARK, cell] == LAND) << (cell & 7)
    return rounds


@inlined
def _goes_on(work: Table, at_once: bool) -> bool:
    return not work[STATE, BROKEN] and (at_once or not work[STATE, FOUND])


@merged
def _one_round(work: Table, lists: Table, tier: int, at_once: bool) -> None:
    for cell in range(work[STATE, CELLS]):
        work[MARK, cell] = work[NEXT_MARK, cell]
    work[STATE, FOUND] = work[STATE, BROKEN] = 0
    look_at_pieces(work)
    three_walls(work)
    if _goes_on(work, at_once):
        keep_wall_whole(work)
    if _goes_on(work, at_once):
        out_of_reach(work)
    if _goes_on(work, at_once):
        link_islands(work)
        for number in range(work[STATE, ISLANDS]):
            island = work[GROWING, number]
            find_reach(work, island)
            find_duties(work, island)
            give_room(work, island)
            diagonal_land(work, island)
    if tier >= SHAPES and _goes_on(work, at_once):
        _by_shapes(work, lists)
    if tier >= PASSAGE and _goes_on(work, at_once):
        wall_passage(work)


@merged
def _by_shapes(work: Table, lists: Table) -> None:
    for cell in range(work[STATE, CELLS]):
        work[COVERS, cell] = 0
    for number in range(work[STATE, ISLANDS]):
        island = work[GROWING, number]
        find_reach(work, island)
        find_duties(work, island)
        list_shapes(work, lists, number, island)
    for cell in range(work[STATE, CELLS]):
        if not work[COVERS, cell]:
            work[STATE, BROKEN] |= is_stray(work, cell)
            decide(work, cell, WALL)
    for number in range(work[STATE, ISLANDS]):
        if lists[number, COUNT] != TOO_MANY:
            compare_shapes(work, lists, number)
