"""Explained steps: taking them, telling them, and looking back at them.

The log of steps is the page's own history. An edit that steps made has their sentences as its note.
A view names a step by how many moments `ago` it was, since a reload may drop the oldest moments.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from fleetfinder.page.actions import paging
from fleetfinder.page.puzzles.coaching.looking import illustrated, looking, remember
from fleetfinder.page.puzzles.state import Help, PuzzleState, Taken, Told, edit
from fleetfinder.page.view import Action, Button, Notice, Section, View, look_at
from fleetfinder.stored.progress import Progress
from gameboard import InputError
from gameboard.words import capitalised, counted
from solitaire.reasoning.step import Step

HINT_SECONDS = 15
THINKING = f"Looking for the next step, for up to {HINT_SECONDS} seconds…"
NEXT_STEP = Action("step")
_TELL = Action("tell")


def take(state: PuzzleState, steps: Sequence[Step]) -> None:
    """Make these steps as one edit, and tell the last."""
    board = before = state.document.board
    for step in steps:
        before, board = board, step.applied(board)
    last = steps[-1]
    note = Help(
        tuple(Told(capitalised(step.technique), step.reason) for step in steps),
        tuple(state.grid.cells(last.spoken_of(state.grid))),
        tuple(map(state.grid.lines.index, last.lines)),
        bool(last.chain),
        len(last.telling.ways),
    )
    edit(state, state.document.showing(board), note=note)
    remember(state, step_key(state.document), Taken(before, last))
    tell(state)


def step_key(after: Progress) -> Hashable:
    """What the step that led to this board is remembered by."""
    return "step", after.puzzle, after.board


def told_at(state: PuzzleState, at: int) -> Help | None:
    """The note on the edit that led to this moment, if steps made it."""
    note = state.note_at(at, Help)
    return note if note and note.steps and at else None


def step_ago(state: PuzzleState, ago: int) -> tuple[Progress, Progress, Help]:
    """The puzzle before and after that edit, and its note. For one that was undone, `ago` is negative."""
    at = state.history.at - ago
    if not (note := told_at(state, at)):
        raise InputError("That step is no longer in the history.")
    return state.document_at(at - 1), state.document_at(at), note


def going_to(ago: int) -> Action:
    """The step that made the present board is told there. Any other is a view."""
    return look_at("step", ago=ago) if ago else _TELL


def tell(state: PuzzleState) -> None:
    """Explain the edit that led to the present board, if steps made it."""
    if told_at(state, state.history.at):
        state.notice = _telling(state, 0, NEXT_STEP)
    else:
        onward = Button("Next step", NEXT_STEP, "main")
        state.notice = Notice("Your board again", "The next step starts from your own marks.", [onward])


def step_view(state: PuzzleState, ago: int) -> View:
    """The board as it stood after a step. Past the last step comes the player's own."""
    _, after, _ = step_ago(state, ago)
    later = _neighbour(state, ago, 1)
    onward = going_to(later) if later is not None else _TELL if ago else NEXT_STEP
    viewing = "An undone step" if ago < 0 else "An earlier step" if ago else "The last step"
    view = looking(state, viewing, after, _telling(state, ago, onward))
    return replace(view, keys={**paging(_back(state, ago), onward), "n": onward})


def _neighbour(state: PuzzleState, ago: int, direction: int) -> int | None:
    """How long ago the next step was, or with a `direction` of -1 the one before."""
    now, end = state.history.at, len(state.history.moments) if direction > 0 else 0
    others = range(now - ago + direction, end, direction)
    return next((now - at for at in others if told_at(state, at)), None)


def _back(state: PuzzleState, ago: int) -> Action | None:
    earlier = _neighbour(state, ago, -1)
    return None if earlier is None else going_to(earlier)


def _telling(state: PuzzleState, ago: int, onward: Action) -> Notice:
    before, after, note = step_ago(state, ago)
    *earlier, (technique, reason) = note.steps
    if earlier:
        reason = f"More → Steps so far has the {counted(len(earlier), 'step')} before this one. {reason}"
    choices = [Button("Next step", onward, "main"), Button("Back", _back(state, ago), say="Previous step")]
    if note.has_chain:
        choices.append(Button("Walk through it", look_at("walk", ago=ago, at=0)))
    if note.ways > 1:
        choices.append(one_by_one(note.ways, look_at("way", ago=ago, at=0)))
    grid = after.puzzle.grid
    lines = [line for number, line in enumerate(grid.lines) if number in note.lines]
    evidence = grid.squares(cell for cell in note.evidence if cell in grid)
    outlines = {"evidence": evidence, "changed": before.board.undecided & ~after.board.undecided}
    told = illustrated(Notice(technique, reason, choices, outlines=outlines, lines=lines), before.board)
    return (
        replace(told, counted_on=None) if earlier else told
    )  # The board before the last of several is not kept.


def one_by_one(count: int, action: Action) -> Button:
    """The way to the shapes, places or pairs that a step compares."""
    return Button("Show each", action, say=f"Show each of the {count}")


def log(state: PuzzleState) -> list[Section]:
    """Every step that was told, undone ones included, with the way to look at each."""
    sections: list[Section] = []
    for at in range(len(state.history.moments)):
        steps = note.steps if (note := told_at(state, at)) else ()
        for place, (technique, reason) in enumerate(steps, 1):
            number = len(sections) + 1
            show = Button("Show", look_at("step", ago=state.history.at - at), say=f"Show step {number}")
            sections.append(Section(f"{number}. {technique}", reason, buttons=[show] * (place == len(steps))))
    return sections or [Section(text="The steps that are explained to you will be listed here.")]
