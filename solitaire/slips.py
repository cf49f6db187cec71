"""Slips in copying a puzzle. A printed puzzle has one solution, so a copy with none or several is wrong."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from gameboard import Budget, Line, Squares
from solitaire.answer import Answer
from solitaire.puzzle import Puzzle

_Puzzle = TypeVar("_Puzzle", bound=Puzzle)


@dataclass(frozen=True)
class Slip(Generic[_Puzzle]):
    """One small thing that may have been copied wrongly, and the puzzle with it put right."""

    mended: _Puzzle
    remedy: str
    """The change in a few words: `Swap rows 3 and 4`."""
    squares: Squares = 0
    lines: tuple[Line, ...] = ()
    """The squares and the totals that change."""
    missed: bool = False
    """Whether it is a clue that was left out. Many would do, and each tells part of the answer."""


@dataclass(frozen=True)
class LikelySlips(Generic[_Puzzle]):
    """The slips whose mending is proved to leave one solution, likeliest first."""

    slips: tuple[Slip[_Puzzle], ...]
    complete: bool
    """Whether every candidate was decided."""
    left_out: str = ""
    """The slips that might have served, but were no candidates: `numbers above 12`."""


def sift(
    candidates: Iterable[Slip[_Puzzle]],
    solve: Callable[[_Puzzle], Answer],
    budget: Budget,
    most: int | None = None,
) -> LikelySlips[_Puzzle]:
    """Keep the candidates that leave exactly one solution, until the budget ends or `most` are kept."""
    kept: list[Slip[_Puzzle]] = []
    tried: set[Puzzle] = set()
    complete = True
    for slip in candidates:
        if budget.exhausted or len(kept) == most:
            return LikelySlips(tuple(kept), complete=False)
        if slip.mended in tried:
            continue
        tried.add(slip.mended)
        status = solve(slip.mended).status
        complete &= status != "unknown"
        if status == "unique":
            kept.append(slip)
    return LikelySlips(tuple(kept), complete)
