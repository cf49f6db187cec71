import pytest

from solitaire.bimaru.lessons import EXAMPLE, LESSONS
from solitaire.bimaru.techniques.logic import BimaruLogic
from solitaire.kinds import kind_of, solver_for
from solitaire.reasoning.explanation import explain


def test_every_technique_has_a_lesson_in_the_order_of_the_ladder():
    names = [technique.name for technique in BimaruLogic.ladder]
    assert [lesson.technique for lesson in LESSONS] == [*names, "cases", "what-if", "nested what-if"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.technique)
def test_a_lesson_shows_a_true_step_of_its_technique(lesson):
    answer = solver_for(lesson.puzzle).solve(600)
    assert answer.status == "unique"
    assert lesson.step(kind_of(lesson.puzzle)).technique == lesson.technique
    assert not lesson.step(kind_of(lesson.puzzle)).applied(lesson.board).disagreement(answer.solution)


def test_the_example_needs_some_thought_but_no_what_if():
    explanation = explain(solver_for(EXAMPLE))
    assert (explanation.finished, explanation.grade) == (True, 2)
