"""What both generators share: the three checks, telling repeats, and the seed of a day."""

import datetime
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from gameboard import Board, Budget
from solitaire.answer import Answer
from solitaire.puzzle import Puzzle
from solitaire.reasoning.grading import advance, lowest_grade
from solitaire.reasoning.ladder import grade_of, walk
from solitaire.reasoning.logic import BASIC, NESTED, WHAT_IF, Logic

_Sign = TypeVar("_Sign")


class GenerationError(RuntimeError):
    """No puzzle met the request. The message says what to relax."""


@dataclass(frozen=True)
class Generated:
    """A puzzle that passed the three checks."""

    puzzle: Puzzle
    solution: Board
    grade: int

    def to_json(self) -> dict[str, Any]:
        return {"puzzle": self.puzzle.to_json(), "solution": self.solution.to_rows(), "grade": self.grade}


def finishes(logic: Logic[Any], puzzle: Puzzle, solution: Board, grade: int, budget: Budget) -> bool:
    """Whether the techniques up to `grade` reach the solution. Also false once the budget is exhausted."""
    return advance(logic, puzzle.start, budget, solution, grade) == solution


def checked(
    logic: Logic[Any],
    puzzle: Puzzle,
    solution: Board,
    grade: int,
    solvers: Sequence[Callable[[], Answer]],
    budget: Budget,
) -> Generated | None:
    """The puzzle, if each solver finds this solution and no other, and this logic gives it this grade.

    That means that the methods of the grade finish it, and those of the grade below stall.
    """
    for solver in solvers:
        answer = solver()
        if answer.status != "unique" or answer.solution != solution:
            return None
    lowest = lowest_grade(logic, puzzle.start, budget, solution, grade)
    return Generated(puzzle, solution, grade) if lowest == grade else None


def as_explained(made: Generated, logic: Logic[Any], budget: Budget) -> Generated | None:
    """A checked puzzle, with the grade that its explanation has. None if that cannot be finished.

    The explainer has other means than the generator steers by, so the two grades can differ.
    """
    board, grade = made.puzzle.start, BASIC
    nests = made.grade == NESTED  # Nesting is then known to finish it, and is slow to put into words.
    for step in walk(logic, board, budget, made.solution, WHAT_IF if nests else NESTED):
        board, grade = step.applied(board), max(grade, grade_of(logic, step))
    if budget.exhausted or (board.undecided and not nests):
        return None
    return replace(made, grade=NESTED if board.undecided else grade)


def turns_and_mirrors(rows: Sequence[Sequence[_Sign]]) -> Iterator[tuple[tuple[_Sign, ...], ...]]:
    """The eight ways to hold a grid."""
    turned = tuple(map(tuple, rows))
    for _ in range(4):
        turned = tuple(zip(*turned[::-1], strict=True))
        yield turned
        yield turned[::-1]


class Repeats:
    """Remembers grids, such as solutions or clues, however they are turned or mirrored."""

    def __init__(self) -> None:
        self._seen: set[Hashable] = set()

    def __contains__(self, rows: Sequence[Sequence[Any]]) -> bool:
        return min(turns_and_mirrors(rows)) in self._seen

    def add(self, rows: Sequence[Sequence[Any]]) -> None:
        self._seen.add(min(turns_and_mirrors(rows)))


def daily_seed(kind: str, date: datetime.date) -> str:
    """A seed for `random.Random`, which hashes a string in the same way on every machine."""
    return f"{kind} {date.isoformat()}"
