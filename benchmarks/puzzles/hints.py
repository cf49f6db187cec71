"""The time of a hint on ship puzzles, for a player who solves each by hints alone, beside a baseline.

Each release is a process of its own, and they take turns at every puzzle.
"""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from benchmarks.puzzles.bimaru import collections
from benchmarks.report import duration, options, percentile, table
from solitaire.bimaru.puzzle import Bimaru

_ROOT = Path(__file__).parents[2]


class Timing(NamedTuple):
    seconds: float
    supposed: int
    """How many steps the hint's chain holds."""


class Player:
    """Asks one checkout for hints."""

    def __init__(self, checkout: Path, stack: ExitStack) -> None:
        command = [sys.executable, "-P", str(Path(__file__).with_name("hints_worker.py"))]
        environment, pipe = os.environ | {"PYTHONPATH": str(checkout)}, subprocess.PIPE
        self._process = stack.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True)
        )

    def solve(self, puzzle: Bimaru) -> list[Timing]:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(puzzle.to_json()), file=self._process.stdin, flush=True)
        return [Timing(*hint) for hint in json.loads(self._process.stdout.readline())]


def rows(name: str, puzzles: Sequence[Bimaru], players: dict[str, Player]) -> Iterator[list[object]]:
    timings: dict[str, list[Timing]] = {label: [] for label in players}
    for puzzle in puzzles:
        for label, player in players.items():
            timings[label] += player.solve(puzzle)
    for label, hints in timings.items():
        times, what_ifs = [hint.seconds for hint in hints], [hint.seconds for hint in hints if hint.supposed]
        yield [
            name + label,
            f"{len(hints):,}",
            *(duration(percentile(times, share)) for share in (0.5, 0.99, 1)),
            duration(statistics.median(what_ifs)) if what_ifs else "",
            duration(sum(times) / len(puzzles)),
            f"{sum(hint.supposed for hint in hints) / len(puzzles):.1f}",
        ]


def main() -> None:
    parser = options(__doc__)
    parser.add_argument(
        "--baseline", type=Path, help="a checkout of another release, to measure beside this one"
    )
    chosen = parser.parse_args()
    checkouts = {"": _ROOT} | ({", baseline": chosen.baseline.resolve()} if chosen.baseline else {})
    sets = collections(chosen.data, chosen.quick)
    header = ["Set", "Hints", "Median", "99th percentile", "Slowest", "With a what-if, median"]
    with ExitStack() as stack:
        players = {label: Player(checkout, stack) for label, checkout in checkouts.items()}
        table(
            [*header, "All of a puzzle's", "Supposed steps a puzzle"],
            (row for name, puzzles in sets.items() for row in rows(name, puzzles, players)),
        )


if __name__ == "__main__":
    main()
