"""Nurikabe as a kind of puzzle: the one object that offers this package."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

from gameboard import Board, Budget, Fleet, Grid
from solitaire.answer import Answer
from solitaire.generation import Generated, turns_and_mirrors
from solitaire.kind import Kind
from solitaire.nurikabe.families import FAMILIES
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.reasoning.lesson import Lesson
from solitaire.reasoning.logic import Logic
from solitaire.slips import LikelySlips


class NurikabeKind(Kind[Nurikabe]):
    name = Nurikabe.kind
    title = "Nurikabe"
    filled, empty = "wall", "land"
    rules = (
        "Shade some squares as wall. The other squares, and all the clues, are land.",
        "Land that is joined side by side is an island. Each island holds exactly one clue.",
        "An island has as many squares as its clue says. A ? stands for any size.",
        "The whole wall is joined side by side, in one piece.",
        "No 2x2 block is all wall.",
        "A dot marks a square that you know to be land. It is only a note: the wall alone is the solution.",
    )
    families = FAMILIES
    smallest = Nurikabe(((1,),))

    def from_json(self, data: object) -> Nurikabe:
        return Nurikabe.from_json(data)

    def solve(
        self, puzzle: Nurikabe, seconds: float = 10, *, count: bool = False, marks: Board | None = None
    ) -> Answer:
        from solitaire.nurikabe.solver import solve

        return solve(puzzle, seconds, count=count, marks=marks)

    def logic(self, puzzle: Nurikabe) -> Logic[Any]:
        from solitaire.nurikabe.logic import NurikabeLogic

        return NurikabeLogic(puzzle)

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
        from solitaire.nurikabe.generator import generate

        return generate(level=level, grade=grade, size=size, seed=seed, seconds=seconds, favouring=favouring)

    def turns(self, puzzle: Nurikabe) -> Sequence[Nurikabe]:
        return [Nurikabe(clues) for clues in turns_and_mirrors(puzzle.clues)]

    def daily(self, date: datetime.date) -> Generated:
        from solitaire.nurikabe.generator import daily

        return daily(date)

    def likely_slips(self, puzzle: Nurikabe, answer: Answer, seconds: float) -> LikelySlips[Nurikabe]:
        from solitaire.nurikabe.slips import likely_slips

        return likely_slips(puzzle, answer, Budget(seconds))

    def example(self) -> Nurikabe:
        from solitaire.nurikabe.lessons import EXAMPLE

        return EXAMPLE

    def lessons(self) -> Sequence[Lesson]:
        from solitaire.nurikabe.lessons import LESSONS

        return LESSONS


NURIKABE = NurikabeKind()
