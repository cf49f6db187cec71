"""Solve: the whole answer on the board, and the way back from it."""

from typing import Any

from fleetfinder.page.puzzles.coaching.verdict import FIND_TYPO, SECONDS, SOLVING, verdict
from fleetfinder.page.puzzles.state import Help, PuzzleState, edit, solver_of, was_answer_shown
from fleetfinder.page.view import Action, Button, Notice
from gameboard import Board
from solitaire.answer import Answer
from solitaire.reasoning.explanation import answer_with_marks
from solitaire.reasoning.solver import Solver

SHOW_ANSWER = Button("Show the answer", Action("answer"))


def solve(state: PuzzleState) -> None:
    """Someone who has begun by hand is asked first, since an answer cannot be unseen."""
    puzzle, board = solver_of(state).puzzle, state.document.board
    if board == puzzle.start or puzzle.is_solution(board) or was_answer_shown(state):
        show_answer(state)
    else:
        choices = [Button("Not yet", Action("dismiss"), "main"), SHOW_ANSWER]
        state.notice = Notice("Show the whole answer?", "You can go back to your marks afterwards.", choices)


def show_answer(state: PuzzleState) -> None:
    solver, board = solver_of(state), state.document.board
    state.work(SOLVING, lambda: _solved(solver, board), lambda found: _show(state, *found))


def is_on_show(state: PuzzleState) -> bool:
    """Whether the last edit was the one that filled in the answer."""
    note = state.note_at(state.history.at, Help)
    return bool(note and note.answer)


def back_to_marks(state: PuzzleState) -> None:
    if is_on_show(state):
        state.go_to(state.history.at - 1)


def _solved(solver: Solver[Any], board: Board) -> tuple[Answer, Board | None]:
    """Of several solutions, one that agrees with the player's marks if there is one."""
    answer = solver.answer(SECONDS)
    agreeing = answer_with_marks(solver, board, SECONDS).solution if answer.status == "multiple" else None
    return answer, agreeing or answer.solution


def _show(state: PuzzleState, answer: Answer, solution: Board | None) -> None:
    if answer.status == "none":
        verdict(state)
        return
    if not (solution and answer.solution):
        state.notice = Notice("Out of time", answer.reason)
        return
    if not state.document.puzzle.is_solution(state.document.board):
        state.settings.answer_shown = True
        edit(state, state.document.showing(solution), note=Help(answer=True))
    back = [Button("Back to my marks", Action("back-to-marks"))] if is_on_show(state) else []
    if answer.other:
        differences = solution.disagreement(answer.other) or solution.disagreement(answer.solution)
        text = "Another solution differs on the shaded squares."
        state.notice = Notice(
            "One of several solutions", text, [*back, FIND_TYPO], outlines={"look": differences}
        )
    elif answer.status == "unique":
        state.notice = Notice("The answer", "It is the only one.", back, "good")
    else:
        state.notice = Notice("A solution", "It is not proved to be the only one: time ran out.", back)
