"""Puzzles, their answers and their steps, as HTML."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from fleetfinder.captions import explanation_verdict, key_moves, verdict
from fleetfinder.notebook.drawing import Tile, board, figure, side_by_side
from gameboard import Board, Cell, Mark, Squares
from gameboard.words import capitalised, counted
from solitaire.answer import Answer
from solitaire.bimaru.pieces import settled_shapes
from solitaire.bimaru.puzzle import Bimaru, sign_of
from solitaire.formats.picture import Draft
from solitaire.kinds import kind_of
from solitaire.nurikabe.puzzle import Nurikabe, clue_text
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import Explanation
from solitaire.reasoning.step import Step

_OPEN, _WATER = Tile("#ffffff"), "#d9ecfb"
_LAND, _WALL = Tile("#f3efe0", "•", "#8a8570"), Tile("#2b3138")
_SHIP, _GIVEN = "#1f5fa8", "#101010"
_PIECES = {
    "o": "M3 10a7 7 0 0 1 14 0a7 7 0 0 1-14 0",
    "<": "M19 3h-9a7 7 0 0 0 0 14h9z",
    ">": "M1 3h9a7 7 0 0 1 0 14h-9z",
    "^": "M3 19v-9a7 7 0 0 1 14 0v9z",
    "v": "M3 1v9a7 7 0 0 0 14 0v-9z",
    "+": "M3 3h14v14h-14z",
    "#": "M10 3l7 7l-7 7l-7-7z",
}
_MOST_SQUARES = 5000
"""In all the steps of one explanation, so that a notebook stays small."""


def unsolved(puzzle: Puzzle, grade: int | None = None) -> str:
    title = f"{kind_of(puzzle).title}, {puzzle.grid}{f', grade {grade}' if grade else ''}."
    return figure(_board(puzzle, puzzle.start), title, _fleet(puzzle), narrow=True)


def draft(read: Draft | None) -> str:
    """What was read from a picture, if the puzzle came from one."""
    if not read:
        return ""
    doubtful = read.puzzle.grid.squares(one.place for one in read.doubts if isinstance(one.place, Cell))
    drawing, outlines = _board(read.puzzle, read.board, doubtful), "Outlined squares are unclear."
    return figure(drawing, "Read from the picture.", _fleet(read.puzzle), outlines if doubtful else "")


def answer(puzzle: Puzzle, found: Answer) -> str:
    differing = found.solution.disagreement(found.other) if found.solution and found.other else 0
    drawing = _board(puzzle, found.solution or puzzle.start, found.clash or differing)
    return figure(drawing, *verdict(found, "outlined"))


def steps(puzzle: Puzzle, start: Board, found: Explanation) -> list[Callable[[], str]]:
    """What draws each step: the board after it, with the squares that it decided outlined."""
    drawers: list[Callable[[], str]] = []
    for number, step in enumerate(found.steps, 1):
        start = step.applied(start)
        drawers.append(partial(_step, puzzle, start, step, number))
    return drawers


def explanation(puzzle: Puzzle, start: Board, found: Explanation) -> str:
    most = max(1, _MOST_SQUARES // (puzzle.grid.rows * puzzle.grid.columns))
    shown = steps(puzzle, start, found)[:most]
    more = f"Here are the first {counted(most, 'step')}; any slice of 'steps' shows its own boards."
    notes = key_moves(found), more if len(found.steps) > most else "", _fleet(puzzle)
    summary = figure("", *explanation_verdict(found), *notes)
    return summary + side_by_side([draw() for draw in shown] or [_board(puzzle, start)])


def _step(puzzle: Puzzle, after: Board, step: Step, number: int) -> str:
    drawing = _board(puzzle, after, step.decided, pixels=22)
    chain = [link.reason for link in step.chain] or [way.text for way in step.telling.ways]
    return figure(
        drawing, f"{number}. {capitalised(step.technique)}.", step.reason, narrow=True, details=chain
    )


def _board(puzzle: Puzzle, marks: Board, marked: Squares = 0, pixels: int = 30) -> str:
    grid = puzzle.grid
    top, side = ([str(number + 1) for number in range(count)] for count in (grid.columns, grid.rows))
    draw = partial(board, grid, headings=(top, side), marked=marked, pixels=pixels)
    return BOARDS[puzzle.kind](puzzle, marks, draw)


def _fleet(puzzle: Puzzle) -> str:
    fleet = puzzle.to_json().get("fleet")
    return f"Ships: {', '.join(map(str, fleet))}." if fleet else ""


def _nurikabe_board(puzzle: Nurikabe, marks: Board, draw: Callable[..., str]) -> str:
    def tile(cell: Cell) -> Tile:
        if clue := puzzle.clues[cell.row][cell.column]:
            return Tile(_LAND.colour, clue_text(clue))
        return {Mark.FILLED: _WALL, Mark.EMPTY: _LAND, Mark.UNDECIDED: _OPEN}[marks.mark(cell)]

    return draw(tile)


def _ship_board(puzzle: Bimaru, marks: Board, draw: Callable[..., str]) -> str:
    shapes = settled_shapes(puzzle, marks)

    def tile(cell: Cell) -> Tile:
        square = puzzle.grid.bit(cell)
        given = puzzle.pieces.get(square)
        if not marks.filled & square:
            return Tile(_WATER, "≈" if given else "") if marks.empty & square else _OPEN
        return Tile(_WATER, "", _GIVEN if given else _SHIP, _PIECES[sign_of(shapes[square])])

    totals = [
        ["" if total is None else str(total) for total in line] for line in (puzzle.columns, puzzle.rows)
    ]
    return draw(tile, totals=totals)


BOARDS: Mapping[str, Callable[[Any, Board, Callable[..., str]], str]] = {
    Bimaru.kind: _ship_board,
    Nurikabe.kind: _nurikabe_board,
}
