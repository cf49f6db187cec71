"""Solving by hand: taps, strokes, filling a line whose total is met, and trying something out."""

from dataclasses import replace

from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState, edit, tell_losses
from fleetfinder.page.view import Notice
from fleetfinder.stored.progress import Progress
from gameboard import Board, Cell, InputError
from gameboard.errors import quoted, whole_number
from gameboard.words import joined

_STROKE = "stroke"


def _marked(progress: Progress, cell: Cell, mark: object) -> Progress:
    look, square = LOOKS[progress.puzzle.kind], progress.puzzle.grid.bit(cell)
    if mark not in look.cycle:
        raise InputError(f"{quoted(mark)} is not a mark.")
    if progress.stage == "fleet":  # A setter draws under the givens too.
        return replace(progress, marks=progress.marks.clearing(square).adding(square * (mark == look.filled)))
    board = progress.tried.clearing(square)
    return progress.showing(board.adding(square * (mark == look.filled), square * (mark == look.empty)))


def tap(state: PuzzleState, cell: Cell, mark: str) -> None:
    """Taps in a row on one square are one edit."""
    state.selected = cell
    edit(state, _marked(state.document, cell, mark), cell)


def drag(state: PuzzleState, cell: Cell, mark: str) -> None:
    """A stroke is one edit with the tap that began it."""
    state.rename_group(state.selected, _STROKE)
    state.selected = cell
    edit(state, _marked(state.document, cell, mark), _STROKE)


def fill_line(state: PuzzleState, line: int) -> None:
    lines = state.grid.lines
    _fill(state, [whole_number(line, "A line's number", 0, len(lines) - 1)])


def fill_lines_of_square(state: PuzzleState, cell: Cell) -> None:
    _fill(state, [cell.row, state.grid.rows + cell.column])


def _fill(state: PuzzleState, numbers: list[int]) -> None:
    puzzle, board = state.document.puzzle, state.document.tried
    for line in (state.grid.lines[number] for number in numbers):
        if LOOKS[puzzle.kind].totals(puzzle).get(line) == (board.filled & line.squares).bit_count():
            board = board.adding(empty=line.squares & board.undecided)
    edit(state, state.document.showing(board))


def start_again(state: PuzzleState) -> None:
    before = state.document
    edit(state, replace(before, marks=Board(state.grid), trial=None))
    tell_losses(state, before, "Started again")
    state.show_board()


def begin_trial(state: PuzzleState) -> None:
    """From now on marks are only supposed, until the player keeps or discards them all."""
    if not state.document.trial:
        edit(state, replace(state.document, trial=Board(state.grid)))


def keep_trial(state: PuzzleState) -> None:
    edit(state, replace(state.document, trial=None).showing(state.document.tried))


def discard_trial(state: PuzzleState) -> None:
    """A trial that failed is worth most for how it began, so say that."""
    before, first = state.document, _first_supposed(state)
    edit(state, replace(before, trial=None))
    tell_losses(state, before, "Discarded")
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
