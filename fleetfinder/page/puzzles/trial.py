"""Try it: marks that are only supposed, until the player keeps or discards them all."""

from dataclasses import replace

from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState, edit
from fleetfinder.page.view import Notice
from gameboard import Board
from gameboard.words import joined


def begin(state: PuzzleState) -> None:
    if not state.document.trial:
        edit(state, replace(state.document, trial=Board(state.grid)))


def keep(state: PuzzleState) -> None:
    edit(state, replace(state.document, trial=None).showing(state.document.tried))


def discard(state: PuzzleState) -> None:
    """A trial that failed is worth most for how it began, so say that."""
    first = _first_supposed(state)
    edit(state, replace(state.document, trial=None))
    if first:
        look, grid = LOOKS[state.spec.name], state.grid
        marks = ((first.filled, look.filled), (first.empty, look.empty))
        supposed = [f"{word} at {joined(grid.cells(squares), most=3)}" for squares, word in marks if squares]
        outlines = {"look": first.filled | first.empty}
        state.notice = Notice("Discarded", f"You began by supposing {joined(supposed)}.", outlines=outlines)


def _first_supposed(state: PuzzleState) -> Board | None:
    first = None
    for at in range(state.history.at, -1, -1):
        trial = state.document_at(at).trial
        if not trial or not trial.filled | trial.empty:
            return first
        first = trial
    return None  # The history does not reach back to its start.
