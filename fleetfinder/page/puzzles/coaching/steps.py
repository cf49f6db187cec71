"""Explained steps: taking them, telling them, and going back and forth among them.

The log of steps is the page's own history. An edit that steps made has their sentences as its note.
"""

from collections.abc import Sequence

from fleetfinder.page.puzzles.state import Help, PuzzleState, Taken, Told, edit
from fleetfinder.page.view import Action, Button, Notice, Section
from gameboard import InputError
from gameboard.words import capitalised, counted
from solitaire.reasoning.step import Step

HINT_SECONDS = 15
THINKING = f"Looking for the next step, for up to {HINT_SECONDS} seconds…"
NEXT_STEP = Action("step")
_KEPT = 200


def take(state: PuzzleState, steps: Sequence[Step]) -> None:
    """Make these steps as one edit, and tell the last."""
    board = before = state.document.board
    for step in steps:
        before, board = board, step.applied(board)
    last = steps[-1]
    note = Help(
        tuple(Told(capitalised(step.technique), step.reason) for step in steps),
        tuple(state.grid.cells(last.evidence)),
        tuple(map(state.grid.lines.index, last.lines)),
        bool(last.chain),
        0 if last.cases else len(last.shapes),
    )
    edit(state, state.document.showing(board), note=note)
    remembered = state.memory.steps
    remembered[board] = Taken(before, last)
    if len(remembered) > _KEPT:
        del remembered[next(iter(remembered))]
    tell(state)


def told_at(state: PuzzleState, at: int) -> Help | None:
    """The note on the edit that led to this moment, if steps made it."""
    note = state.note_at(at, Help)
    return note if note and note.steps and at else None


def tell(state: PuzzleState) -> None:
    """Explain the edit that led to the present board, if steps made it."""
    at, onward = state.history.at, Button("Next step", NEXT_STEP, "main")
    if not (note := told_at(state, at)):
        state.notice = Notice("The steps start here", choices=[onward])
        return
    *earlier, (technique, reason) = note.steps
    if earlier:
        reason += f" More → Steps so far has the {counted(len(earlier), 'step')} before it."
    choices = [onward, Button("Back", Action("step-back"), say="Previous step")]
    if note.has_chain:
        choices.append(Button("Walk through it", Action("chain", {"at": 0})))
    if note.ways > 1:
        choices.append(Button(f"Show the {note.ways:,} ways", Action("shape", {"at": 0})))
    changed = state.document_at(at - 1).board.undecided & ~state.document.board.undecided
    lines = [line for number, line in enumerate(state.grid.lines) if number in note.lines]
    evidence = state.grid.squares(cell for cell in note.evidence if cell in state.grid)
    outlines = {"evidence": evidence, "changed": changed}
    state.notice = Notice(technique, reason, choices, outlines=outlines, lines=lines)


def step_back(state: PuzzleState) -> None:
    """Only a step is taken back, never a mark of the player's."""
    if told_at(state, state.history.at):
        state.go_to(state.history.at - 1)
    tell(state)


def show_step(state: PuzzleState, at: int) -> None:
    if not told_at(state, at):
        raise InputError("That step is no longer in the history.")
    state.go_to(at)
    tell(state)


def log(state: PuzzleState) -> list[Section]:
    """Every step that was told, undone ones included, with the way back to each."""
    sections: list[Section] = []
    for at in range(len(state.history.moments)):
        steps = note.steps if (note := told_at(state, at)) else ()
        for place, (technique, reason) in enumerate(steps, 1):
            number = len(sections) + 1
            show = Button("Show", Action("show-step", {"at": at}), say=f"Show step {number}")
            sections.append(Section(f"{number}. {technique}", [show] if place == len(steps) else [], reason))
    return sections or [Section("", [], "The steps that are explained to you will be listed here.")]
