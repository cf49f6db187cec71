"""Every grid in a picture."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from solitaire.formats.picture.grid.extent import Ruling
from solitaire.formats.picture.grid.holes import (
    Holes,
    families,
    holes_at_each_threshold,
    without_marks,
)
from solitaire.formats.picture.grid.lattice import FEWEST_HOLES, Lattice, Window, fitted
from solitaire.formats.picture.pixels import Pixels, grey_of, scaled

_SEARCH_SIDE = 1100
_MOST_GRIDS = 12
_MOST_TRIED = 24
_SHORTEST_SIDE = 3


class Found(NamedTuple):
    lattice: Lattice
    ruling: Ruling
    extent: Window

    @property
    def corners(self) -> Pixels:
        """In pixels, clockwise from the top left."""
        left, top, right, bottom = self.extent
        return self.lattice.pixels_at(np.array([(left, top), (right, top), (right, bottom), (left, bottom)]))

    @property
    def is_large_enough(self) -> bool:
        return min(self.extent.rows, self.extent.columns) >= _SHORTEST_SIDE

    @property
    def area(self) -> float:
        return float(cv2.contourArea(self.corners.astype(np.float32)))

    def overlaps(self, other: "Found") -> bool:
        shared, _ = cv2.intersectConvexConvex(*(grid.corners.astype(np.float32) for grid in (self, other)))
        return bool(shared >= 0.15 * min(self.area, other.area))

    def holds(self, points: Pixels) -> Pixels:
        return self.extent.holds(self.lattice.squares_at(points))


def grids_in(colour: Pixels) -> list[Found]:
    """Those with the most holes come first. Of several lattices in one place, only the best is kept."""
    found: list[Found] = []
    scraps: list[Found] = []
    lattices = sorted(_lattices(grey_of(colour)), key=lambda lattice: -len(lattice.seen))
    for lattice in lattices:
        if len(found) + len(scraps) == _MOST_TRIED:
            break
        if not any(grid.holds(lattice.centres).mean() > 0.6 for grid in found):
            grid = _with_extent(colour, lattice)
            is_new = grid.is_large_enough and not any(grid.overlaps(other) for other in found)
            (found if is_new else scraps).append(grid)
    return found or scraps[:1]


def _with_extent(colour: Pixels, lattice: Lattice) -> Found:
    """Holes of a neighbouring grid may have pulled the lattice askew, so it is fitted again without them."""
    ruling = Ruling.of(colour, lattice)
    if own := lattice.without_holes_beyond(ruling.extent().grown(1)):
        lattice, ruling = own, Ruling.of(colour, own)
    return Found(lattice, ruling, ruling.extent())


def _lattices(grey: Pixels) -> list[Lattice]:
    """Few holes call for a look behind the player's marks. Small squares, or none, call for a closer look."""
    scale = _SEARCH_SIDE / max(grey.shape)
    small = scaled(grey, scale)
    found = list(_on_holes(holes_at_each_threshold(small), scale, small.shape, reach=1))
    if not found or _best(found).is_sparse:
        found += _on_holes(holes_at_each_threshold(without_marks(small)), scale, small.shape, reach=2)
    if not found or _best(found).pitch * scale < 20:
        large = scaled(grey, 2 * scale)
        found += _on_holes(holes_at_each_threshold(large), 2 * scale, large.shape, reach=1)
    return found


def _best(lattices: list[Lattice]) -> Lattice:
    return max(lattices, key=lambda lattice: len(lattice.seen))


def _on_holes(sets: Iterator[Holes], scale: float, shape: tuple[int, ...], reach: int) -> Iterator[Lattice]:
    for holes in sets:
        full_size = Holes((holes.centres + 0.5) / scale - 0.5, holes.axes / scale)
        for family in families(holes, shape, reach)[:_MOST_GRIDS]:
            if len(family) >= FEWEST_HOLES and (lattice := fitted(full_size, family)):
                yield lattice
