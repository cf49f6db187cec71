"""Solve: the whole answer, as a view. It becomes the player's marks only if they copy it."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from fleetfinder.page.puzzles.coaching.looking import looking, recalled, remember, waiting
from fleetfinder.page.puzzles.coaching.verdict import FIND_TYPO, SECONDS, SOLVING, verdict
from fleetfinder.page.puzzles.state import PuzzleState, edit, solver_of, tell_losses, was_answer_shown
from fleetfinder.page.view import Action, Button, Notice, View
from gameboard import Board, InputError
from solitaire.answer import Answer
from solitaire.reasoning.explanation import answer_with_marks
from solitaire.reasoning.solver import Solver

SHOW_ANSWER = Button("Show the answer", Action("answer"))


class _Solved(NamedTuple):
    answer: Answer
    solution: Board | None
    """Of several, one that agrees with the player's marks if there is one."""


def solve(state: PuzzleState) -> None:
    """It asks first, since an answer cannot be unseen."""
    puzzle, board = solver_of(state).puzzle, state.document.board
    if puzzle.is_solution(board) or was_answer_shown(state):
        show_answer(state)
    else:
        choices = [Button("Not yet", Action("dismiss"), "main"), SHOW_ANSWER]
        text = "It cannot be unseen." if board == puzzle.start else "Your marks stay as they are."
        state.notice = Notice("Show the whole answer?", text, choices)


def show_answer(state: PuzzleState) -> None:
    solver, board = solver_of(state), state.document.board

    def show(solved: _Solved) -> None:
        if solved.answer.status == "none":
            verdict(state)
        elif not solved.solution:
            state.notice = Notice("Out of time", solved.answer.reason)
        else:
            remember(state, _key(state), solved)
            state.settings.answer_shown |= not solver.puzzle.is_solution(board)
            state.notice = None
            state.look_at("answer")

    state.work(SOLVING, partial(_solved, solver, board), show)


def answer_view(state: PuzzleState) -> View:
    solver, board = solver_of(state), state.document.board
    if not (solved := recalled(state, _key(state), partial(_solved, solver, board))):
        return waiting(state, "The answer", state.document)
    answer, solution = solved
    if not (solution and answer.solution):
        raise InputError(answer.reason)
    if answer.other:
        differences = solution.disagreement(answer.other) or solution.disagreement(answer.solution)
        text = "Another solution differs on the shaded squares."
        notice = Notice("One of several solutions", text, [FIND_TYPO], outlines={"look": differences})
    elif answer.status == "unique":
        notice = Notice("The only solution", "", [Button("Copy to my board", Action("copy-answer"))], "good")
    else:
        notice = Notice("A solution", "It is not proved to be the only one: time ran out.")
    viewing = "The answer" if answer.status == "unique" else "A solution"
    return looking(state, viewing, state.document.showing(solution), notice)


def copy_answer(state: PuzzleState) -> None:
    solver = solver_of(state)

    def copy(answer: Answer) -> None:
        if answer.status != "unique" or not answer.solution:
            raise InputError("Only a puzzle's one solution can be copied.")
        state.settings.answer_shown |= not solver.puzzle.is_solution(state.document.board)
        before = state.document
        edit(state, before.showing(answer.solution))
        tell_losses(state, before, "The answer is on your board")

    state.work(SOLVING, partial(solver.answer, SECONDS), copy)


def _key(state: PuzzleState) -> Hashable:
    return "answer", state.document.puzzle, state.document.board


def _solved(solver: Solver[Any], board: Board) -> _Solved:
    answer = solver.answer(SECONDS)
    agreeing = answer_with_marks(solver, board, SECONDS).solution if answer.status == "multiple" else None
    return _Solved(answer, agreeing or answer.solution)
