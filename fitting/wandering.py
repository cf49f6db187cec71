"""Finding puzzles that need a rare technique. One that does has neighbours that do, so it is changed a
little at a time, until it is another puzzle.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gameboard import Board, Budget, singles
from solitaire.bimaru.editing import with_givens
from solitaire.bimaru.generator.layouts import with_ship_moved
from solitaire.bimaru.puzzle import Bimaru
from solitaire.generation import Generated
from solitaire.kinds import kind_of
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.puzzle import Puzzle
from solitaire.reasoning.ladder import walk
from solitaire.reasoning.logic import DIRECT

_PATIENCE = 40
"""How many neighbours of a fresh puzzle are tried."""
_SQUARES_APART = 8
_SLACK = 4
"""On average, a change is kept if it leaves up to so many more squares open."""


class _Solved(NamedTuple):
    puzzle: Puzzle
    solution: Board
    """One solution. There may be others."""


def wander(technique: str, fresh: Iterator[Generated], random: Random) -> Iterator[Puzzle | None]:
    """For each try, a puzzle that the direct techniques finish with this one among them, or None."""
    left, found = math.inf, list[Board]()
    while True:
        if left == math.inf:
            made = next(fresh)
            here = _Solved(made.puzzle, made.solution)
        for _ in range(_PATIENCE):
            rival = _neighbour(here, random)
            rival_left = _left_open(rival.puzzle, technique)
            if rival_left < left + random.expovariate(1 / _SLACK):
                here, left = rival, rival_left
            is_new = all(here.solution.disagreement(old).bit_count() >= _SQUARES_APART for old in found)
            if is_new and not left:
                found.append(here.solution)
            yield here.puzzle if is_new and not left else None


def pruned(puzzle: Puzzle, technique: str) -> Puzzle:
    """Without the givens that it can be finished without, still by way of this technique."""
    if isinstance(puzzle, Bimaru):
        for cell in map(puzzle.grid.cell, puzzle.pieces):
            if not _left_open(fewer := with_givens(puzzle, {cell: "?"}), technique):
                puzzle = fewer
    return puzzle


def _left_open(puzzle: Puzzle, technique: str) -> float:
    """How many squares the direct techniques leave. Infinite if this one is not among those used."""
    board, is_used = puzzle.start, False
    for step in walk(kind_of(puzzle).logic(puzzle), board, Budget(), grade=DIRECT):
        board, is_used = step.applied(board), is_used or step.technique == technique
    return board.undecided.bit_count() if is_used else math.inf


def _neighbour(here: _Solved, random: Random) -> _Solved:
    change = _changed_ships if isinstance(here.puzzle, Bimaru) else _changed_islands
    while (rival := change(here, random)) == here or not rival.puzzle.is_solution(rival.solution):
        pass
    return rival


def _changed_ships(here: _Solved, random: Random) -> _Solved:
    """A ship is moved, or a given comes or goes."""
    grid, start, layout = here.solution.grid, here.puzzle.start, here.solution
    given, luck = start.filled | start.empty, random.random()
    if luck < 0.7:
        layout = with_ship_moved(layout, random)
    else:
        given ^= random.choice(list(singles(given if given and luck < 0.9 else grid.everything)))
    return _Solved(Bimaru.of_layout(layout, given), layout)


def _changed_islands(here: _Solved, random: Random) -> _Solved:
    """Up to three squares change sides, and a clue may move. That often breaks a rule."""
    grid = here.solution.grid
    wall = here.solution.filled ^ grid.squares(random.sample(grid.cells(), random.randint(0, 3)))
    land = grid.everything & ~wall
    clues = here.puzzle.start.empty & ~grid.bit(random.choice(grid.cells()))
    sizes = {
        random.choice(list(singles(island & clues or island))): island.bit_count()
        for island in grid.groups(land)
    }
    return _Solved(Nurikabe.from_sizes(grid, sizes), Board(grid, wall, land))
