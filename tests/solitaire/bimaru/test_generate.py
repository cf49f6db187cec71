import datetime
from itertools import islice
from random import Random

import pytest

from gameboard import Budget, Grid, InputError, limits
from solitaire.bimaru.generator import LEVELS, daily, fleet_for, generate
from solitaire.bimaru.generator.layouts import draw_layout
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.clash import arithmetic_clash
from solitaire.bimaru.solver.decide import by_sat
from solitaire.generation import GenerationError, turns_and_mirrors
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.grading import advance
from tests.solitaire.bimaru.brute import layouts


def some(number, **request):
    return list(islice(generate(seconds=600, **request), number))


def check_honest(made):
    puzzle = made.puzzle
    answer = by_sat(puzzle, puzzle.start, Budget())
    assert (answer.status, answer.solution) == ("unique", made.solution)
    explanation = explain(solver_for(puzzle), 600)
    assert (explanation.finished, explanation.grade) == (True, made.grade)
    if made.grade > 1:  # With no solution to steer it, the grade below stalls.
        assert advance(solver_for(puzzle).logic(), puzzle.start, Budget(), None, made.grade - 1).undecided
    assert max(step.depth for step in explanation.steps) == max(0, made.grade - 2)


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_sets_the_size_the_fleet_and_an_honest_grade(name):
    [made], level = some(1, level=name, seed=1), LEVELS[name]
    assert (made.puzzle.grid, made.puzzle.fleet, made.grade) == (level.grid, level.fleet, level.grade)
    check_honest(made)


@pytest.mark.parametrize("grade", [1, 2, 3])
def test_grade_size_and_fleet_are_settings_of_their_own(grade):
    for made in some(3, level="easy", grade=grade, size=Grid(7, 9), fleet=[1, 2, 5, 2, 3, 1], seed=grade):
        assert (made.puzzle.grid, made.puzzle.fleet, made.grade) == (Grid(7, 9), (5, 3, 2, 2, 1, 1), grade)
        check_honest(made)


def test_a_large_board_gets_a_fleet_to_suit():
    [made] = some(1, size=Grid(18, 16), seed=1)
    assert made.puzzle.fleet[0] > 4
    check_honest(made)


def test_easy_shows_a_few_squares_and_expert_often_none():
    assert all(len(made.puzzle.pieces) >= 3 for made in some(10, level="easy", seed=2))
    assert sum(not made.puzzle.pieces for made in some(3, level="expert", seed=2)) >= 2


def test_a_seed_repeats_a_set():
    assert (
        some(3, level="medium", seed=7) == some(3, level="medium", seed=7) != some(3, level="medium", seed=8)
    )


def test_a_set_holds_no_layout_twice_however_it_is_turned():
    def shape(board):
        return frozenset(turns_and_mirrors(board.to_rows()))

    shapes = {shape(board) for board, _, _ in layouts(Grid(4, 4), (3, 2))}
    made = some(len(shapes), size=Grid(4, 4), fleet=(3, 2), grade=1, seed=1)
    assert {shape(one.solution) for one in made} == shapes


def test_a_grade_that_cannot_be_met_is_refused_and_never_lowered():
    with pytest.raises(GenerationError, match="No new 3x3 puzzle of grade 4"):
        next(generate(size=Grid(3, 3), grade=4, seconds=0.1))


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"level": "fiendish"}, "no level 'fiendish'"),
        ({"grade": 5}, "grade must be"),
        ({"size": Grid(31, 5)}, "number of rows"),
        ({"size": Grid(5, 0)}, "number of columns"),
        ({"fleet": []}, "1 to 60 ships"),
        ({"level": "easy", "fleet": [7]}, "does not fit on a 6x6 board"),
    ],
)
def test_a_bad_request_is_refused_at_once(request_, cause):
    with pytest.raises(InputError, match=cause):
        generate(**request_)


def test_a_fleet_that_only_a_search_shows_too_large_is_refused():
    with pytest.raises(GenerationError, match="does not fit"):
        some(1, size=Grid(4, 4), fleet=[1] * 5)


def test_a_fleet_too_tight_to_drop_at_random_is_packed():
    layout = draw_layout(Grid(9, 9), (1,) * 25, Random(1), Budget())
    assert layout.to_rows() == ["#.#.#.#.#", "........."] * 4 + ["#.#.#.#.#"]


def test_every_size_has_a_fleet_within_the_limits():
    for rows in range(1, limits.BIMARU_SIDE + 1):
        for columns in range(1, rows + 1):
            assert not arithmetic_clash(
                Bimaru(fleet_for(Grid(rows, columns)), [None] * rows, [None] * columns)
            )


def test_a_puzzle_whose_explanation_nests_nothing_is_not_given_as_grade_4():
    for made in some(6, size=Grid(10, 10), grade=4, seed=2):
        assert made.grade == 4
        check_honest(made)


def test_a_small_board_climbs_to_grade_4_and_keeps_its_fewest_givens():
    [made] = some(1, level="easy", size=Grid(7, 7), grade=4, seed=6)
    assert made.grade == 4
    assert sum(sign != "?" for row in made.puzzle.givens for sign in row) >= 3
    check_honest(made)


def test_dailies_grow_harder_through_the_week_and_carry_their_true_grade():
    """The Sunday's takes nesting square by square, but not with arguments by cases."""
    week = [daily(datetime.date(2026, 12, 28) + datetime.timedelta(day)) for day in range(7)]
    assert [made.grade for made in week] == [1, 2, 2, 3, 3, 4, 3]
    assert len({made.solution for made in week}) == 7
    for made in week:
        check_honest(made)
