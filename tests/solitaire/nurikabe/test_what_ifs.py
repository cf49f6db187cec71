"""What-if chains, and the lessons that show every technique."""

import pytest

from gameboard import Budget
from solitaire.kinds import kind_of, solver_for
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.lessons import EXAMPLE, LESSONS, position
from solitaire.nurikabe.techniques.ladder import EVERY_TECHNIQUE, LADDER, UP_TO_BASIC
from solitaire.reasoning.chain import follow, what_if_step
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.refute import Assumption, Refuter
from solitaire.reasoning.replay import Replayer


def assert_can_be_followed(puzzle, board, what_if):
    """Each sentence is one that the techniques say of the marks that the reader has seen so far."""
    board = what_if.chain[0].applied(board)
    for step in what_if.chain[1:]:
        if step.chain:
            assert_can_be_followed(puzzle, board, step)
        else:
            facts = NurikabeFacts(puzzle, board)
            broken = solver_for(puzzle).logic().contradiction(facts)
            possible = [broken] if broken else [found for one in LADDER for found in one.find(facts)]
            assert step.reason in [found.reason for found in possible]
        board = step.applied(board)
    assert not step.decided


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
        assert_can_be_followed(lesson.puzzle, lesson.board, lesson.step(kind_of(lesson.puzzle)))


def test_the_example_needs_no_what_if():
    explanation = explain(solver_for(EXAMPLE), float("inf"))
    assert (explanation.finished, explanation.grade) == (True, 2)


def test_replaying_shortens_chains_and_keeps_them_true():
    puzzle, _ = position("_3_____ ______8 _3_____ ______3 ____4__ _______ _1____2")
    logic, saved = solver_for(puzzle).logic(), []
    board = logic.settle(puzzle.start, UP_TO_BASIC, Budget())
    for wrong in Refuter(logic, Budget()).refuted(board, UP_TO_BASIC):
        steps, _ = follow(logic, wrong.applied(board), UP_TO_BASIC, Budget())
        long = what_if_step(logic, board, wrong, steps)
        short = Replayer(logic, Budget(), EVERY_TECHNIQUE).shortened(board, long)
        assert Assumption(short.decided, bool(short.empty)) == wrong
        assert_can_be_followed(puzzle, board, short)
        saved.append(long.length - short.length)
    assert min(saved) >= 0
    assert max(saved) > 0
