from gameboard import Board, Budget
from solitaire.bimaru.lessons import LESSONS
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.grading import advance
from solitaire.reasoning.ladder import next_step, walk
from solitaire.reasoning.logic import DIRECT, GRADES, WHAT_IF
from solitaire.reasoning.whatif import WhatIfSearch
from tests.solitaire.bimaru.diagrams import ONE_GIVEN, TOO_LONG, TWO_SOLUTIONS, squares

*_, PLAIN, NESTED = LESSONS


def test_each_step_is_the_easiest_that_applies():
    logic, board = solver_for(TOO_LONG).logic(), TOO_LONG.start
    for step in explain(solver_for(TOO_LONG)).steps:
        facts = logic.facts(board)
        assert step.technique == next(one.name for one in logic.ladder if any(one.find(facts)))
        board = step.applied(board)


def test_a_what_if_is_found_at_its_own_grade_and_not_below():
    for lesson, below in ((PLAIN, DIRECT), (NESTED, WHAT_IF)):
        logic = solver_for(lesson.puzzle).logic()
        assert next_step(logic, lesson.board, Budget(), grade=below) is None
        assert next_step(logic, lesson.board, Budget(), grade=below + 1).depth == below - 1


def test_the_search_finds_true_what_ifs_with_no_solution_to_steer_it():
    for lesson, depth in ((PLAIN, 1), (NESTED, 2)):
        search = WhatIfSearch(solver_for(lesson.puzzle).logic(), Budget())
        step = search.plain(lesson.board) or search.nested(lesson.board)
        assert step.depth == depth
        assert not step.applied(lesson.board).disagreement(solver_for(lesson.puzzle).solve().solution)


def test_a_false_solution_cannot_make_a_false_step():
    solution = solver_for(PLAIN.puzzle).solve().solution
    lies = Board(solution.grid, solution.empty, solution.filled)
    step = next_step(solver_for(PLAIN.puzzle).logic(), PLAIN.board, Budget(), solution=lies)
    assert not step or not step.applied(PLAIN.board).disagreement(solution)


def test_the_explainer_gets_at_least_as_far_as_grading_does():
    puzzle = NESTED.puzzle
    for grade in GRADES:
        board = puzzle.start
        for step in walk(solver_for(puzzle).logic(), board, Budget(), grade=grade):
            board = step.applied(board)
        graded = advance(solver_for(puzzle).logic(), puzzle.start, Budget(), None, grade)
        assert not board.undecided & ~graded.undecided
        assert grade > DIRECT or board == graded


def test_an_unfinished_explanation_says_why():
    assert "more than one solution" in explain(solver_for(TWO_SOLUTIONS)).reason
    assert explain(solver_for(ONE_GIVEN), 0).reason == "Time ran out with 35 squares still open."
    wrong = explain(solver_for(ONE_GIVEN), board=Board(ONE_GIVEN.grid, squares(ONE_GIVEN.grid, "R1C1")))
    assert (wrong.finished, wrong.steps, wrong.reason) == (False, (), "These marks fit no solution.")


def test_progress_is_told_step_by_step_and_the_tally_adds_up():
    boards = []
    explanation = explain(solver_for(PLAIN.puzzle), on_step=lambda _, board: boards.append(board))
    assert boards[-1] == explanation.end
    assert len(boards) == sum(explanation.tally.values()) == len(explanation.to_json()["steps"])
