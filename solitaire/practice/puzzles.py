"""New puzzles whose explanation uses a chosen technique."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from gameboard import Budget, Fleet, Grid, InputError
from gameboard.errors import quoted
from solitaire.generation import Generated, GenerationError, Repeats
from solitaire.kind import Kind
from solitaire.practice.bank import banked
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import NESTED, WHAT_IF
from solitaire.reasoning.step import NESTED_WHAT_IF

_LEVELS = {1: "easy", 2: "medium", 3: "hard", 4: "hard"}
"""The level that sets the size for each grade, unless another is asked for."""


def grade_of_technique(kind: Kind[Any], technique: str) -> int:
    """The lowest grade that has it. Raises `InputError` if this kind of puzzle has no such technique."""
    kind.family_of(technique)
    direct = {rung.name: rung.grade for rung in kind.logic(kind.smallest).ladder}
    return direct.get(technique, NESTED if technique == NESTED_WHAT_IF else WHAT_IF)


@dataclass(frozen=True)
class Wanted:
    """With no `grade`, the puzzle has the grade of the technique. A level gives only a size and a fleet."""

    kind: Kind[Any]
    technique: str
    level: str | None = None
    grade: int | None = None
    size: Grid | None = None
    fleet: Fleet | None = None

    def __post_init__(self) -> None:
        """Raises `InputError`."""
        if self._grade < (least := grade_of_technique(self.kind, self.technique)):
            raise InputError(
                f"No puzzle of grade {self.grade} needs {quoted(self.technique)}, which is of grade {least}."
            )
        self.candidates(None, 1)

    @property
    def _grade(self) -> int:
        return self.grade or grade_of_technique(self.kind, self.technique)

    def puzzles(self, seed: int | None, seconds: float) -> Iterator[Generated]:
        """Puzzles without end and without repeats. Raises `GenerationError` after `seconds` on one.

        Those of the bank that suit come first, each turned or mirrored at random.
        """
        self.kind.warm_up(reasoning=True)
        random, seen = Random(seed), Repeats()
        stock = [puzzle for puzzle in banked(self.kind.name, self.technique) if self._suits(puzzle)]
        random.shuffle(stock)
        clock = Budget(seconds)
        while True:
            puzzle = random.choice(self.kind.turns(stock.pop())) if stock else self._fresh(random, clock)
            made = puzzle and self.met_by(puzzle, clock)
            if clock.out_of_time:  # It may have cut a search short, so the seed would not repeat `made`.
                raise GenerationError(
                    f"No new puzzle of grade {self._grade} that needs {quoted(self.technique)} was found in "
                    f"{seconds:g} s. Allow more time, or ask for another grade or size."
                )
            if made and made.solution.to_rows() not in seen:
                seen.add(made.solution.to_rows())
                yield made
                clock = Budget(seconds)

    def candidates(self, seed: int | None, seconds: float) -> Iterator[Generated]:
        """Checked puzzles among which the technique is likeliest."""
        return self.kind.generate(
            level=self.level or _LEVELS[self._grade],
            grade=self._grade,
            size=self.size,
            fleet=self.fleet,
            seed=seed,
            seconds=seconds,
            favouring=self.technique,
        )

    def met_by(self, puzzle: Puzzle, clock: Budget) -> Generated | None:
        """The puzzle with its solution, if its explanation has the technique and the grade."""
        told = explain(self.kind.solver(puzzle), clock.seconds_left)
        is_met = told.finished and told.grade == self._grade and self.technique in told.tally
        return Generated(puzzle, told.end, told.grade) if is_met else None

    def _suits(self, puzzle: Puzzle) -> bool:
        """Whether a puzzle of the bank will do. Those are all square."""
        return not (self.level or self.fleet) and self.size in (None, puzzle.grid)

    def _fresh(self, random: Random, clock: Budget) -> Puzzle | None:
        try:
            return next(self.candidates(random.getrandbits(62), clock.seconds_left)).puzzle
        except GenerationError:
            if clock.out_of_time:
                return None
            raise
