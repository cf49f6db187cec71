"""A Nurikabe on paper."""

from collections.abc import Sequence

from fleetfinder.printing.diagrams.frame import Frame, draw_grid, fitted
from fleetfinder.printing.pen import BOLD, Box, Pen
from gameboard import Board
from solitaire.nurikabe.puzzle import Nurikabe, clue_text


def draw_puzzle(pen: Pen, box: Box, puzzle: Nurikabe) -> Box:
    return draw_answer(pen, box, puzzle, puzzle.start)


def draw_answer(pen: Pen, box: Box, puzzle: Nurikabe, solution: Board) -> Box:
    frame = fitted(puzzle.grid, box)
    _draw_clues(pen, frame, puzzle)
    for cell in puzzle.grid.cells(solution.filled):
        pen.fill(frame.at(cell))
    draw_grid(pen, frame)
    return frame.box


def draw_key(_pen: Pen, room: Box, _puzzles: Sequence[Nurikabe], _text_size: float) -> Box:
    """Numbers need no key."""
    return room.below(4)


def _draw_clues(pen: Pen, frame: Frame, puzzle: Nurikabe) -> None:
    for square, clue in puzzle.sizes.items():
        text = clue_text(clue)
        size = frame.square * min(0.58, 1.4 / len(text))
        pen.text(frame.at(puzzle.grid.cell(square)).centre, text, size, BOLD, "centre")
