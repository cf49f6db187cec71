"""The peer solver, puzzlekit. It is no dependency of ours, so it runs in an environment of its own.

python -m venv peer && peer/bin/pip install puzzlekit
python -m benchmarks.puzzles.bimaru --peer peer/bin/python
"""

import argparse
import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from gameboard import Board
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe

_PIECES = str.maketrans("?~<>^v+", "-xwensm")


def with_peer_option(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("--peer", type=Path, help="a Python that has puzzlekit; without it, no comparison")
    return parser


@dataclass(frozen=True)
class Peer:
    questions: IO[str]
    answers: IO[str]

    def solve(self, puzzle: Bimaru | Nurikabe, seconds: float) -> tuple[float, Board | None]:
        """The time that it takes to find one solution, by its own clock, and that solution."""
        ships = isinstance(puzzle, Bimaru)
        text = _ship_text(puzzle) if isinstance(puzzle, Bimaru) else _nurikabe_text(puzzle)
        print(
            json.dumps(["battleship" if ships else "nurikabe", text, seconds]),
            file=self.questions,
            flush=True,
        )
        if not (line := self.answers.readline()):
            raise RuntimeError("The peer stopped. Is puzzlekit installed for that Python?")
        taken, rows = json.loads(line)
        filled = set("owensm" if ships else "x")
        marks = ["".join("#" if sign in filled else "." for sign in row) for row in rows or ()]
        return taken, Board.from_rows(marks) if marks else None


@contextmanager
def running(python: Path | None) -> Iterator[Peer | None]:
    """The peer, started and warmed up, or None if there is no Python to run it."""
    if not python:
        yield None
        return
    command = [str(python), "-I", str(Path(__file__).with_name("peer_worker.py"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin
        assert process.stdout
        peer = Peer(process.stdin, process.stdout)
        peer.solve(Bimaru((2,), (2, 0), (1, 1)), 10)
        yield peer


def _ship_text(puzzle: Bimaru) -> str:
    ships = [puzzle.fleet.count(length) for length in range(1, puzzle.fleet[0] + 1)]
    heading = [puzzle.grid.rows, puzzle.grid.columns, *ships]
    givens = [row.translate(_PIECES) for row in puzzle.givens]
    lines = [heading, puzzle.columns, puzzle.rows, *givens]
    return "\n".join(" ".join("-" if item is None else str(item) for item in line) for line in lines)


def _nurikabe_text(puzzle: Nurikabe) -> str:
    signs = {0: "-", ANY_SIZE: "?"}
    rows = [" ".join(signs.get(clue, str(clue)) for clue in row) for row in puzzle.clues]
    return "\n".join([f"{puzzle.grid.rows} {puzzle.grid.columns}", *rows])
