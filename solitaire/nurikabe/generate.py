"""Make Nurikabe puzzles of a given size and grade.

A random draft has many solutions. It is first *tightened*: changed where the direct techniques stall,
until they finish it, which proves it unique. Then it is *hardened*: changed anywhere, so long as the
wanted grade still finishes it, until the grade below leaves a good part of the board open.
"""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from gameboard import Budget, Grid, InputError, Squares
from gameboard.errors import quoted, whole_number
from solitaire.generation import Generated, GenerationError, Repeats, checked, daily_seed, finishes
from solitaire.ladder import advance
from solitaire.logic import BASIC, DIRECT, NESTED, WHAT_IF
from solitaire.nurikabe.draft import Draft
from solitaire.nurikabe.solver import solve_by_sat, solve_within

SMALLEST_SIDE, LARGEST_SIDE = 5, 12
_CHANGES = 600
"""How many changes a draft gets to tighten, and again to harden, before a fresh one is drawn."""
_WORK_FOR_A_TRIAL = 30_000
_WORK_FOR_THE_CHECKS = 1_000_000


class Level(NamedTuple):
    grid: Grid
    grade: int


LEVELS = {
    "easy": Level(Grid(6, 6), BASIC),
    "medium": Level(Grid(8, 8), DIRECT),
    "hard": Level(Grid(10, 10), WHAT_IF),
    "expert": Level(Grid(12, 12), WHAT_IF),
}
_WEEK = tuple(
    Level(Grid(side, side), grade)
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


def generate(
    *,
    level: str | None = None,
    grade: int | None = None,
    size: Grid | None = None,
    seed: int | str | None = None,
    seconds: float = 60,
) -> Iterator[Generated]:
    """Puzzles without end, none a repeat of another. `grade` and `size` override those of the level.

    Raises `InputError` at once for a bad request, and `GenerationError` when a puzzle takes over `seconds`.
    """
    return _puzzles(_requested(level, grade, size), Random(seed), seconds)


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
    repeats, clock = Repeats(), Budget(seconds)
    while True:
        found = _Attempt(level, random, clock).puzzle()
        if clock.out_of_time:  # The clock may have cut a trial short, so the seed would not repeat `found`.
            raise GenerationError(
                f"No new {level.grid} Nurikabe of grade {level.grade} was found in {seconds:g} s. "
                "Allow more time, or ask for another grade or size."
            )
        if found and (rows := found.solution.to_rows()) not in repeats:
            repeats.add(rows)
            yield found
            clock = Budget(seconds)


@dataclass(frozen=True)
class _Attempt:
    """The work on one draft. The clock can stop it, but never steers it."""

    level: Level
    random: Random
    clock: Budget

    def puzzle(self) -> Generated | None:
        draft = self._tightened(Draft.drawn(self.level.grid, self.random))
        if draft and self.level.grade > BASIC:
            draft = self._hardened(draft)
        if not draft:
            return None
        puzzle, budget = draft.puzzle, self._budget(_WORK_FOR_THE_CHECKS)
        solvers = [lambda: solve_within(puzzle, budget), lambda: solve_by_sat(puzzle, budget)]
        return checked(puzzle, draft.solution, self.level.grade, solvers, budget)

    def _tightened(self, draft: Draft) -> Draft | None:
        grade = min(self.level.grade, DIRECT)
        left = self._left_open(draft, grade)
        for _ in range(_CHANGES):
            if not left or self.clock.out_of_time:
                break
            rival = draft.changed(left, self.random)
            rival_left = self._left_open(rival, grade)
            if rival_left.bit_count() <= left.bit_count():
                draft, left = rival, rival_left
        return None if left else draft

    def _hardened(self, draft: Draft) -> Draft | None:
        grid, grade = self.level
        enough = grid.everything.bit_count() // 4
        left = self._left_open(draft, grade - 1).bit_count()
        for _ in range(_CHANGES):
            if left >= enough or self.clock.out_of_time:
                break
            rival = draft.changed(grid.everything, self.random)
            rival_left = self._left_open(rival, grade - 1).bit_count()
            if rival_left >= left and self._is_fair(rival):
                draft, left = rival, rival_left
        return draft if left else None

    def _is_fair(self, draft: Draft) -> bool:
        puzzle, budget = draft.puzzle, self._budget(_WORK_FOR_A_TRIAL)
        if self.level.grade > DIRECT and solve_within(puzzle, budget).status != "unique":
            return False
        return finishes(puzzle, draft.solution, self.level.grade, budget)

    def _left_open(self, draft: Draft, grade: int) -> Squares:
        puzzle = draft.puzzle
        end = advance(puzzle.logic(), puzzle.start, self._budget(_WORK_FOR_A_TRIAL), draft.solution, grade)
        return (end or puzzle.start).undecided

    def _budget(self, work: int) -> Budget:
        return Budget(self.clock.seconds_left, work)
