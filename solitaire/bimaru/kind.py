"""Battleship solitaire as a kind of puzzle: the one object that offers this package."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

from gameboard import Board, Budget, Cell, Fleet, Grid
from solitaire.answer import Answer
from solitaire.bimaru.editing import turns
from solitaire.bimaru.families import FAMILIES
from solitaire.bimaru.puzzle import Bimaru
from solitaire.generation import Generated
from solitaire.kind import Kind
from solitaire.reasoning.lesson import Lesson
from solitaire.reasoning.logic import Logic
from solitaire.slips import LikelySlips


class BimaruKind(Kind[Bimaru]):
    name = Bimaru.kind
    title = "Battleship solitaire"
    filled, empty = "ship", "water"
    rules = (
        "Find the whole fleet. Each ship is a straight run of squares, across or down.",
        "Ships never touch, not even at a corner.",
        "The number beside a row or column says how many of its squares are ship.",
        "A printed piece shows water, a single, the end of a ship or a middle part.",
    )
    families = FAMILIES
    has_fleet = True
    smallest = Bimaru((1,), (1,), (1,))

    def from_json(self, data: object) -> Bimaru:
        return Bimaru.from_json(data)

    def solve(
        self, puzzle: Bimaru, seconds: float = 10, *, count: bool = False, marks: Board | None = None
    ) -> Answer:
        from solitaire.bimaru.solver import solve

        return solve(puzzle, seconds, count=count, marks=marks)

    def logic(self, puzzle: Bimaru) -> Logic[Any]:
        from solitaire.bimaru.techniques.logic import BimaruLogic

        return BimaruLogic(puzzle)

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
        from solitaire.bimaru.generator import generate

        return generate(
            level=level, grade=grade, size=size, fleet=fleet, seed=seed, seconds=seconds, favouring=favouring
        )

    def turns(self, puzzle: Bimaru) -> Sequence[Bimaru]:
        return turns(puzzle)

    def daily(self, date: datetime.date) -> Generated:
        from solitaire.bimaru.generator import daily

        return daily(date)

    def likely_slips(self, puzzle: Bimaru, answer: Answer, seconds: float) -> LikelySlips[Bimaru]:
        from solitaire.bimaru.slips import likely_slips

        return likely_slips(puzzle, answer, Budget(seconds))

    def example(self) -> Bimaru:
        from solitaire.bimaru.lessons import EXAMPLE

        return EXAMPLE

    def lessons(self) -> Sequence[Lesson]:
        from solitaire.bimaru.lessons import LESSONS

        return LESSONS

    def best_clue(self, puzzle: Bimaru, answer: Answer) -> tuple[Cell, str] | None:
        from solitaire.bimaru.solver import best_given

        return best_given(puzzle, answer)


BIMARU = BimaruKind()
