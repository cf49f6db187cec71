"""Every way to finish an island, when there are few enough to list."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from gameboard import Grid, Squares, singles
from solitaire.nurikabe.geometry import spread
from solitaire.nurikabe.island import Island

MOST_SHAPES = 300
_MOST_TRIES = 1200
"""Part-built shapes, dead ends included, after which a listing is given up."""
_MOST_MISSING = 40
"""An island that lacks more squares than this is not tried."""

Shape = tuple[Squares, Squares]
"""A finished island, and the rim of wall that it would need."""


class Shapes(NamedTuple):
    """An island's shapes, and what they have in common."""

    options: tuple[Shape, ...]
    always: Squares
    """In every shape."""
    beside: Squares
    """On the rim of every shape."""
    cover: Squares
    """In some shape."""

    @classmethod
    def of(cls, options: Iterable[Shape]) -> Self:
        options = tuple(options)
        always, beside = options[0] if options else (0, 0)
        cover = 0
        for shape, rim in options:
            always &= shape
            beside &= rim
            cover |= shape
        return cls(options, always, beside, cover)

    def narrowed(self, island: Island, duties: tuple[Squares, ...]) -> "Shapes":
        """The shapes that are left on a later board."""
        outside, land = ~island.reach, island.body | island.strays
        options = [option for option in self.options if not (option[0] & outside or option[1] & land)]
        for duty in duties:
            options = [option for option in options if option[0] & duty]
        return self if len(options) == len(self.options) else Shapes.of(options)


def list_shapes(island: Island, duties: tuple[Squares, ...]) -> Shapes | None:
    """The shapes that hold a square of every duty and border on no stray. None if there are too many."""
    if not island.sized or island.missing > _MOST_MISSING:
        return None
    return _listed(island.grid, island.body, island.missing, island.reach, island.strays_near, duties)


@lru_cache(maxsize=256)
def _listed(
    grid: Grid, body: Squares, missing: int, reach: Squares, strays: Squares, duties: tuple[Squares, ...]
) -> Shapes | None:
    """Grow the body a square at a time. A square once passed over stays out, so no shape comes twice."""
    shore, stride, everything = grid.sides(strays), grid.stride, grid.everything
    pieces = {square: grid.flood(square, strays) for square in singles(shore & reach & ~strays)}
    nearness = [_within_steps(grid, duty, reach, missing) for duty in duties]
    found: list[Shape] = []
    tries = _MOST_TRIES

    def grow(shape: Squares, touched: Squares, allowed: Squares, unmet: list[list[Squares]]) -> bool:
        """Whether the listing is still within its limits."""
        nonlocal tries
        tries -= 1
        while choices := touched & allowed:
            square = choices & -choices
            allowed ^= square
            larger = shape | (pieces[square] if square & shore else square)
            left = size - larger.bit_count()
            if left < 0 or (unmet and not all(larger & near[left] for near in unmet)):
                continue
            around = larger << 1 | larger >> 1 | larger << stride | larger >> stride
            if not left:
                found.append((larger, around & everything & ~larger))
            elif not grow(
                larger, around, allowed, unmet and [near for near in unmet if not larger & near[0]]
            ):
                return False
        return tries > 0 and len(found) <= MOST_SHAPES

    size = body.bit_count() + missing
    complete = grow(body, grid.sides(body), reach & ~body & ~strays, nearness)
    return Shapes.of(found) if complete else None


def _within_steps(grid: Grid, target: Squares, reach: Squares, most: int) -> list[Squares]:
    layers = spread(grid, target & reach, reach, most)
    return layers + layers[-1:] * (most + 1 - len(layers))
