"""Making Nurikabe: the time for each size and grade, the islands that come out, and the dailies."""

import calendar
import datetime
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from benchmarks.report import cases, duration, options, table
from gameboard import Budget, Grid
from solitaire.generation import Generated, Repeats
from solitaire.kinds import solver_for
from solitaire.nurikabe.generator import LEVELS, Level, daily, generate
from solitaire.nurikabe.kind import NURIKABE
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.solver import solve_by_sat
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import GRADES

EVERYDAY = Grid(10, 10)
FIRST_MONDAY = datetime.date(2027, 1, 4)
ISLAND_SIZES = ["1", "2", "3", "4", "5 or more"]


def island_shares(puzzles: Iterable[Nurikabe]) -> list[str]:
    sizes = Counter(min(size, 5) for puzzle in puzzles for size in puzzle.sizes.values() if size > 0)
    return [f"{sizes[size] / sizes.total():.0%}" for size in range(1, 6)]


def making(level: Level, number: int) -> list[object]:
    source, times, puzzles = generate(size=level.grid, grade=level.grade, seed=1, seconds=900), [], []
    for _ in range(number):
        start = time.perf_counter()
        puzzles.append(Nurikabe.from_json(next(source).puzzle.to_json()))
        times.append(time.perf_counter() - start)
    spread = duration(statistics.median(times)), duration(max(times))
    return [level.grid, level.grade, number, *spread, *island_shares(puzzles)]


def rechecked(made: Generated) -> bool:
    """Whether both solvers and the explainer, starting again from the clues, bear out the generator."""
    puzzle = Nurikabe.from_json(made.puzzle.to_json())
    verdicts = {
        (one.status, one.solution) for one in (solver_for(puzzle).solve(60), solve_by_sat(puzzle, Budget(60)))
    }
    told = explain(solver_for(puzzle), 60)
    return verdicts == {("unique", made.solution)} and (told.end, told.grade) == (made.solution, made.grade)


def weekdays(days: int, failed: list[datetime.date]) -> Iterator[list[object]]:
    """A row for each day of the week. A day that fails a check, or repeats another, is added to `failed`."""
    seen, times, kinds = Repeats(), defaultdict(list), {}
    for date in (FIRST_MONDAY + datetime.timedelta(day) for day in range(days)):
        start = time.perf_counter()
        made = daily(date)
        times[date.weekday()].append(time.perf_counter() - start)
        kinds[date.weekday()] = made.puzzle.grid, made.grade
        if not rechecked(made) or made.solution.to_rows() in seen:
            failed.append(date)
        seen.add(made.solution.to_rows())
    for day, taken in times.items():
        passed = len(taken) - sum(date.weekday() == day for date in failed)
        timing = duration(statistics.median(taken)), duration(max(taken))
        yield [calendar.day_name[day], *kinds[day], f"{passed} of {len(taken)}", *timing]


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--days", type=int, default=7, help="how many daily puzzles to check; 365 for a year")
    args = parser.parse_args()
    NURIKABE.warm_up(reasoning=True)
    number = 3 if args.quick else 9
    levels = dict.fromkeys([*(Level(EVERYDAY, grade) for grade in GRADES), *LEVELS.values()])
    table(
        ["Size", "Grade", "Made", "Median", "Slowest", *(f"Islands of {size}" for size in ISLAND_SIZES)],
        (making(level, number) for level in levels),
    )
    if args.data:
        published = (Nurikabe.from_json(case["puzzle"]) for case in cases(args.data, "nurikabe/janko.jsonl"))
        shares = island_shares(puzzle for puzzle in published if puzzle.grid == EVERYDAY)
        table(["Islands of", *ISLAND_SIZES], [[f"published {EVERYDAY}", *shares]])
    failed: list[datetime.date] = []
    header = ["Daily", "Size", "Grade", "Pass the three checks", "Median", "Slowest"]
    table(header, weekdays(args.days, failed))
    if failed:
        sys.exit(f"These daily puzzles failed their checks: {', '.join(map(str, failed))}.")


if __name__ == "__main__":
    main()
