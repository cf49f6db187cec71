"""Puzzles that SAT cannot finish: the memory of the command and its children, and how it stops. Linux only.

Exits with status 1 if a limit is not kept.
"""

import json
import random
import resource
import select
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any

import psutil

from benchmarks.app.limits import COMMAND, LATE_SECONDS, MISSED, MOST_MB, SMALL_ISLANDS, SMALL_SHIPS, verdict
from benchmarks.report import duration, options, table
from gameboard import Grid, placements


def islands(side: int, clues: dict[tuple[int, int], int]) -> dict[str, Any]:
    return {"clues": [[clues.get((row, column), 0) for column in range(side)] for row in range(side)]}


def crowded_ships(side: int) -> dict[str, Any]:
    """The totals of a random layout of 55 ships, with no givens."""
    grid, chance, ships = Grid(side, side), random.Random(1), 0
    fleet = [length for length in range(10, 0, -1) for _ in range(11 - length)]
    for length in fleet:
        taken = ships | grid.ring(ships)
        ships |= chance.choice([one.squares for one in placements(grid, length) if not one.squares & taken])
    totals = [(line.squares & ships).bit_count() for line in grid.lines]
    return {"fleet": fleet, "rows": totals[:side], "columns": totals[side:]}


SIXTEEN = islands(64, {(row, column): 200 for row in range(8, 64, 16) for column in range(8, 64, 16)})
CASES = [
    ("64x64 Nurikabe, sixteen clues of 200", SIXTEEN, None),
    ("the same, under a cap", SIXTEEN, 150),
    (
        "20x20 Nurikabe, four clues of 60",
        islands(20, dict.fromkeys([(3, 3), (3, 16), (16, 3), (16, 16)], 60)),
        None,
    ),
    ("30x30 ship puzzle, 55 ships, no givens", crowded_ships(30), None),
]


def megabytes(process: psutil.Process) -> float:
    total = 0
    for member in (process, *process.children(recursive=True)):
        with suppress(psutil.Error):
            total += member.memory_info().rss
    return total / 1e6


def watched(question: dict[str, Any], seconds: float, cap: int | None) -> list[object]:
    def limit() -> None:
        if cap:
            resource.setrlimit(resource.RLIMIT_AS, (cap * 10**6,) * 2)

    command = [*COMMAND, "solve", "--seconds", str(seconds), "--json", "-"]
    with psutil.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, preexec_fn=limit
    ) as run:
        print(json.dumps(SMALL_SHIPS if "fleet" in question else SMALL_ISLANDS), file=run.stdin, flush=True)
        run.stdout.readline()
        start, peak = time.perf_counter(), 0.0
        print(json.dumps(question), file=run.stdin, flush=True)
        while not select.select([run.stdout], [], [], 0.05)[0]:
            peak = max(peak, megabytes(run))
        spent, answer, running_on = (
            time.perf_counter() - start,
            json.loads(run.stdout.readline() or "{}"),
            run.children(),
        )
    status = answer.get("status", "crashed") + (
        ", out of memory" if "memory" in answer.get("reason", "") else ""
    )
    kept = answer and not running_on and spent <= seconds + LATE_SECONDS and peak <= MOST_MB
    return [status, duration(spent), f"{peak:.0f} MB", verdict(kept)]


def main() -> None:
    seconds = 8 if options(__doc__).parse_args().quick else 120
    rows = [
        [name, f"{cap} MB" if cap else "none", *watched(question, seconds, cap)]
        for name, question, cap in CASES
    ]
    table([f"Solved with {seconds} s", "Memory cap", "Answer", "Time", "Peak", "Limits kept"], rows)
    sys.exit(any(MISSED in row for row in rows))


if __name__ == "__main__":
    main()
