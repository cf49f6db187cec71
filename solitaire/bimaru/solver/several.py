"""What several solutions have in common, and the given that would tell them apart best."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gameboard import Cell, Grid, Placement
from solitaire.answer import Answer
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru, signs_of


@dataclass(frozen=True)
class CountedAnswer(Answer):
    """An answer whose solutions were all counted."""

    signs: Mapping[Cell, Counter[str]] = field(default_factory=dict, compare=False, repr=False)
    """For each square, how many solutions show each sign there."""


def counted_answer(answer: Answer, grid: Grid, count: int, uses: Iterable[tuple[Placement, int]]) -> Answer:
    """Add the count and the shares to an answer, from how many of the solutions use each placement."""
    signs = {cell: Counter({"~": count}) for cell in grid.cells()}
    for placement, solutions in uses:
        for cell, sign in zip(placement.cells, signs_of(placement), strict=True):
            signs[cell][sign] += solutions
            signs[cell]["~"] -= solutions
    shares = tuple(
        tuple((count - signs[Cell(row, column)]["~"]) / count for column in range(grid.columns))
        for row in range(grid.rows)
    )
    return CountedAnswer(
        answer.status, answer.solution, answer.other, count=count, at_least=count, shares=shares, signs=signs
    )


def best_given(puzzle: Bimaru, answer: Answer) -> tuple[Cell, str] | None:
    """The square whose given leaves the fewest solutions at worst, and a sentence that says so.

    Without a full count, it is a square where two solutions differ. None unless there are several.
    """
    if not (answer.solution and answer.other):
        return None
    if not isinstance(answer, CountedAnswer):
        cell = puzzle.grid.cell(answer.solution.disagreement(answer.other))
        return cell, f"Two of the solutions differ at {cell}, so a given there would rule out one of them."
    outcomes = {cell: +signs for cell, signs in answer.signs.items()}
    cell = min(outcomes, key=lambda cell: sorted(outcomes[cell].values(), reverse=True))
    (_, most), *_, (rarest, fewest) = outcomes[cell].most_common()
    if most == 1:
        return cell, f"A given at {cell} would leave one solution, whatever it shows."
    sentence = f"A given at {cell} would leave at most {most:,} of the {answer.count:,} solutions"
    piece = "water" if rarest == "~" else f"a {GIVEN_NAMES[rarest]}"
    return cell, sentence + (f", and only {fewest:,} if it shows {piece}." if fewest < most else ".")
