"""One explained deduction."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import accumulate, pairwise
from typing import Any

from gameboard import Board, Grid, Line, Squares
from solitaire.reasoning.telling import Telling, Way, squares_in

CONTRADICTION = "contradiction"
PLAIN_WHAT_IF, BY_CASES, NESTED_WHAT_IF = "what-if", "cases", "nested what-if"

Grounds = Callable[[Squares], Squares]
"""More marks that a step rests on, where there is a choice of them. It is told which ones cost nothing."""


@dataclass(frozen=True, slots=True)
class Step:
    """One application of one technique. A step that decides no square is a contradiction."""

    technique: str
    wording: Callable[[], Telling | str]
    """Builds what it says. Searches make millions of steps that nobody reads."""
    filled: Squares = 0
    empty: Squares = 0
    evidence: Squares = 0
    """The marks it rests on. Chains are trimmed by this and `grounds`, which must leave none out."""
    lines: tuple[Line, ...] = ()
    """The totals it rests on."""
    shapes: tuple[Squares, ...] = ()
    """The alternatives it compared, such as an island's shapes or a ship's placements."""
    chain: tuple["Step", ...] = ()
    """In a what-if: the assumption, what follows, and the contradiction. With `cases`, several such."""
    grounds: Grounds | None = None
    cases: tuple[int, ...] = ()
    """In an argument by cases: how many steps of the chain each case takes. `shapes` has the cases left."""
    focus: Squares = 0
    """What it is about, such as a piece or an island. A hint points here."""
    about: str = ""
    """What to look at, where "around" its focus would say too little: `the places for a ship of four`."""
    naming: Callable[[Squares, Squares], Telling | str] | None = None
    """What it says for just these of its filled and empty squares. A chain asks for it."""
    is_link: bool = False
    """Whether it stands in a chain, and so names its squares if they are few."""
    found_by: str = ""
    """In a chain's contradiction: the technique that noticed it, unless a rule is plainly broken."""

    def __reduce__(self) -> tuple[Callable[[], "Step"], tuple[()]]:
        """Pickle carries a step as it is told. That copy is for reading, and not for building chains."""
        told = {field.name: getattr(self, field.name) for field in fields(Step)}
        told.update(wording=partial(Telling, *self.telling), grounds=None, naming=None)
        return partial(Step, **told), ()

    @property
    def telling(self) -> Telling:
        told = self.wording()
        return Telling(told) if isinstance(told, str) else told

    @property
    def reason(self) -> str:
        return self.telling.text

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

    @property
    def by_case(self) -> list[tuple["Step", ...]]:
        """The chain of each case, from its assumption on. A what-if has one, and a direct step none."""
        ends = list(accumulate(self.cases or [len(self.chain)]))
        return [self.chain[start:end] for start, end in pairwise([0, *ends]) if end > start]

    def named(self, grid: Grid) -> Squares:
        """The squares that its sentences name."""
        return squares_in(grid, self.reason)

    def spoken_of(self, grid: Grid) -> Squares:
        """What a board should point out beside its sentences, apart from the squares that it decides."""
        telling = self.telling
        return (squares_in(grid, telling.text) | (telling.shows or self.evidence)) & ~self.decided

    def rests_on(self, known: Squares) -> Squares:
        """Marks that are enough for this step, with few beyond those `known`."""
        return self.evidence | (self.grounds(known | self.evidence) if self.grounds else 0)

    def clashes_with(self, board: Board) -> bool:
        """Whether the board has one of its squares marked the other way."""
        return bool(self.filled & board.empty or self.empty & board.filled)

    def deciding(self, squares: Squares) -> "Step":
        """The step, less what it decides outside these squares."""
        if not self.decided & ~squares:
            return self
        return replace(self, filled=self.filled & squares, empty=self.empty & squares)

    def applied(self, board: Board) -> Board:
        return board.adding(self.filled, self.empty)

    def to_json(self, grid: Grid) -> dict[str, Any]:
        telling = self.telling
        return {
            "technique": self.technique,
            "depth": self.depth,
            "reason": telling.text,
            "filled": [str(cell) for cell in grid.cells(self.filled)],
            "empty": [str(cell) for cell in grid.cells(self.empty)],
            "evidence": [str(cell) for cell in grid.cells(self.evidence)],
            "totals": [str(line) for line in self.lines],
            "chain": [inner.to_json(grid) for inner in self.chain],
            **({"cases": list(self.cases)} if self.cases else {}),
            **({"ways": [_way_json(grid, way) for way in telling.ways]} if telling.ways else {}),
        }


def _way_json(grid: Grid, way: Way) -> dict[str, Any]:
    squares = [str(cell) for cell in grid.cells(way.squares)]
    return {"squares": squares, "reason": way.text, "ruled_out": bool(way.fault)}
