"""Every way to finish an island, when there are few enough to list."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from gameboard import Grid, Squares, singles
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.geometry import spread

FEW_SHAPES = 12
"""As many as a person can be asked to look through."""
MOST_SHAPES = 300
MOST_TRIES = 1200
"""Part-built shapes, dead ends included, after which the list is given up."""
MOST_MISSING = 40
MOST_FREEDOM = 160
"""No list is tried if the squares lacking, times those to spare, exceed this. A duty doubles it."""


class Shapes(NamedTuple):
    """The finished islands that are possible, and what they have in common."""

    options: dict[Squares, Squares]
    """Each shape, and the rim of wall that it would need."""
    always: Squares
    """In every shape."""
    beside: Squares
    """On the rim of every shape."""
    cover: Squares
    """In some shape."""

    @classmethod
    def of(cls, options: Iterable[tuple[Squares, Squares]]) -> Self:
        rims = dict(options)
        always = beside = -1 if rims else 0
        cover = 0
        for shape, rim in rims.items():
            always &= shape
            beside &= rim
            cover |= shape
        return cls(rims, always, beside, cover)

    def narrowed(self, island: Island, duties: tuple[Squares, ...]) -> "Shapes":
        """The shapes that are left on a later board."""
        outside, land = ~island.reach, island.body | island.strays
        left = [(shape, rim) for shape, rim in self.options.items() if not (shape & outside or rim & land)]
        for duty in duties:
            left = [option for option in left if option[0] & duty]
        return self if len(left) == len(self.options) else Shapes.of(left)


class Prospect(NamedTuple):
    """An island's duties and its shapes, which are None when there are too many."""

    island: Island
    duties: tuple[Squares, ...]
    """It alone can reach each of these strays and landless blocks, so it must take a square of each."""
    shapes: Shapes | None

    @property
    def outlines(self) -> tuple[Squares, ...]:
        return tuple(self.shapes.options) if self.shapes else ()

    @property
    def limit(self) -> Squares:
        """All that the island might take."""
        return self.shapes.cover if self.shapes else self.island.reach


def list_shapes(island: Island, duties: tuple[Squares, ...], most: int) -> Shapes | None:
    """The shapes that hold a square of every duty and border on no stray. None if there are over `most`."""
    freedom = island.missing * (island.reach.bit_count() - island.size)
    if not island.sized or island.missing > MOST_MISSING or freedom > MOST_FREEDOM * (2 if duties else 1):
        return None
    return _listed(island.grid, island.body, island.missing, island.reach, island.strays_near, duties, most)


@lru_cache(maxsize=256)
def _listed(
    grid: Grid,
    body: Squares,
    missing: int,
    reach: Squares,
    strays: Squares,
    duties: tuple[Squares, ...],
    most: int,
) -> Shapes | None:
    """Grow the body a square at a time. A square once passed over stays out, so no shape comes twice."""
    shore, stride, everything = grid.sides(strays), grid.stride, grid.everything
    with_strays = {square: grid.flood(square, strays) for square in singles(shore & reach & ~strays)}
    size, tries = body.bit_count() + missing, MOST_TRIES
    found: list[tuple[Squares, Squares]] = []

    def grow(shape: Squares, rim: Squares, allowed: Squares, unmet: list[list[Squares]]) -> bool:
        """Whether it kept within its limits. `unmet` has each duty's surroundings, by distance."""
        nonlocal tries
        tries -= 1
        while (choices := rim & allowed) and (shape | allowed | strays).bit_count() >= size:
            square = choices & -choices
            allowed ^= square
            larger = shape | (with_strays[square] if square & shore else square)
            left = size - larger.bit_count()
            if left < 0 or (unmet and not all(larger & near[left] for near in unmet)):
                continue
            around = larger << 1 | larger >> 1 | larger << stride | larger >> stride
            if not left:
                found.append((larger, around & everything & ~larger))
            elif not grow(larger, around, allowed, unmet and [d for d in unmet if not larger & d[0]]):
                return False
        return tries > 0 and len(found) <= most

    surroundings = [_within_steps(grid, duty, reach, missing) for duty in duties]
    complete = grow(body, grid.sides(body), reach & ~body & ~strays, surroundings)
    return Shapes.of(found) if complete else None


def _within_steps(grid: Grid, target: Squares, reach: Squares, most: int) -> list[Squares]:
    layers = spread(grid, target & reach, reach, most)
    return layers + layers[-1:] * (most + 1 - len(layers))
