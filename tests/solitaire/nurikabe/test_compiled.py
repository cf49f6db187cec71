"""The compiled techniques: sound, never ahead of the worded ones, and seldom behind them."""

from collections import Counter
from random import Random

import pytest

from gameboard import Board, Budget, Cell, Grid, singles
from gameboard.budget import timed_by
from solitaire.nurikabe.compiled import CompiledSearch
from solitaire.nurikabe.compiled.rounds import PASSAGE
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.logic import NurikabeLogic
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe
from solitaire.nurikabe.techniques.fixed import FixedLogic
from tests.solitaire.nurikabe.brute import agreeing, random_marks, random_puzzle


@pytest.mark.parametrize("at_once", [False, True])
def test_it_loses_no_solution_and_fills_a_board_only_with_one(at_once):
    random, seen = Random(6), Counter()
    for _ in range(500):
        puzzle = random_puzzle(random)
        board = random_marks(puzzle, random)
        end, truth = (
            CompiledSearch(puzzle).run(board, Budget(), PASSAGE, at_once)[0],
            agreeing(puzzle, board),
        )
        assert (agreeing(puzzle, end) if end else []) == truth, f"{puzzle}\n{board}"
        assert not end or end.undecided or truth == [end]
        seen["broken" if not end else "open" if end.undecided else "solved"] += 1
    assert min(seen[outcome] for outcome in ("broken", "open", "solved")) > 50


@pytest.mark.parametrize("rungs", NurikabeLogic.chain_reaches)
def test_the_worded_techniques_find_all_that_it_does_and_rarely_more(rungs):
    random, same = Random(7), []
    for _ in range(25):
        puzzle = Candidate.drawn(Grid(random.randint(5, 9), random.randint(5, 9)), random).puzzle
        logic = NurikabeLogic(puzzle)
        start = logic.settle(puzzle.start, rungs, Budget())
        for square in list(singles(start.undecided))[::5]:
            board = start.adding(filled=square) if random.random() < 0.5 else start.adding(empty=square)
            silent, worded = (
                logic.settle(board, rungs, Budget()),
                FixedLogic.settle(logic, board, rungs, Budget()),
            )
            assert not worded or (silent and worded.adding(silent.filled, silent.empty) == worded), (
                f"{puzzle}\n{board}"
            )
            same.append(silent == worded)
    assert sum(same) > 0.9 * len(same) > 100


def test_on_the_largest_board_it_looks_at_the_clock_after_every_round():
    grid = Grid(64, 64)
    cells = [Cell(row, column) for row in range(0, 64, 2) for column in range(0, 64, 2)]
    puzzle = Nurikabe.from_sizes(grid, {grid.bit(cell): ANY_SIZE for cell in cells})
    with timed_by(iter([0, 0, 2]).__next__):
        end, rounds = CompiledSearch(puzzle).run(puzzle.start, Budget(1), PASSAGE)
    assert (rounds, end.filled) == (1, sum(grid.bit(Cell(*cell)) for cell in _between(cells)))
    assert end == Board(grid, end.filled, puzzle.start.empty)


def _between(cells):
    return [
        (row + down, column + 1 - down)
        for row, column in cells
        for down in (0, 1)
        if (row if down else column) < 62
    ]
