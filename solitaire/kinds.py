"""Every kind of puzzle, by name."""

from collections.abc import Mapping
from typing import Any

from solitaire.bimaru.kind import BIMARU
from solitaire.kind import Kind
from solitaire.nurikabe.kind import NURIKABE
from solitaire.reasoning.solver import PuzzleT, Solver

KINDS: Mapping[str, Kind[Any]] = {BIMARU.name: BIMARU, NURIKABE.name: NURIKABE}


def kind_of(puzzle: PuzzleT) -> Kind[PuzzleT]:
    return KINDS[puzzle.kind]


def solver_for(puzzle: PuzzleT) -> Solver[PuzzleT]:
    return kind_of(puzzle).solver(puzzle)
