from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gameboard import Board, Budget, Cell, Grid
from solitaire.bimaru.generator.layouts import draw_layout
from solitaire.bimaru.puzzle import Bimaru, piece_at
from solitaire.bimaru.solver import best_given
from solitaire.bimaru.solver.backtrack import Backtracker
from solitaire.bimaru.solver.clash import smallest_clash
from solitaire.bimaru.solver.decide import by_both, by_sat, by_search, checked_verdict
from solitaire.kinds import solver_for
from tests.solitaire.bimaru.brute import random_puzzle, solutions
from tests.solitaire.bimaru.diagrams import ONE_GIVEN, TWO_SOLUTIONS, position, squares

HIDDEN = (None,) * 30
OPEN_SEA = Bimaru(tuple(range(1, 11)) * 6, HIDDEN, HIDDEN)


@pytest.mark.parametrize("solver", [by_search, by_sat])
def test_each_solver_agrees_with_enumeration(solver):
    statuses = Counter()
    for seed in range(150):
        puzzle = random_puzzle(seed, spoilt=seed % 3 == 0)
        expected, answer = solutions(puzzle), solver(puzzle, puzzle.start, Budget())
        statuses[answer.status] += 1
        assert answer.status == ("none", "unique", "multiple")[min(len(expected), 2)], puzzle
        assert len({answer.solution, answer.other} & set(expected)) == min(len(expected), 2)
    assert min(statuses.values()) >= 20


def test_counts_and_shares_agree_with_enumeration():
    for seed in range(150, 270):
        puzzle = random_puzzle(seed)
        expected, answer = solutions(puzzle), solver_for(puzzle).solve(600, count=True)
        assert answer.count == len(expected)
        for cell in puzzle.grid.cells():
            filling = sum(bool(solution.filled & puzzle.grid.bit(cell)) for solution in expected)
            assert answer.shares[cell.row][cell.column] == filling / len(expected)


def test_a_search_that_pauses_after_every_node_counts_the_same():
    puzzle = Bimaru((3, 2, 1, 1), (None, 1, None, None, 2), (None,) * 5)
    search = Backtracker(puzzle, puzzle.start)
    while not search.done:
        search.run(1)
    assert search.found == len(solutions(puzzle)) > 100


def test_puzzles_beyond_the_head_start_of_the_search_get_two_true_solutions():
    fleet, rng = (5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1), Random(1)
    puzzles = [Bimaru.of_layout(draw_layout(Grid(13, 13), fleet, rng, Budget())) for _ in range(12)]
    slow = [puzzle for puzzle in puzzles if by_both(puzzle, puzzle.start, Budget(work=0)).status == "unknown"]
    assert len(slow) >= 3
    for puzzle in slow:
        answer = solver_for(puzzle).solve(600)
        assert answer.solution != answer.other
        assert puzzle.is_solution(answer.solution)
        assert puzzle.is_solution(answer.other)


def test_marks_choose_among_solutions():
    answer = solver_for(TWO_SOLUTIONS).solve()
    marks = answer.other.clearing(~answer.solution.disagreement(answer.other))
    assert solver_for(TWO_SOLUTIONS).solve(marks=marks).solution == answer.other
    assert (
        solver_for(TWO_SOLUTIONS).solve(marks=Board(marks.grid, squares(marks.grid, "R4C1"))).status == "none"
    )


def test_a_grid_that_breaks_the_rules_is_never_an_answer():
    with pytest.raises(AssertionError, match="breaks the rules"):
        checked_verdict(ONE_GIVEN, ONE_GIVEN.start, [ONE_GIVEN.start], done=True)


def test_the_largest_board_with_no_totals_is_solved_and_its_count_is_only_a_floor():
    assert by_both(OPEN_SEA, OPEN_SEA.start, Budget(work=50)).status == "multiple"
    answer = solver_for(OPEN_SEA).solve(0, count=True)
    assert (answer.status, answer.count, answer.shares) == ("multiple", None, None)
    assert answer.at_least > 2


def test_running_out_of_time_is_unknown_and_not_none():
    answer = solver_for(replace(OPEN_SEA, fleet=(10,) * 43)).solve(0)
    assert (answer.status, answer.count) == ("unknown", None)
    assert answer.reason.startswith("Time ran out")


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (Bimaru((4,), (None,) * 3, (None,) * 3), "A ship of four does not fit on a 3x3 board."),
        (Bimaru((1, 1), (1, 1), (1, 1)), "This fleet does not fit on a 2x2 board without ships touching."),
        (Bimaru((2,), (3, 0), (1, 1)), "Row 1 has a total of 3 but only 2 squares."),
        (Bimaru((2,), (2, 1), (1, 1)), "The fleet has 2 ship squares, but the row totals add up to 3."),
        (
            Bimaru((2,), (2, 0), (1, 1), (">?", "??")),
            "No layout of this fleet agrees with the right end at R1C1.",
        ),
    ],
)
def test_a_puzzle_with_no_solution_names_its_clash(puzzle, reason):
    answer = solver_for(puzzle).solve(600)
    assert (answer.status, answer.reason, answer.count) == ("none", reason, 0)


def keeping(puzzle, lines, givens):
    grid = puzzle.grid
    totals = [puzzle.totals[line] if line in lines else None for line in grid.lines]
    rows = [
        "".join(sign if grid.bit(Cell(row, column)) & givens else "?" for column, sign in enumerate(signs))
        for row, signs in enumerate(puzzle.givens)
    ]
    return Bimaru(puzzle.fleet, totals[: grid.rows], totals[grid.rows :], rows)


def test_no_clue_of_a_clash_can_be_dropped():
    clashing = [puzzle for seed in range(40) if not solutions(puzzle := random_puzzle(seed, spoilt=True))]
    assert len(clashing) >= 20
    for puzzle in clashing:
        answer = smallest_clash(puzzle, Budget())
        lines, givens = set(answer.clash_lines), answer.clash
        assert not solutions(keeping(puzzle, lines, givens))
        assert all(solutions(keeping(puzzle, lines - {line}, givens)) for line in lines)
        assert all(solutions(keeping(puzzle, lines, givens ^ one)) for one in puzzle.pieces if one & givens)


def test_a_clash_that_was_cut_short_says_so():
    puzzle, _ = position((2,), "?o 2\n?? 0\n11")
    assert smallest_clash(puzzle, Budget(0)).reason.endswith("Time ran out before the list was cut shorter.")


def test_the_best_given_leaves_the_fewest_solutions_at_worst():
    puzzle = Bimaru((3, 2, 1, 1), (None, 1, None, None, 2), (2, None, None, 1, None))
    grid, expected = puzzle.grid, solutions(puzzle)
    worst = {
        cell: max(Counter(piece_at(grid, one.filled, grid.bit(cell)) for one in expected).values())
        for cell in grid.cells()
    }
    cell, sentence = best_given(puzzle, solver_for(puzzle).solve(600, count=True))
    assert worst[cell] == min(worst.values())
    assert sentence.startswith(f"A given at {cell} would leave at most {worst[cell]} of the {len(expected)} ")


def test_without_a_count_the_best_given_is_where_two_solutions_differ():
    answer = solver_for(TWO_SOLUTIONS).solve()
    cell, _ = best_given(TWO_SOLUTIONS, answer)
    assert answer.solution.mark(cell) != answer.other.mark(cell)
    assert best_given(ONE_GIVEN, solver_for(ONE_GIVEN).solve(count=True)) is None
