"""Solving by hand: taps, strokes, and filling a line whose total is met."""

from fleetfinder.stored.progress import Progress
from fleetfinder.web.desk import Desk, cell_of
from fleetfinder.web.puzzles.looks import LOOKS
from fleetfinder.web.view import Event
from gameboard import Cell, InputError
from gameboard.errors import quoted, whole_number

_STROKE = "stroke"


def _marked(progress: Progress, cell: Cell, mark: object) -> Progress:
    look, square = LOOKS[progress.puzzle.kind], progress.puzzle.grid.bit(cell)
    if mark not in look.cycle:
        raise InputError(f"{quoted(mark)} is not a mark.")
    board = progress.board.clearing(square)
    return progress.showing(board.adding(square * (mark == look.filled), square * (mark == look.empty)))


def tap(desk: Desk[Progress], event: Event) -> None:
    """Taps in a row on one square are one edit."""
    cell = desk.selected = cell_of(event)
    desk.edit(_marked(desk.document, cell, event.value), cell)


def drag(desk: Desk[Progress], event: Event) -> None:
    """A stroke is one edit with the tap that began it."""
    desk.rename_run(desk.selected, _STROKE)
    cell = desk.selected = cell_of(event)
    desk.edit(_marked(desk.document, cell, event.value), _STROKE)


def fill_line(desk: Desk[Progress], event: Event) -> None:
    lines = desk.grid.lines
    _fill(desk, [whole_number(event.value, "A line's number", 0, len(lines) - 1)])


def fill_lines_of_square(desk: Desk[Progress], event: Event) -> None:
    cell = cell_of(event)
    _fill(desk, [cell.row, desk.grid.rows + cell.column])


def _fill(desk: Desk[Progress], numbers: list[int]) -> None:
    puzzle, board = desk.document.puzzle, desk.document.board
    for line in (desk.grid.lines[number] for number in numbers):
        if LOOKS[puzzle.kind].totals(puzzle).get(line) == (board.filled & line.squares).bit_count():
            board = board.adding(empty=line.squares & board.undecided)
    desk.edit(desk.document.showing(board))


def start_again(desk: Desk[Progress], _event: Event) -> None:
    desk.edit(desk.document.showing(desk.document.puzzle.start))
    desk.recall()
