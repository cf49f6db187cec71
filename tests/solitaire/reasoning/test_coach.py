from dataclasses import replace

from gameboard import Board, singles
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kinds import solver_for
from solitaire.reasoning import coach
from solitaire.reasoning.explanation import explain
from tests.solitaire.bimaru.diagrams import ONE_GIVEN, TOO_LONG, TWO_SOLUTIONS, squares

GRID = ONE_GIVEN.grid
UNSOLVABLE = replace(ONE_GIVEN, rows=(3, 2, 3, 0, 3, 0))


def marked(ships="", water=""):
    return Board(GRID, squares(GRID, ships), squares(GRID, water))


def test_right_marks_are_right_and_wrong_ones_are_pointed_out():
    assert coach.mistakes(solver_for(ONE_GIVEN), marked("R1C3", "R1C1")) == coach.Mistakes("right")
    found = coach.mistakes(solver_for(ONE_GIVEN), marked("R1C3 R1C1", "R2C1"))
    assert found == coach.Mistakes("wrong", squares(GRID, "R1C1 R2C1"))
    assert coach.mistakes(solver_for(UNSOLVABLE), marked()) == coach.Mistakes("unsolvable")


def test_a_mark_that_any_solution_allows_is_no_mistake():
    answer = solver_for(TWO_SOLUTIONS).solve()
    for solution in (answer.solution, answer.other):
        assert coach.mistakes(solver_for(TWO_SOLUTIONS), solution).status == "right"
        slip = squares(GRID, "R4C1")
        assert coach.mistakes(solver_for(TWO_SOLUTIONS), solution.clearing(slip).adding(slip)).squares == slip


def test_marks_from_two_solutions_clash_and_taking_back_the_named_ones_is_enough():
    answer = solver_for(TWO_SOLUTIONS).solve()
    board = Board(GRID, answer.solution.filled | answer.other.filled)
    found = coach.mistakes(solver_for(TWO_SOLUTIONS), board)
    assert found.status == "wrong"
    assert coach.mistakes(solver_for(TWO_SOLUTIONS), board.clearing(found.squares)).status == "right"


def test_the_first_mistake_is_the_first_that_still_stands():
    history = [
        marked(),
        marked("R4C4"),
        marked(),
        marked("R1C3"),
        marked("R1C3 R1C1"),
        marked("R1C3 R1C1 R2C1"),
    ]
    assert coach.first_mistake(solver_for(ONE_GIVEN), history) == 4
    assert coach.first_mistake(solver_for(ONE_GIVEN), history[:4]) is None
    assert coach.first_mistake(solver_for(ONE_GIVEN), history[4:]) == 0
    assert coach.first_mistake(solver_for(UNSOLVABLE), history) is None


def test_a_hint_starts_from_the_players_marks_and_says_where_before_what():
    hint = coach.hint(solver_for(ONE_GIVEN), marked(water="R4C1 R4C2 R4C3 R4C4 R4C5 R4C6"))
    assert (hint.kind, hint.where, hint.step.technique) == (
        "step",
        "Look at row 6, column 2 and column 6.",
        "zero line",
    )
    assert hint.message == "Row 6 and columns 2 and 6 have a total of 0, so they are all water."


def test_a_mistake_comes_before_any_step():
    hint = coach.hint(solver_for(ONE_GIVEN), marked("R1C1"))
    assert (hint.kind, hint.step, hint.squares) == ("mistake", None, squares(GRID, "R1C1"))
    assert hint.message == "Take back R1C1: no solution agrees with it."
    assert "R1C1" not in hint.where


def test_hints_alone_finish_a_puzzle():
    board = TOO_LONG.start
    while (hint := coach.hint(solver_for(TOO_LONG), board)).step:
        board = hint.step.applied(board)
    assert hint.kind == "solved"
    assert board.filled == solver_for(TOO_LONG).solve().solution.filled


def test_where_solutions_differ_a_hint_says_so_and_does_not_guess():
    answer, stalled = solver_for(TWO_SOLUTIONS).solve(), explain(solver_for(TWO_SOLUTIONS)).end
    hint = coach.hint(solver_for(TWO_SOLUTIONS), stalled)
    assert (hint.kind, hint.squares) == ("several", answer.solution.disagreement(answer.other))
    choice = next(singles(hint.squares))
    assert coach.hint(solver_for(TWO_SOLUTIONS), stalled.adding(choice)).kind == "step"


def test_a_hint_on_an_unsolvable_puzzle_gives_the_clash():
    hint = coach.hint(solver_for(UNSOLVABLE), marked())
    assert (hint.kind, hint.message) == ("unsolvable", solver_for(UNSOLVABLE).solve().reason)


def test_with_no_time_nothing_is_claimed():
    crowded = Bimaru((10,) * 43, (None,) * 30, (None,) * 30)
    assert coach.hint(solver_for(crowded), crowded.start, 0).kind == "out of time"
    assert coach.mistakes(solver_for(crowded), crowded.start, 0).status == "unknown"


def test_obvious_water_fills_no_ship_square():
    assert coach.obvious_empties(solver_for(ONE_GIVEN), marked()).to_rows() == [
        "?.?.#.",
        "?.?...",
        "?.???.",
        "......",
        "?.???.",
        "......",
    ]


def test_skipping_stops_at_the_first_ship_square_and_never_follows_a_mistake():
    *water, last = coach.steps_to_next_filled(solver_for(ONE_GIVEN), marked())
    assert water
    assert last.filled
    assert not any(step.filled for step in water)
    assert coach.steps_to_next_filled(solver_for(ONE_GIVEN), marked("R1C1")) == []
