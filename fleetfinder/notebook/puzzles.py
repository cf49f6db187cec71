"""Puzzles, their answers and their steps, as HTML."""

from collections.abc import Callable
from functools import partial

from fleetfinder.captions import explanation_verdict, key_moves, verdict
from fleetfinder.notebook.drawing import figure, side_by_side
from fleetfinder.svg.board import Pointers
from fleetfinder.svg.puzzles import fleet_words, puzzle_board
from gameboard import Board, Cell, Squares
from gameboard.words import capitalised, counted
from solitaire.answer import Answer
from solitaire.formats.picture import Draft
from solitaire.kinds import kind_of
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import Explanation
from solitaire.reasoning.step import Step

_MOST_SQUARES = 5000
"""In all the steps of one explanation, so that a notebook stays small."""


def unsolved(puzzle: Puzzle, grade: int | None = None) -> str:
    title = f"{kind_of(puzzle).title}, {puzzle.grid}{f', grade {grade}' if grade else ''}."
    return figure(_board(puzzle, puzzle.start), title, fleet_words(puzzle), narrow=True)


def draft(read: Draft | None) -> str:
    """What was read from a picture, if the puzzle came from one."""
    if not read:
        return ""
    doubtful = read.puzzle.grid.squares(one.place for one in read.doubts if isinstance(one.place, Cell))
    drawing, outlines = _board(read.puzzle, read.board, doubtful), "Outlined squares are unclear."
    return figure(drawing, "Read from the picture.", fleet_words(read.puzzle), outlines if doubtful else "")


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
    notes = key_moves(found), more if len(found.steps) > most else "", fleet_words(puzzle)
    summary = figure("", *explanation_verdict(found), *notes)
    return summary + side_by_side([draw() for draw in shown] or [_board(puzzle, start)])


def _step(puzzle: Puzzle, after: Board, step: Step, number: int) -> str:
    drawing = _board(puzzle, after, step.decided, pixels=22)
    chain = [link.reason for link in step.chain] or [way.text for way in step.telling.ways]
    return figure(
        drawing, f"{number}. {capitalised(step.technique)}.", step.reason, narrow=True, details=chain
    )


def _board(puzzle: Puzzle, marks: Board, marked: Squares = 0, pixels: int = 30) -> str:
    return puzzle_board(puzzle, marks, Pointers(marked), pixels)
