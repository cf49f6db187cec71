"""Nurikabe puzzles to order, and the puzzle of the day."""

import datetime
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from random import Random
from typing import NamedTuple

from gameboard import Budget, Grid, InputError
from gameboard.errors import quoted, whole_number
from solitaire.generation import Generated, GenerationError, Repeats, daily_seed
from solitaire.nurikabe.generator.refining import Refiner
from solitaire.reasoning.logic import BASIC, DIRECT, NESTED, WHAT_IF

SMALLEST_SIDE, LARGEST_SIDE = 5, 12


class Level(NamedTuple):
    grid: Grid
    grade: int
    any_grade: bool = False
    """Whether a puzzle is kept, with its true grade, if the explainer finds it easier or harder than this."""


LEVELS = {
    "easy": Level(Grid(6, 6), BASIC),
    "medium": Level(Grid(8, 8), DIRECT),
    "hard": Level(Grid(10, 10), WHAT_IF),
    "expert": Level(Grid(12, 12), WHAT_IF),
}
_WEEK = tuple(
    Level(Grid(side, side), grade, any_grade=True)
    for side, grade in [
        (7, BASIC),
        (8, DIRECT),
        (9, DIRECT),
        (8, WHAT_IF),
        (9, WHAT_IF),
        (10, WHAT_IF),
        (12, WHAT_IF),
    ]
)
"""The daily puzzles, from Monday."""
_BEYOND_GRADE_2 = ("no shape covers", "harmless shapes", "wall's passage", "way into a block")
"""Direct techniques that mostly do what the generator takes for a what-if."""


def generate(
    *,
    level: str | None = None,
    grade: int | None = None,
    size: Grid | None = None,
    seed: int | str | None = None,
    seconds: float = 60,
    favouring: str = "",
) -> Iterator[Generated]:
    """Puzzles without end, none a repeat of another. `grade` and `size` override those of the level.

    Raises `InputError` at once for a bad request, and `GenerationError` when a puzzle takes over `seconds`.
    """
    wanted = _requested(level, grade, size)
    if favouring in _BEYOND_GRADE_2 and wanted.grade == DIRECT:
        wanted = Level(wanted.grid, WHAT_IF, any_grade=True)
    return _puzzles(wanted, Random(seed), seconds)


@lru_cache(maxsize=16)
def daily(date: datetime.date) -> Generated:
    """The puzzle of this day, on any machine. They grow harder from Monday to Sunday."""
    return next(_puzzles(_WEEK[date.weekday()], Random(daily_seed("nurikabe", date)), float("inf")))


def _requested(level: str | None, grade: int | None, size: Grid | None) -> Level:
    if level is not None and level not in LEVELS:
        raise InputError(f"The level must be one of {', '.join(LEVELS)}, not {quoted(level)}.")
    usual = LEVELS[level or "medium"]
    grid = size or usual.grid
    for side, name in (grid.rows, "rows"), (grid.columns, "columns"):
        whole_number(side, f"The number of {name} of a generated Nurikabe", SMALLEST_SIDE, LARGEST_SIDE)
    return Level(grid, usual.grade if grade is None else whole_number(grade, "The grade", BASIC, NESTED))


def _puzzles(level: Level, random: Random, seconds: float) -> Iterator[Generated]:
    if level.grade >= WHAT_IF:  # Load the compiler before the clock starts. Easier grades are spared it.
        import_module("solitaire.nurikabe.compiled")
    repeats, clock = Repeats(), Budget(seconds)
    while True:
        found = Refiner(level.grid, level.grade, random, clock).attempt()
        if clock.out_of_time:  # The clock may have cut a trial short, so the seed would not repeat `found`.
            raise GenerationError(
                f"No new {level.grid} Nurikabe of grade {level.grade} was found in {seconds:g} s. "
                "Allow more time, or ask for another grade or size."
            )
        wanted = found and (level.any_grade or found.grade == level.grade)
        if found and wanted and (rows := found.solution.to_rows()) not in repeats:
            repeats.add(rows)
            yield found
            clock = Budget(seconds)
