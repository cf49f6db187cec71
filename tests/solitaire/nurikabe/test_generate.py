import datetime
from itertools import islice

import pytest

from gameboard import Budget, Grid, InputError
from solitaire.generation import GenerationError, turns_and_mirrors
from solitaire.kinds import solver_for
from solitaire.nurikabe.generator import daily, generate, refining
from solitaire.nurikabe.solver import solve_by_sat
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


@pytest.mark.parametrize(("size", "grade"), [(Grid(5, 5), 1), (Grid(5, 12), 2), (Grid(7, 6), 3)])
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


def test_the_daily_puzzle_follows_from_the_date():
    monday, tuesday, thursday = (datetime.date(2027, 3, day) for day in (1, 2, 4))
    puzzles = [daily(day) for day in (monday, tuesday, thursday)]
    assert [made.grade for made in puzzles] == [1, 2, 3]
    assert daily.__wrapped__(tuesday) == puzzles[1] != daily(tuesday + datetime.timedelta(7))
    for made in puzzles:
        assert_passes_the_checks(made)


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
