"""The player's own marks in a draft: which squares were printed, and what an unclear mark means."""

from dataclasses import replace

from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState, edit
from fleetfinder.page.view import Action, Button
from gameboard import Board, Cell, Squares
from solitaire.bimaru.editing import with_givens
from solitaire.bimaru.kind import BIMARU

SORTING = "printed"
"""In place of the chosen piece: a tap makes a mark a clue, or a clue a mark."""


def board_of(state: PuzzleState) -> Board:
    """Marks show in a draft, to be compared with its picture. Those made in play would hide the clues."""
    progress = state.document
    if progress.board == progress.puzzle.start:
        return progress.board
    was_played = state.span(lambda each: each.stage != "play").start > 0
    return progress.puzzle.start if was_played else progress.board


def squares(state: PuzzleState) -> Squares:
    return state.document.puzzle.start.undecided & ~board_of(state).undecided


def is_sorting(state: PuzzleState) -> bool:
    return state.settings.piece == SORTING and state.document.stage == "clues"


def begin_sorting(state: PuzzleState, afresh: bool = False) -> None:
    """`afresh` first makes every clue a mark, for a picture in which the two look alike."""
    if afresh:
        _set_printed(state, 0)
    state.settings.piece, state.notice, state.selected = SORTING, None, None


def switch(state: PuzzleState, cell: Cell) -> None:
    printed = state.grid.everything & ~state.document.puzzle.start.undecided
    _set_printed(state, printed ^ state.grid.bit(cell))


def take_all_as_printed(state: PuzzleState) -> None:
    _set_printed(state, state.grid.everything)


def _set_printed(state: PuzzleState, printed: Squares) -> None:
    """Of the squares that hold anything, these become the clues, and the others the player's marks."""
    progress, grid = state.document, state.grid
    puzzle, board = BIMARU.own(progress.puzzle), progress.board
    pictured = _pictured(state)
    signs = {}
    for cell in grid.cells(board.filled | board.empty):
        square, shape = grid.bit(cell), pictured.get(cell, "?")
        as_clue = "~" if board.empty & square else "#" if shape in "?~" else shape
        signs[cell] = puzzle.pieces.get(square, as_clue) if printed & square else "?"
    edit(state, replace(progress, puzzle=with_givens(puzzle, signs)).showing(board))


def _pictured(state: PuzzleState) -> dict[Cell, str]:
    """Nothing, if Undo has gone back to a draft of another size."""
    signs, grid = state.settings.signs, state.grid
    fits = [len(row) for row in signs] == [grid.columns] * grid.rows
    return {cell: signs[cell.row][cell.column] for cell in grid.cells()} if fits else {}


def choices(state: PuzzleState, cell: Cell) -> list[Button]:
    """What one of the player's marks may be instead. There are none for any other square."""
    if not squares(state) & state.grid.bit(cell):
        return []
    names = LOOKS[state.spec.name].cycle
    return [Button(name.capitalize() or "Blank", Action("own-mark", {"mark": name}, cell)) for name in names]
