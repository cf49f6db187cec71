"""What a solver reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gameboard import Board, Line, Squares


@dataclass(frozen=True)
class Answer:
    """How many solutions a puzzle has. `unknown` means out of time, even if one solution was found."""

    status: Literal["unique", "multiple", "none", "unknown"]
    solution: Board | None = None
    other: Board | None = None
    """A second solution, when there are several."""
    reason: str = ""
    """Why there is none, or why it is not known."""
    clash: Squares = 0
    clash_lines: tuple[Line, ...] = ()
    """With no solution: the clues and totals that cannot all hold."""
    count: int | None = None
    """The number of distinct grids, if they were all counted."""
    at_least: int = 0
    shares: tuple[tuple[float, ...], ...] | None = None
    """The share of solutions that fill each square, by row, if they were all counted."""

    @property
    def common(self) -> Board | None:
        """The marks on which the solutions that were found agree."""
        if self.solution and self.other:
            return self.solution.clearing(self.solution.disagreement(self.other))
        return self.solution

    @property
    def found(self) -> int:
        """How many solutions there are at the least."""
        return max(self.count or 0, self.at_least, bool(self.solution) + bool(self.other))

    @property
    def how_many(self) -> str:
        """`1,024`, or `At least 2` if they were not all counted."""
        return f"At least {self.found:,}" if self.count is None else f"{self.count:,}"


def verdict(solutions: Sequence[Board], *, finished: bool) -> Answer:
    """What the solutions found so far prove. `finished` means that the search left none out."""
    if len(solutions) >= 2:
        return Answer("multiple", solutions[0], solutions[1], at_least=2)
    first, found = solutions[0] if solutions else None, len(solutions)
    if finished:
        return Answer("unique" if first else "none", first, count=found, at_least=found)
    reason = (
        "One solution was found, but time ran out before a second was ruled out."
        if first
        else "Time ran out before a solution was found or ruled out."
    )
    return Answer("unknown", first, reason=reason, at_least=found)
