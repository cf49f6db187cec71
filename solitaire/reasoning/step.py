"""One explained deduction."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gameboard import Board, Grid, Line, Squares

CONTRADICTION = "contradiction"


@dataclass(frozen=True, slots=True)
class Step:
    """One application of one technique. A step that decides no square is a contradiction."""

    technique: str
    wording: Callable[[], str]
    """Builds the sentence. Searches make millions of steps that nobody reads."""
    filled: Squares = 0
    empty: Squares = 0
    evidence: Squares = 0
    """The marks it rests on. Chains are trimmed by this and `grounds`, which must leave none out."""
    lines: tuple[Line, ...] = ()
    """The totals it rests on."""
    shapes: tuple[Squares, ...] = ()
    """The alternatives it compared, such as an island's shapes or a ship's placements."""
    chain: tuple["Step", ...] = ()
    """In a what-if: the assumption, what follows, and the contradiction."""
    grounds: Callable[[Squares], Squares] | None = None
    """More marks that it rests on, where there is a choice of them. It is told which ones cost nothing."""

    @property
    def reason(self) -> str:
        return self.wording()

    @property
    def decided(self) -> Squares:
        return self.filled | self.empty

    @property
    def depth(self) -> int:
        """0 for a direct technique, 1 for a what-if, 2 for a what-if that holds another."""
        return max((inner.depth + 1 for inner in self.chain), default=0)

    @property
    def length(self) -> int:
        """How many steps its chain holds, nested ones included."""
        return sum(1 + inner.length for inner in self.chain)

    def rests_on(self, known: Squares) -> Squares:
        """Marks that are enough for this step, with few beyond those `known`."""
        return self.evidence | (self.grounds(known | self.evidence) if self.grounds else 0)

    def applied(self, board: Board) -> Board:
        return board.adding(self.filled, self.empty)

    def to_json(self, grid: Grid) -> dict[str, Any]:
        return {
            "technique": self.technique,
            "depth": self.depth,
            "reason": self.reason,
            "filled": [str(cell) for cell in grid.cells(self.filled)],
            "empty": [str(cell) for cell in grid.cells(self.empty)],
            "evidence": [str(cell) for cell in grid.cells(self.evidence)],
            "totals": [str(line) for line in self.lines],
            "chain": [inner.to_json(grid) for inner in self.chain],
        }
