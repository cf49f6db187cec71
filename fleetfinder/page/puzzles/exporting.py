"""Taking the open puzzle elsewhere: as text, as a drawing, or on paper."""

from functools import partial
from typing import cast

from fleetfinder.page.actions import view_at
from fleetfinder.page.forms import Answers
from fleetfinder.page.puzzles.coaching.verdict import SECONDS
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.printing import paper_fields, read_paper
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.view import Action, Button, Form, Notice, Section, View
from fleetfinder.printing import Paper, write_pdf
from fleetfinder.printing.entry import Entry, entry_for
from fleetfinder.svg.board import Pointers
from fleetfinder.svg.puzzles import puzzle_file
from gameboard import Board, InputError, Squares
from gameboard.words import capitalised
from solitaire.formats import Format, write_puzzle
from solitaire.puzzle import Puzzle

_EXPORTS: dict[str, Format] = {"As a puzz.link address": "puzzlink", "As text": "text"}


def drawer(state: PuzzleState) -> list[Section]:
    drawing = Section(buttons=[Button("Save what the board shows as SVG", Action("export-drawing"))])
    return [drawing, *(_written(state.document.puzzle, heading, form) for heading, form in _EXPORTS.items())]


def _written(puzzle: Puzzle, heading: str, form: Format) -> Section:
    try:
        return Section(heading, quote=write_puzzle(puzzle, form))
    except InputError as error:
        return Section(heading, str(error))


def save_drawing(state: PuzzleState) -> None:
    """The board as it is on show, be that a step or the answer. A message about it is the caption."""
    view = view_at(state, state.cursor) if state.cursor else state.spec.view(state)
    puzzle, look = cast(Puzzle, view.subject), LOOKS[state.spec.name]
    shown = dict(zip(puzzle.grid.cells(), view.squares, strict=True))
    filled, empty = (
        puzzle.grid.squares(cell for cell, square in shown.items() if square.mark == mark)
        for mark in (look.filled, look.empty)
    )
    board = Board(puzzle.grid, filled, empty | puzzle.start.empty)
    pointers = Pointers(
        _styled(view, puzzle, "changed", "wrong", "shape"),
        _styled(view, puzzle, "evidence", "look", "shaded"),
        _styled(view, puzzle, "supposed"),
        {cell: square.text for cell, square in shown.items() if square.text},
    )
    notice = view.notice if view.viewing or pointers.solid or pointers.dotted else None
    caption = [notice.title, notice.text] if notice else [state.document.title]
    drawing = puzzle_file(puzzle, board, pointers, caption)
    state.hand_over(f"{state.spec.name}.svg", "image/svg+xml", drawing.encode())


def _styled(view: View, puzzle: Puzzle, *styles: str) -> Squares:
    squares = zip(puzzle.grid.cells(), view.squares, strict=True)
    return puzzle.grid.squares(cell for cell, square in squares if set(square.style.split()) & set(styles))


def print_form(_state: PuzzleState) -> list[Section]:
    form = Form(Action("print-this"), paper_fields(), "Make the PDF", keeps_draft=True)
    return [Section(text="It is printed without your marks. The answer has a page of its own.", form=form)]


def print_this(state: PuzzleState, answers: Answers) -> None:
    def hand_over(made: tuple[Entry, bytes]) -> None:
        entry, pdf = made
        state.hand_over(f"{state.spec.name}.pdf", "application/pdf", pdf)
        caveat = entry.caveat and capitalised(f"its answer is {entry.caveat}.")
        state.notice = Notice("The PDF is in your downloads", caveat, tone="bad" if caveat else "good")

    state.work(
        "Solving and grading it…", partial(_printed, state.document.puzzle, *read_paper(answers)), hand_over
    )


def _printed(puzzle: Puzzle, paper: Paper, title: str) -> tuple[Entry, bytes]:
    entry = entry_for(puzzle, SECONDS)
    return entry, write_pdf([entry], 1, paper, title)
