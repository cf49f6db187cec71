"""Making ship puzzles: the time for each grade and level."""

import statistics
import time

from benchmarks.report import duration, options, table
from solitaire.bimaru.generator import LEVELS, generate
from solitaire.bimaru.kind import BIMARU
from solitaire.reasoning.logic import GRADES


def making(level: str | None, grade: int, number: int) -> list[object]:
    puzzles, times, givens = generate(level=level, grade=grade, seed=1, seconds=600), [], []
    for _ in range(number):
        start = time.perf_counter()
        puzzle = next(puzzles).puzzle
        times.append(time.perf_counter() - start)
        givens.append((puzzle.start.filled | puzzle.start.empty).bit_count())
    timing = duration(statistics.median(times)), duration(max(times))
    return [level or "none", puzzle.grid, grade, *timing, statistics.median_low(givens), givens.count(0)]


def main() -> None:
    quick = options(__doc__).parse_args().quick
    BIMARU.warm_up(reasoning=True)
    number = 5 if quick else 40
    requests = [(level, grade) for level in (None, "expert") for grade in GRADES]
    requests += [(name, level.grade) for name, level in LEVELS.items() if name != "expert"]
    table(
        ["Level", "Size", "Grade", "Median", "Slowest", "Median givens", f"With none, of {number}"],
        (making(level, grade, number) for level, grade in requests),
    )


if __name__ == "__main__":
    main()
