"""Pick out some of an island's shapes by a few squares, so that a reader knows which ones are meant."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from gameboard import Grid, Squares, common, singles, union
from gameboard.words import joined


class Description(NamedTuple):
    """The shapes that take in some squares and leave out others."""

    taken: Squares = 0
    left_out: Squares = 0

    @property
    def size(self) -> int:
        return (self.taken | self.left_out).bit_count()

    def fits(self, shape: Squares) -> bool:
        return not (self.taken & ~shape or self.left_out & shape)


def descriptions(some: Sequence[Squares], others: Sequence[Squares]) -> list[Description]:
    """A few descriptions that between them fit all of `some` and none of `others`."""
    found, differing = [], union([*some, *others]) & ~common([*some, *others])
    while some:
        described = [_shortest(shape, some, others, differing) for shape in some]
        found.append(best := max(described, key=lambda one: (sum(map(one.fits, some)), -one.size)))
        some = [shape for shape in some if not best.fits(shape)]
    return found


def _shortest(
    shape: Squares, some: Sequence[Squares], others: Sequence[Squares], differing: Squares
) -> Description:
    """The one of a square or two that fits most of `some`. Failing that, the shape's own squares."""
    squares = list(singles(differing))
    tried = [
        Description(shape & one, ~shape & one) for one in (*squares, *map(sum, combinations(squares, 2)))
    ]
    usable = [one for one in tried if not any(map(one.fits, others))]
    if usable:
        return max(usable, key=lambda one: (sum(map(one.fits, some)), -one.size, one.taken.bit_count()))
    own = shape & differing
    for square in singles(own):
        if not any(map(Description(own ^ square).fits, others)):
            own ^= square
    return Description(own)


def in_words(grid: Grid, found: Sequence[Description]) -> str:
    """`with R1C1 or R2C2`, `with R1C1 but not R1C2, or without R3C1`."""
    if all(one.size == 1 and one.taken for one in found):
        return f"with {_named(grid, union(one.taken for one in found), 'or')}"
    return ", or ".join(_phrase(grid, one) for one in found) + "," * (len(found) > 1)


def _phrase(grid: Grid, description: Description) -> str:
    taken, left_out = description
    if taken and left_out:
        return f"with {_named(grid, taken)} but not {_named(grid, left_out)}"
    if taken:
        return f"with {'both ' * (description.size == 2)}{_named(grid, taken)}"
    return (
        f"without {_named(grid, left_out)}"
        if description.size == 1
        else f"with neither {_named(grid, left_out, 'nor')}"
    )


def _named(grid: Grid, squares: Squares, last: str = "and") -> str:
    return joined(grid.cells(squares), last, squares.bit_count())
