"""Explained steps: taking one, walking the log of them, and walking through a what-if or a list of shapes.

The log is the desk's own history. An edit that steps made has their sentences as its cause.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fleetfinder.stored.progress import Progress
from fleetfinder.web.desk import Desk
from fleetfinder.web.view import Action, Button, Event, Notice
from gameboard import Board, InputError
from gameboard.errors import whole_number
from gameboard.words import capitalised, counted
from solitaire.kinds import solver_for
from solitaire.reasoning import coach
from solitaire.reasoning.step import Step

HINT_SECONDS = 15
THINKING = f"Looking for the next step, for up to {HINT_SECONDS} seconds…"
NEXT_STEP = Action("step", wait=THINKING)
_TOLD = "steps:"
_KEPT = 200


class Taken(NamedTuple):
    before: Board
    step: Step


class _Frame(NamedTuple):
    """One link of a what-if, the board after it, and how deep it lies."""

    step: Step
    board: Board
    depth: int


def take(desk: Desk[Progress], steps: Sequence[Step]) -> None:
    """Make these steps as one edit, and tell the last."""
    board = before = desk.document.board
    for step in steps:
        before, board = board, step.applied(board)
    sentences = "\n".join(f"{capitalised(step.technique)}: {step.reason}" for step in steps)
    desk.edit(desk.document.showing(board), cause=_TOLD + sentences)
    memory = _memory(desk)
    memory[desk.history.link] = Taken(before, steps[-1])
    if len(memory) > _KEPT:
        del memory[next(iter(memory))]
    tell(desk)


def log(desk: Desk[Progress]) -> dict[int, list[str]]:
    """The sentences told of this puzzle, by their place in the history. Undone ones are included."""
    told = {}
    for at in desk.span(lambda progress: progress.puzzle == desk.document.puzzle):
        if (cause := desk.history.entries[at].cause).startswith(_TOLD):
            told[at] = cause.removeprefix(_TOLD).splitlines()
    return told


def is_told(desk: Desk[Progress], at: int) -> bool:
    return 0 < at < len(desk.history.entries) and desk.history.entries[at].cause.startswith(_TOLD)


def tell(desk: Desk[Progress], _event: Event | None = None) -> None:
    """Explain the edit that led to the present board, if steps made it."""
    at = desk.history.at
    if not is_told(desk, at):
        desk.notice = Notice("The steps start here", choices=[Button("Next step", NEXT_STEP, "main")])
        return
    sentences = desk.history.entries[at].cause.removeprefix(_TOLD).splitlines() or [""]
    technique, _, reason = sentences[-1].partition(": ")
    if len(sentences) > 1:
        reason += f" The log has the {counted(len(sentences) - 1, 'step')} before this one."
    changed = desk.opened(desk.history.entries[at - 1].link).board.undecided & ~desk.document.board.undecided
    choices = [
        Button("Next step", NEXT_STEP, "main"),
        Button("Back", Action("step-back"), say="Previous step"),
    ]
    step = (taken := _taken(desk)) and taken.step
    if step and step.chain:
        choices.append(Button("Walk through it", Action("chain", 0)))
    if step and len(step.shapes) > 1:
        choices.append(Button(f"Show the {len(step.shapes):,} ways", Action("shape", 0)))
    outlines = {"evidence": step.evidence if step else 0, "changed": changed}
    desk.notice = Notice(technique, reason, choices, outlines=outlines, lines=step.lines if step else ())


def step_back(desk: Desk[Progress], _event: Event) -> None:
    desk.go_to(desk.history.at - 1)
    tell(desk)


def walk_chain(desk: Desk[Progress], event: Event) -> None:
    before, step = _required(desk)
    frames = list(_frames(before, step.chain, 0))
    at = whole_number(event.value, "The link of the chain", 0, len(frames) - 1)
    link, board, depth = frames[at]
    heading = "Inner what-if" if depth else "What-if"
    desk.notice = Notice(
        f"{heading}, {at + 1} of {len(frames)}: {link.technique}",
        link.reason,
        _paging("chain", at, len(frames)),
        "plain" if link.decided else "bad",
        {"evidence": link.evidence, "changed": link.decided} if link.decided else {"wrong": link.evidence},
        link.lines,
        supposed=board,
        beneath=before,
    )


def show_shape(desk: Desk[Progress], event: Event) -> None:
    before, step = _required(desk)
    at = whole_number(event.value, "The shape's number", 0, len(step.shapes) - 1)
    desk.notice = Notice(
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
        Button("Next", Action(action, at + 1), "main")
        if at + 1 < count
        else Button("Done", Action("tell"), "main")
    )
    back = Button("Back", Action(action, at - 1) if at else Action("tell"))
    return [onward, back, *([Button("Close", Action("tell"))] if at + 1 < count else [])]


def _frames(board: Board, chain: Sequence[Step], depth: int) -> Iterator[_Frame]:
    for link in chain:
        yield from _frames(board, link.chain, depth + 1)
        board = link.applied(board)
        yield _Frame(link, board, depth)


def _memory(desk: Desk[Progress]) -> dict[str, Taken]:
    memory = desk.scratch.setdefault("steps", {})
    assert isinstance(memory, dict)
    return memory


def _taken(desk: Desk[Progress]) -> Taken | None:
    """The step that led to the present board. After a reload it is found again."""
    if desk.history.link not in _memory(desk) and is_told(desk, desk.history.at):
        before = desk.opened(desk.history.entries[desk.history.at - 1].link).board
        step = (
            coach.hint(solver_for(desk.document.puzzle), before, HINT_SECONDS).step
            if before.grid == desk.grid
            else None
        )
        if step and step.applied(before) == desk.document.board:
            _memory(desk)[desk.history.link] = Taken(before, step)
    return _memory(desk).get(desk.history.link)


def _required(desk: Desk[Progress]) -> Taken:
    if taken := _taken(desk):
        return taken
    raise InputError("The board has changed since that step.")
