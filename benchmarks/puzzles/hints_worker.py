"""Solves the puzzles that `hints` sends, a line each, by the hints of whichever release is on the path."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import solitaire
from solitaire.bimaru.lessons import LESSONS
from solitaire.bimaru.puzzle import Bimaru

_SECONDS = 30


def coach() -> Callable[[Any, Any], Any]:
    """The release's way to get a hint's step. Release 1.0 has its coach in another place."""
    if Path(solitaire.__file__).with_name("coach.py").exists():
        first = import_module("solitaire.coach")
        return lambda puzzle, board: first.hint(puzzle, board, _SECONDS).step
    later, kinds = import_module("solitaire.reasoning.coach"), import_module("solitaire.kinds")
    return lambda puzzle, board: later.hint(kinds.solver_for(puzzle), board, _SECONDS).step


def timings(hint: Callable[[Any, Any], Any], puzzle: Bimaru) -> Iterator[tuple[float, int]]:
    """The seconds of each hint, and the steps in its chain."""
    board = puzzle.start
    while board.undecided:
        start = time.perf_counter()
        step = hint(puzzle, board)
        if not step:
            return
        yield time.perf_counter() - start, step.length
        board = step.applied(board)


def main() -> None:
    hint = coach()
    hint(LESSONS[-1].puzzle, LESSONS[-1].board)  # This loads the compiled code.
    for line in sys.stdin:
        print(json.dumps(list(timings(hint, Bimaru.from_json(json.loads(line))))), flush=True)


if __name__ == "__main__":
    main()
