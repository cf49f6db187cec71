"""A year of daily ship puzzles, each checked afresh."""

import datetime
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator

from benchmarks.report import duration, options, table
from gameboard import Budget
from solitaire.bimaru.generator import daily
from solitaire.bimaru.kind import BIMARU
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.decide import by_sat, by_search
from solitaire.generation import Generated, Repeats
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import GRADES

FIRST_DAY = datetime.date(2027, 1, 1)


def passes(made: Generated) -> bool:
    """The three checks, made again from the puzzle's JSON alone."""
    puzzle = Bimaru.from_json(made.puzzle.to_json())
    answers = [solver(puzzle, puzzle.start, Budget(60)) for solver in (by_search, by_sat)]
    unique = all(answer.status == "unique" and answer.solution == made.solution for answer in answers)
    explanation = explain(solver_for(puzzle), 60)
    return unique and explanation.finished and explanation.grade == made.grade


def dailies(days: int) -> Iterator[tuple[int, float, bool]]:
    """Each day's grade, the time to make it, and whether it passes and is new."""
    seen = Repeats()
    for day in range(days):
        start = time.perf_counter()
        made = daily(FIRST_DAY + datetime.timedelta(day))
        seconds, rows = time.perf_counter() - start, made.solution.to_rows()
        yield made.grade, seconds, passes(made) and rows not in seen
        seen.add(rows)


def main() -> None:
    quick = options(__doc__).parse_args().quick
    BIMARU.warm_up(reasoning=True)
    grades, times, passed = zip(*dailies(14 if quick else 365), strict=True)
    tally = " / ".join(str(Counter(grades)[grade]) for grade in GRADES)
    table(
        ["Dailies", "Pass the three checks", "Grades 1 / 2 / 3 / 4", "Median", "Slowest"],
        [[len(passed), sum(passed), tally, duration(statistics.median(times)), duration(max(times))]],
    )
    if not all(passed):
        sys.exit("A daily puzzle failed its checks.")


if __name__ == "__main__":
    main()
