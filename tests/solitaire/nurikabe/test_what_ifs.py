"""What-if chains, and the lessons that show every technique."""

import pytest

from gameboard import Budget
from solitaire.kinds import kind_of, solver_for
from solitaire.nurikabe.lessons import EXAMPLE, LESSONS, position
from solitaire.nurikabe.techniques.ladder import LADDER, UP_TO_BASIC, UP_TO_ROOM
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.refute import Refuter
from solitaire.reasoning.split import Case
from solitaire.reasoning.whatif.argument import argued
from solitaire.reasoning.whatif.chain import follow, trimmed
from solitaire.reasoning.whatif.replay import Replayer
from solitaire.reasoning.whatif.retell import retold
from solitaire.reasoning.whatif.shorten import shortened
from solitaire.reasoning.whatif.squares import OneSquare
from tests.solitaire.reasoning.reader import assert_can_be_followed


def test_there_is_a_lesson_for_every_technique():
    names = [*(one.name for one in LADDER), "what-if", "nested what-if"]
    assert [lesson.technique for lesson in LESSONS] == names


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.technique)
def test_a_lesson_shows_a_true_step_of_its_technique(lesson):
    answer = solver_for(lesson.puzzle).solve(float("inf"), marks=lesson.board)
    assert answer.status == "unique"
    assert lesson.step(kind_of(lesson.puzzle)).decided
    assert not lesson.step(kind_of(lesson.puzzle)).applied(lesson.board).disagreement(answer.solution)
    if lesson.step(kind_of(lesson.puzzle)).chain:
        assert_can_be_followed(
            solver_for(lesson.puzzle).logic(), lesson.board, lesson.step(kind_of(lesson.puzzle))
        )


def test_the_example_needs_no_what_if():
    explanation = explain(solver_for(EXAMPLE), float("inf"))
    assert (explanation.finished, explanation.grade) == (True, 2)


def test_replaying_shortens_chains_and_keeps_them_true():
    puzzle, _ = position("_3_____ ______8 _3_____ ______3 ____4__ _______ _1____2")
    logic, saved = solver_for(puzzle).logic(), []
    board = logic.settle(puzzle.start, UP_TO_BASIC, Budget())
    for wrong in Refuter(logic, Budget()).refuted(board, UP_TO_ROOM):
        steps, _ = follow(logic, wrong.applied(board), UP_TO_ROOM, Budget())
        case = Case(filled=wrong.square) if wrong.filled else Case(empty=wrong.square)
        split = OneSquare(logic, board.grid, wrong.square)
        long = argued(board, split, {case: trimmed(steps, case.applied(board))})
        replayer = Replayer(logic, Budget(), len(LADDER))
        short = retold(replayer, board, shortened(replayer, board, long))
        assert (short.empty, short.filled) == case
        assert_can_be_followed(logic, board, short)
        saved.append(long.length - short.length)
    assert min(saved) >= 0
    assert max(saved) > 0
