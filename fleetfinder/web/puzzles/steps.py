"""Explained steps: taking one, walking the log of them, and walking through a what-if or a list of shapes.

The log is the page's own history. An edit that steps made has their sentences as its note.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fleetfinder.web.puzzles.state import Help, PuzzleState, Taken, Told
from fleetfinder.web.view import Action, Button, Notice
from gameboard import Board, InputError
from gameboard.errors import whole_number
from gameboard.words import capitalised, counted
from solitaire.kinds import solver_for
from solitaire.reasoning import coach
from solitaire.reasoning.step import Step

HINT_SECONDS = 15
THINKING = f"Looking for the next step, for up to {HINT_SECONDS} seconds…"
NEXT_STEP = Action("step", wait=THINKING)
_KEPT = 200


class _Frame(NamedTuple):
    """One link of a what-if, the board after it, and how deep it lies."""

    step: Step
    board: Board
    depth: int


def take(state: PuzzleState, steps: Sequence[Step]) -> None:
    """Make these steps as one edit, and tell the last."""
    board = before = state.document.board
    for step in steps:
        before, board = board, step.applied(board)
    told = tuple(Told(capitalised(step.technique), step.reason) for step in steps)
    state.edit(state.document.showing(board), note=Help(told))
    memory = state.memory.steps
    memory[state.history.present.document] = Taken(before, steps[-1])
    if len(memory) > _KEPT:
        del memory[next(iter(memory))]
    tell(state)


def log(state: PuzzleState) -> dict[int, tuple[Told, ...]]:
    """The steps told of this puzzle, by their place in the history. Undone ones are included."""
    places = state.span(lambda progress: progress.puzzle == state.document.puzzle)
    return {at: told for at in places if (told := _told(state, at))}


def _told(state: PuzzleState, at: int) -> tuple[Told, ...]:
    note = state.note_at(at, Help)
    return note.steps if note and at else ()


def is_told(state: PuzzleState, at: int) -> bool:
    return bool(_told(state, at))


def tell(state: PuzzleState) -> None:
    """Explain the edit that led to the present board, if steps made it."""
    at = state.history.at
    if not is_told(state, at):
        state.notice = Notice("The steps start here", choices=[Button("Next step", NEXT_STEP, "main")])
        return
    sentences = _told(state, at)
    technique, reason = sentences[-1]
    if len(sentences) > 1:
        reason += f" The log has the {counted(len(sentences) - 1, 'step')} before this one."
    changed = state.document_at(at - 1).board.undecided & ~state.document.board.undecided
    choices = [
        Button("Next step", NEXT_STEP, "main"),
        Button("Back", Action("step-back"), say="Previous step"),
    ]
    step = (taken := _taken(state)) and taken.step
    if step and step.chain:
        choices.append(Button("Walk through it", Action("chain", {"at": 0})))
    if step and len(step.shapes) > 1:
        choices.append(Button(f"Show the {len(step.shapes):,} ways", Action("shape", {"at": 0})))
    outlines = {"evidence": step.evidence if step else 0, "changed": changed}
    state.notice = Notice(technique, reason, choices, outlines=outlines, lines=step.lines if step else ())


def step_back(state: PuzzleState) -> None:
    state.go_to(state.history.at - 1)
    tell(state)


def walk_chain(state: PuzzleState, at: int) -> None:
    before, step = _required(state)
    frames = list(_frames(before, step.chain, 0))
    at = whole_number(at, "The link of the chain", 0, len(frames) - 1)
    link, board, depth = frames[at]
    heading = "Inner what-if" if depth else "What-if"
    state.notice = Notice(
        f"{heading}, {at + 1} of {len(frames)}: {link.technique}",
        link.reason,
        _paging("chain", at, len(frames)),
        "plain" if link.decided else "bad",
        {"evidence": link.evidence, "changed": link.decided} if link.decided else {"wrong": link.evidence},
        link.lines,
        supposed=board,
        beneath=before,
    )


def show_shape(state: PuzzleState, at: int) -> None:
    before, step = _required(state)
    at = whole_number(at, "The shape's number", 0, len(step.shapes) - 1)
    state.notice = Notice(
        f"Way {at + 1} of {len(step.shapes):,}",
        step.reason,
        _paging("shape", at, len(step.shapes)),
        outlines={"shape": step.shapes[at]},
        lines=step.lines,
        supposed=before,
        beneath=before,
    )


def _paging(action: str, at: int, count: int) -> list[Button]:
    onward = (
        Button("Next", Action(action, {"at": at + 1}), "main")
        if at + 1 < count
        else Button("Done", Action("tell"), "main")
    )
    back = Button("Back", Action(action, {"at": at - 1}) if at else Action("tell"))
    return [onward, back, *([Button("Close", Action("tell"))] if at + 1 < count else [])]


def _frames(board: Board, chain: Sequence[Step], depth: int) -> Iterator[_Frame]:
    for link in chain:
        yield from _frames(board, link.chain, depth + 1)
        board = link.applied(board)
        yield _Frame(link, board, depth)


def _taken(state: PuzzleState) -> Taken | None:
    """The step that led to the present board. After a reload it is found again."""
    if state.history.present.document not in state.memory.steps and is_told(state, state.history.at):
        before = state.document_at(state.history.at - 1).board
        step = (
            coach.hint(solver_for(state.document.puzzle), before, HINT_SECONDS).step
            if before.grid == state.grid
            else None
        )
        if step and step.applied(before) == state.document.board:
            state.memory.steps[state.history.present.document] = Taken(before, step)
    return state.memory.steps.get(state.history.present.document)


def _required(state: PuzzleState) -> Taken:
    if taken := _taken(state):
        return taken
    raise InputError("The board has changed since that step.")
