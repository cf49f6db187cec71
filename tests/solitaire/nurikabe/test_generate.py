import datetime
from itertools import islice
from random import Random

import pytest

from gameboard import Budget, Grid, InputError
from solitaire.generation import GenerationError, turns_and_mirrors
from solitaire.kinds import solver_for
from solitaire.nurikabe.generator import daily, generate, refining
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.generator.refining import left_open
from solitaire.nurikabe.lessons import position
from solitaire.nurikabe.solver import solve_by_sat
from solitaire.nurikabe.techniques.fixed import ALL_FIXED, FixedLogic
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.grading import advance

NEVER = float("inf")


def assert_passes_the_checks(made):
    puzzle = made.puzzle
    for answer in solver_for(puzzle).solve(NEVER), solve_by_sat(puzzle, Budget()):
        assert (answer.status, answer.solution) == ("unique", made.solution)
    explanation = explain(solver_for(puzzle), NEVER)
    assert (explanation.finished, explanation.grade) == (True, made.grade)
    if made.grade > 1:
        assert advance(solver_for(puzzle).logic(), puzzle.start, Budget(), None, made.grade - 1).undecided


@pytest.mark.parametrize(
    ("size", "grade"), [(Grid(5, 5), 1), (Grid(5, 12), 2), (Grid(7, 6), 3), (Grid(7, 7), 4)]
)
def test_a_puzzle_has_the_size_and_the_honest_grade_that_were_asked_for(size, grade):
    made = next(generate(size=size, grade=grade, seed=1, seconds=NEVER))
    assert (made.puzzle.grid, made.grade) == (size, grade)
    assert_passes_the_checks(made)


def test_islands_vary_in_size():
    sizes = list(next(generate(size=Grid(10, 10), seed=2, seconds=NEVER)).puzzle.sizes.values())
    assert sum(size <= 2 for size in sizes) <= 0.4 * len(sizes)
    assert len(set(sizes)) >= 5


def test_a_seed_repeats_a_set_and_the_set_has_no_repeats():
    def made(seed, count):
        return list(islice(generate(size=Grid(5, 5), grade=2, seed=seed, seconds=NEVER), count))

    puzzles = made(3, 5)
    assert made(3, 2) == puzzles[:2] != made(4, 2)
    assert len({min(turns_and_mirrors(one.solution.to_rows())) for one in puzzles}) == 5


def test_a_turned_copy_is_passed_over(monkeypatch):
    one, other = islice(generate(size=Grid(5, 5), seed=3, seconds=NEVER), 2)
    board = one.solution
    turned = type(one)(one.puzzle, board.from_rows(board.to_rows()[::-1]), one.grade)
    attempts = iter([one, turned, None, other])
    monkeypatch.setattr(refining.Refiner, "attempt", lambda _self: next(attempts))
    assert list(islice(generate(seconds=NEVER), 2)) == [one, other]


RELEASED_DAILIES = [
    (4, 1, "_______ __1____ ___3__3 __5____ 4_____2 _______ 3______"),
    (5, 2, "________ __1_____ _3__4___ ________ _2______ ___3____ ________ __3__5_5"),
    (12, 2, "____4_6_ ________ _____2__ __3_____ 3_______ _5___1__ ______3_ 2_______"),
    (14, 3, "___2____ 2_______ ___5____ __3_____ ___5___3 6_______ ___1____ _____3__"),
    (15, 3, "______3__ ___9_____ ____7____ _________ _6____4_1 4________ _________ ____2____ ___2__3__"),
    (
        17,
        2,
        "__________6_ __3_________ ___3____7__1 ____________ ______2__3__ _____6_____6 "
        "____________ _______2____ 6_____2_3___ __________6_ 3___3_______ ____________",
    ),
]
"""What release 1.0 gives for these days of January 2027. The last took what-ifs with its techniques."""


@pytest.mark.parametrize(("day", "grade", "clues"), RELEASED_DAILIES)
def test_a_date_keeps_its_puzzle_and_its_grade_is_honest(day, grade, clues):
    made = daily(datetime.date(2027, 1, day))
    assert (made.puzzle, made.grade) == (position(clues)[0], grade)
    assert_passes_the_checks(made)


def test_a_puzzle_that_only_the_fixed_techniques_find_hard_is_not_given_as_grade_3(monkeypatch):
    harder = daily(datetime.date(2027, 1, 14))
    puzzle, _ = position("_4__1_ ______ _2____ ______ 3___4_")
    solution = solver_for(puzzle).solve(NEVER).solution
    candidate = Candidate(puzzle.grid, solution.filled, puzzle.start.empty)
    assert left_open(FixedLogic(puzzle), ALL_FIXED, Budget())
    monkeypatch.setattr(refining.Refiner, "_made_unique", lambda _self, _drawn: candidate)
    monkeypatch.setattr(refining.Refiner, "_made_harder", lambda _self, _unique: candidate)
    easier = refining.Refiner(puzzle.grid, 3, Random(1), Budget()).attempt()
    assert easier.grade == 2
    attempts = iter([easier, harder])
    monkeypatch.setattr(refining.Refiner, "attempt", lambda _self: next(attempts))
    assert next(generate(grade=3, seconds=NEVER)) == harder


def test_running_out_of_time_is_said_and_no_easier_puzzle_is_given():
    with pytest.raises(GenerationError, match="No new 12x12 Nurikabe of grade 4"):
        next(generate(size=Grid(12, 12), grade=4, seconds=0))


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"size": Grid(4, 8)}, "rows"),
        ({"size": Grid(8, 13)}, "columns"),
        ({"grade": 0}, "grade"),
        ({"grade": 5}, "grade"),
        ({"level": "fiendish"}, "easy, medium, hard, expert"),
    ],
)
def test_a_bad_request_is_refused_at_once(wish, cause):
    with pytest.raises(InputError, match=cause):
        generate(**wish)
