"""What a solver reports."""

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
