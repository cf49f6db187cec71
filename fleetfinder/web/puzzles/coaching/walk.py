"""Looking inside a step: each link of a what-if or an argument by cases, or each shape it compared."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from fleetfinder.web.puzzles.coaching.steps import HINT_SECONDS, THINKING, told_at
from fleetfinder.web.puzzles.state import PuzzleState, Taken, solver_of
from fleetfinder.web.view import Action, Button, Notice
from gameboard import Board, InputError
from gameboard.errors import whole_number
from solitaire.reasoning import coach
from solitaire.reasoning.solver import Solver
from solitaire.reasoning.step import Step

_CHANGED = "The board has changed since that step."


class _Frame(NamedTuple):
    """One link of a chain, the board after it, and what it is part of."""

    link: Step
    board: Board
    heading: str


def walk_chain(state: PuzzleState, at: int) -> None:
    def show(taken: Taken) -> None:
        frames = list(_frames(taken.before, taken.step))
        link, board, heading = frames[whole_number(at, "The link of the chain", 0, len(frames) - 1)]
        state.notice = Notice(
            f"{heading}: {link.technique} ({at + 1}/{len(frames)})",
            link.reason,
            _paging("chain", at, len(frames)),
            "plain" if link.decided else "bad",
            {"evidence": link.evidence, "changed": link.decided}
            if link.decided
            else {"wrong": link.evidence},
            link.lines,
            supposed=board,
            beneath=taken.before,
        )

    _with_step(state, show)


def show_shape(state: PuzzleState, at: int) -> None:
    def show(taken: Taken) -> None:
        before, step = taken
        shape = step.shapes[whole_number(at, "The shape's number", 0, len(step.shapes) - 1)]
        state.notice = Notice(
            f"Way {at + 1} of {len(step.shapes):,}",
            step.reason,
            _paging("shape", at, len(step.shapes)),
            outlines={"shape": shape},
            lines=step.lines,
            supposed=before,
            beneath=before,
        )

    _with_step(state, show)


def _paging(action: str, at: int, count: int) -> list[Button]:
    back = Button("Back", Action(action, {"at": at - 1}) if at else Action("tell"))
    if at + 1 == count:
        return [Button("Done", Action("tell"), "main"), back]
    return [Button("Next", Action(action, {"at": at + 1}), "main"), back, Button("Done", Action("tell"))]


def _frames(before: Board, step: Step, is_inner: bool = False) -> Iterator[_Frame]:
    """Each case starts afresh from the board before the step."""
    for number, case in enumerate(step.by_case, 1):
        name = f"case {number} of {len(step.cases)}" if step.cases else "what-if"
        heading, board = f"Inner {name}" if is_inner else name.capitalize(), before
        for link in case:
            yield from _frames(board, link, is_inner=True)
            board = link.applied(board)
            yield _Frame(link, board, heading)


def _with_step(state: PuzzleState, show: Callable[[Taken], None]) -> None:
    """Give `show` the step that led to the present board. After a reload it is found again."""
    solver, after, note = solver_of(state), state.document.board, told_at(state, state.history.at)
    if not note:
        raise InputError(_CHANGED)
    if taken := state.memory.steps.get(after):
        show(taken)
        return

    def remember(found: Taken) -> None:
        state.memory.steps[after] = found
        show(found)

    before = state.document_at(state.history.at - 1).board
    state.work(THINKING, lambda: _found_again(solver, before, after, len(note.steps)), remember)


def _found_again(solver: Solver[Any], board: Board, after: Board, count: int) -> Taken:
    if count > 1:
        steps = coach.steps_to_next_filled(solver, board, HINT_SECONDS)
    else:
        steps = [step] if (step := coach.hint(solver, board, HINT_SECONDS).step) else []
    for step in steps:
        if step.applied(board) == after:
            return Taken(board, step)
        board = step.applied(board)
    raise InputError("That step was not found again. Press Undo, then Explain, for a fresh one.")
