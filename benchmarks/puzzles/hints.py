"""The time of a hint on ship puzzles, for a player who solves each by hints alone, beside a baseline.

Each release is a process of its own, and they take turns at every puzzle.
"""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from benchmarks.checkouts import Script, checkouts, with_baseline_option
from benchmarks.puzzles.bimaru import collections
from benchmarks.report import duration, options, percentile, table
from solitaire.bimaru.puzzle import Bimaru

_WORKER = Path(__file__).with_name("hints_worker.py")


class Timing(NamedTuple):
    seconds: float
    supposed: int
    """How many steps the hint's chain holds."""


def rows(name: str, puzzles: Sequence[Bimaru], players: dict[str, Script]) -> Iterator[list[object]]:
    timings: dict[str, list[Timing]] = {label: [] for label in players}
    for puzzle in puzzles:
        for label, player in players.items():
            timings[label] += [Timing(*hint) for hint in player.answer(puzzle.to_json())]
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
    chosen = with_baseline_option(options(__doc__)).parse_args()
    sets = collections(chosen.data, chosen.quick)
    header = ["Set", "Hints", "Median", "99th percentile", "Slowest", "With a what-if, median"]
    with ExitStack() as stack:
        players = {
            label: Script(_WORKER, checkout, {}, stack)
            for label, checkout in checkouts(chosen.baseline).items()
        }
        table(
            [*header, "All of a puzzle's", "Supposed steps a puzzle"],
            (row for name, puzzles in sets.items() for row in rows(name, puzzles, players)),
        )


if __name__ == "__main__":
    main()
