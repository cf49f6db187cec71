"""The one interface of a kind of puzzle: all that the rest of the program may ask of it."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Generic, cast

from gameboard import Board, Budget, Cell, Fleet, Grid, InputError
from gameboard.budget import timed_by
from gameboard.errors import quoted
from solitaire.answer import Answer
from solitaire.generation import Generated
from solitaire.puzzle import Puzzle
from solitaire.reasoning.lesson import Family, Lesson
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.solver import PuzzleT, Solver
from solitaire.slips import LikelySlips


class Kind(ABC, Generic[PuzzleT]):
    """Joins a puzzle's data to its solver, its techniques and its generator.

    Every command loads every kind, so a kind imports those three inside the methods that use them.
    """

    name: str
    """In JSON, commands and addresses."""
    title: str
    """For people."""
    filled: str
    empty: str
    """What a filled square and an empty one are called."""
    rules: tuple[str, ...]
    """A sentence each."""
    families: tuple[Family, ...]
    """Each technique is in one."""
    has_fleet: bool = False
    """Whether a fleet belongs to the puzzle, so that `generate` can be given one."""
    smallest: PuzzleT
    """A puzzle of one square, to warm up on."""

    def __eq__(self, other: object) -> bool:
        """A copy that came through pickle is the same kind, and needs no warming up of its own."""
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))

    @abstractmethod
    def from_json(self, data: object) -> PuzzleT:
        """Raises `InputError`."""

    @abstractmethod
    def solve(
        self, puzzle: PuzzleT, seconds: float = 10, *, count: bool = False, marks: Board | None = None
    ) -> Answer:
        """Find the solutions that also obey `marks`, and with `count` count them all."""

    @abstractmethod
    def logic(self, puzzle: PuzzleT) -> Logic[Any]:
        """The techniques, set up for this puzzle."""

    @abstractmethod
    def generate(
        self,
        *,
        level: str | None = None,
        grade: int | None = None,
        size: Grid | None = None,
        fleet: Fleet | None = None,
        seed: int | None = None,
        seconds: float = 60,
        favouring: str = "",
    ) -> Iterator[Generated]:
        """Puzzles without end. Raises `InputError` at once, or `GenerationError` after `seconds` on one.

        `favouring` makes a technique possible that otherwise is not. Some may then be of another grade.
        """

    @abstractmethod
    def turns(self, puzzle: PuzzleT) -> Sequence[PuzzleT]:
        """The same puzzle in the eight ways to hold it."""

    @abstractmethod
    def daily(self, date: datetime.date) -> Generated:
        """The puzzle of a day, the same on every machine."""

    @abstractmethod
    def likely_slips(self, puzzle: PuzzleT, answer: Answer, seconds: float) -> LikelySlips[PuzzleT]:
        """What may have been miscopied, given the `answer` that the puzzle has no solution or several."""

    @abstractmethod
    def example(self) -> PuzzleT:
        """A first puzzle for a newcomer."""

    @abstractmethod
    def lessons(self) -> Sequence[Lesson]:
        """Each technique on a small board, easiest first."""

    @cache  # noqa: B019 (a kind lives as long as the program)
    def warm_up(self, *, reasoning: bool = False) -> None:
        """Load what `solve` needs, and with `reasoning` what a hint needs, so that no limit pays for it."""
        with timed_by(lambda: 0):  # Whoever stops the caller's search must not leave this half done.
            self.solve(self.smallest)
            if reasoning:
                logic = self.logic(self.smallest)
                logic.probe(self.smallest.start, logic.chain_reaches[0], Budget())

    def best_clue(self, puzzle: PuzzleT, answer: Answer) -> tuple[Cell, str] | None:
        """Where one more clue would best tell several solutions apart, and a sentence that says so."""
        return None

    @property
    def techniques(self) -> list[str]:
        return [technique for family in self.families for technique in family.techniques]

    def family_of(self, technique: str) -> Family:
        """Raises `InputError` if this kind of puzzle has no such technique."""
        for family in self.families:
            if technique in family.techniques:
                return family
        known = ", ".join(self.techniques)
        raise InputError(f"{self.title} has no technique {quoted(technique)}. It has: {known}.")

    def lesson_on(self, technique: str) -> Lesson:
        """Raises `InputError` as `family_of` does."""
        self.family_of(technique)
        return next(lesson for lesson in self.lessons() if lesson.technique == technique)

    def own(self, puzzle: Puzzle) -> PuzzleT:
        """The puzzle, typed as one of this kind. Raises `InputError` if it is of another."""
        if puzzle.kind != self.name:
            raise InputError(f"This needs a {self.title}, and the puzzle is of another kind.")
        return cast(PuzzleT, puzzle)

    def solver(self, puzzle: PuzzleT) -> Solver[PuzzleT]:
        return Solver(self, puzzle)
