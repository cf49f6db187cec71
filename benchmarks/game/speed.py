"""The engines on an ordinary processor: without AVX-512, with it if this one has it, and beside a baseline.

Each column is a process of its own, and the columns take turns at every case.
"""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import binding

from benchmarks.checkouts import Script, checkouts, with_baseline_option
from benchmarks.game.engines import DRAWS, load, opening
from benchmarks.report import duration, options, table

_WORKER = Path(__file__).with_name("speed_worker.py")
_MONTE_CARLO_SECONDS = 0.2


class Worker(Script):
    """The library of one checkout, compiled for one processor."""

    def ask(self, position: dict[str, Any], **arguments: object) -> dict[str, Any]:
        """The answer, and in `took` its seconds."""
        answer: dict[str, Any] = self.answer([position, {"seconds": 600, **arguments}])
        return answer


def processors() -> dict[str, dict[str, str]]:
    """numba's settings for each kind of processor that this one can stand for."""
    features = binding.get_host_cpu_features()
    if not features.get("avx512f"):
        return {"No AVX-512": {}}
    kept = ",".join(
        f"{'+' if on and not name.startswith(('avx512', 'avx10', 'evex')) else '-'}{name}"
        for name, on in features.items()
    )
    return {"No AVX-512": {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": kept}, "AVX-512": {}}


def medians(
    workers: Sequence[Worker], positions: Sequence[dict[str, Any]], **arguments: object
) -> Iterator[str]:
    answers = [[worker.ask(position, **arguments) for worker in workers] for position in positions]
    for column in zip(*answers, strict=True):
        exact = sum(answer["method"] == "exact" for answer in column)
        share = f", exact {exact} times of {len(column)}" if arguments["method"] == "auto" else ""
        yield duration(statistics.median(answer["took"] for answer in column)) + share


def errors(workers: Sequence[Worker], method: str, repeats: int) -> Iterator[str]:
    """On the empty classic board: the root mean square over squares and runs, in points."""
    exact = np.array(workers[0].ask({}, method="exact")["probability"])
    for worker in workers:
        if worker.ask({}, method=method, samples=1)["status"] == "error":
            yield "not offered"
            continue
        maps = [
            worker.ask({}, method=method, seconds=_MONTE_CARLO_SECONDS, samples=10**9, seed=seed)[
                "probability"
            ]
            for seed in range(repeats)
        ]
        yield f"{100 * np.sqrt(np.square(np.array(maps) - exact).mean()):.4f}"


def rows(
    workers: Sequence[Worker], positions: Sequence[dict[str, Any]], repeats: int
) -> Iterator[Sequence[object]]:
    yield "Classic with one miss, exact", *medians(workers, [{"misses": ["A2"]}] * repeats, method="exact")
    yield (
        f"{DRAWS:,} draws, median of {len(positions)} positions",
        *medians(workers, positions, method="sample", samples=DRAWS, seed=1),
    )
    for preset in "Russian Sea Battle", "German":
        empty = [opening(preset).to_json()] * repeats
        yield f"{preset}, opening, exact", *medians(workers, empty, method="exact")
        yield f"{preset}, opening, `auto` in 0.25 s", *medians(workers, empty, method="auto", seconds=0.25)
    for name, method in ("the sampler", "sample"), ("plain rejection", "rejection"):
        yield (
            f"Error of {name} on the empty classic board in {_MONTE_CARLO_SECONDS} s, points",
            *errors(workers, method, repeats),
        )


def main() -> None:
    chosen = with_baseline_option(options(__doc__)).parse_args()
    positions = [position.to_json() for position in load(chosen.data, chosen.quick)]
    with ExitStack() as stack:
        workers = {
            processor + label: Worker(_WORKER, checkout, settings, stack)
            for processor, settings in processors().items()
            for label, checkout in checkouts(chosen.baseline).items()
        }
        for worker in workers.values():
            worker.ask({}, method="exact")
        table(("Work", *workers), rows(list(workers.values()), positions, 5 if chosen.quick else 15))


if __name__ == "__main__":
    main()
