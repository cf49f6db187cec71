"""Twenty ship puzzles of all four levels, from the command to the PDF. The target is 30 s."""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import duration, options, table, timed

SETS = {
    "1 easy ship puzzle (start-up, for scale)": "bimaru --level easy",
    "20 mixed ship puzzles": "bimaru --level mixed --count 20",
    "20 mixed Nurikabe": "nurikabe --level mixed --count 20",
}


def write_sheets(request: str, seed: int, file: Path) -> float:
    command = [
        sys.executable,
        "-m",
        "fleetfinder",
        "generate",
        *request.split(),
        f"--seed={seed}",
        f"--pdf={file}",
    ]
    return timed(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def rows(runs: int, file: Path) -> Iterator[tuple[object, ...]]:
    write_sheets("bimaru --level mixed --count 4", 0, file)  # Any compiling happens here.
    for name, request in SETS.items():
        times = [write_sheets(request, seed, file) for seed in range(1, runs + 1)]
        yield (
            name,
            runs,
            duration(statistics.median(times)),
            duration(max(times)),
            f"{file.stat().st_size / 1000:.0f} kB",
        )


def main() -> None:
    runs = 1 if options(__doc__).parse_args().quick else 3
    with tempfile.TemporaryDirectory() as folder:
        table(("Sheets", "Seeds", "Median", "Slowest", "File"), rows(runs, Path(folder, "sheets.pdf")))


if __name__ == "__main__":
    main()
