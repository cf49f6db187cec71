"""A puzzle in another format, as the command line and the Python API ask for it."""

from typing import Literal, TypeAlias, get_args

from fleetfinder.answers import explained
from fleetfinder.settings import EXPLAIN_SECONDS, one_of
from fleetfinder.stored.progress import Progress
from fleetfinder.svg.board import Pointers
from fleetfinder.svg.puzzles import puzzle_file
from gameboard import InputError
from gameboard.errors import whole_number
from gameboard.words import capitalised, counted
from solitaire.formats import Format, write_puzzle

Target: TypeAlias = Literal[Format, "svg"]

_MOST_STEPS = 10**6


def converted(progress: Progress, to: Target, step: int | None = None) -> str:
    """Only a drawing shows the player's marks, or a `step` of the explanation. Raises `InputError`."""
    one_of(to, "The format", get_args(Target))
    if to != "svg":
        if step is not None:
            raise InputError(f"Only svg can show a step, and the format is {to}.")
        return write_puzzle(progress.puzzle, to)
    if step is None:
        return puzzle_file(progress.puzzle, progress.board, Pointers(), [progress.title])
    return _drawn_step(progress, whole_number(step, "The step", 1, _MOST_STEPS))


def _drawn_step(progress: Progress, number: int) -> str:
    found, board = explained(progress, EXPLAIN_SECONDS), progress.board
    if number > len(found.steps):
        has = counted(len(found.steps), "step")
        raise InputError(f"There is no step {number}: the explanation has {has}. {found.reason}".strip())
    for step in found.steps[:number]:
        board = step.applied(board)
    caption = [f"{number}. {capitalised(step.technique)}", step.reason]
    return puzzle_file(progress.puzzle, board, Pointers(step.decided, step.spoken_of(board.grid)), caption)
