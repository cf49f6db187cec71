"""The map from squares to pixels: a perspective, and a gentle bend for a page that does not lie flat."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

import cv2
import numpy as np

from solitaire.formats.picture.grid.holes import Holes, holes_at_each_threshold, largest_family
from solitaire.formats.picture.pixels import Pixels, scaled

_FEWEST_HOLES = 5
_HOLES_FOR_A_BEND = 24
_SEARCH_SIDE = 1100


class Window(NamedTuple):
    """A block of a lattice's squares. `right` and `bottom` are just past it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def columns(self) -> int:
        return self.right - self.left

    @property
    def rows(self) -> int:
        return self.bottom - self.top

    def grown(self, squares: int) -> "Window":
        return Window(self.left - squares, self.top - squares, self.right + squares, self.bottom + squares)


@dataclass(frozen=True)
class Lattice:
    """Points on it are (x, y) in squares, so the square (2, 0) has its centre at (2.5, 0.5)."""

    perspective: Pixels
    seen: Pixels = field(default_factory=lambda: np.zeros((0, 2), int))
    """The squares that were found as holes."""
    bend: Pixels | None = None

    @classmethod
    def filling(cls, corners: Pixels, rows: int, columns: int) -> Self:
        """Equal squares between four corners, given clockwise from the top left."""
        own = np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)], np.float32)
        return cls(cv2.getPerspectiveTransform(own, corners.astype(np.float32)))

    def pixels_at(self, points: Pixels) -> Pixels:
        flat = _projected(points, self.perspective)
        return flat if self.bend is None else flat + _bend_terms(points, self.seen) @ self.bend

    def straightened(self, picture: Pixels, window: Window, side: int) -> Pixels:
        """The window seen from the front, `side` pixels to a square."""
        steps = 4  # The map is smooth, so it is worked out coarsely and then stretched.
        across = window.left + (np.arange(-1, steps * window.columns + 1) + 0.5) / steps
        down = window.top + (np.arange(-1, steps * window.rows + 1) + 0.5) / steps
        coarse = self.pixels_at(np.dstack(np.meshgrid(across, down)))
        pitch = np.linalg.norm(np.diff(coarse[len(down) // 2], axis=0), axis=1)
        shrink = min(1.0, 1.3 * side / steps / float(np.median(pitch)))
        stretch = side // steps
        source = ((coarse + 0.5) * shrink - 0.5).astype(np.float32)
        fine = cv2.resize(source, None, fx=stretch, fy=stretch)[stretch:-stretch, stretch:-stretch]
        small = scaled(picture, shrink)
        return np.asarray(cv2.remap(small, fine, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE))


def find_lattice(grey: Pixels) -> Lattice | None:
    """The lattice that the most holes lie on. Small squares, or none, call for a closer look."""
    found = _best_lattice(grey, _SEARCH_SIDE / max(grey.shape))
    if found is None or _pitch(found) * _SEARCH_SIDE / max(grey.shape) < 20:
        closer = _best_lattice(grey, 2 * _SEARCH_SIDE / max(grey.shape))
        return max(filter(None, (found, closer)), key=lambda lattice: len(lattice.seen), default=None)
    return found


def _pitch(lattice: Lattice) -> float:
    middle = lattice.seen.mean(0)
    one, other = lattice.pixels_at(np.array([middle, middle + np.array([1, 0])]))
    return float(np.linalg.norm(one - other))


def _best_lattice(grey: Pixels, scale: float) -> Lattice | None:
    small = scaled(grey, scale)
    best = None
    for holes in holes_at_each_threshold(small):
        if best and len(holes.centres) <= len(best.seen):
            continue
        family = largest_family(holes, small.shape)
        lattice = _fitted(Holes((holes.centres + 0.5) / scale - 0.5, holes.axes / scale), family)
        if lattice and (best is None or len(lattice.seen) > len(best.seen)):
            best = lattice
    return best


def _fitted(holes: Holes, family: dict[int, tuple[int, int]]) -> Lattice | None:
    """Fit the family, then take in the holes outside it that lie on the same lattice, and fit again."""
    squares, centres = np.array(list(family.values())), holes.centres[list(family)]
    size = np.median(holes.sizes[list(family)])
    alike = holes.centres[np.abs(np.log(holes.sizes / size)) < 0.3]
    for _ in range(3):
        if len(squares) < _FEWEST_HOLES or np.ptp(squares, axis=0).min() < 1:
            return None
        perspective, _ = cv2.findHomography(squares + 0.5, centres, cv2.RANSAC, 0.25 * size)
        if perspective is None or np.linalg.matrix_rank(perspective) < 3:
            return None
        points = _projected(alike, np.linalg.inv(perspective))
        near = np.abs(points - squares.mean(0)).max(1) < np.ptp(squares, axis=0).max() / 2 + 5
        on_lattice = near & (np.abs(points % 1 - 0.5).max(1) < 0.2)
        squares, centres = np.floor(points[on_lattice]).astype(int), alike[on_lattice]
    if len(squares) < _FEWEST_HOLES:
        return None
    if len(squares) < _HOLES_FOR_A_BEND:
        return Lattice(perspective, squares)
    terms, misses = _bend_terms(squares + 0.5, squares), centres - _projected(squares + 0.5, perspective)
    stiffness = 0.5 * np.eye(terms.shape[1])
    return Lattice(perspective, squares, np.linalg.solve(terms.T @ terms + stiffness, terms.T @ misses))


def _projected(points: Pixels, perspective: Pixels) -> Pixels:
    flat = cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(np.float64), perspective)
    return np.asarray(flat.reshape(points.shape))


def _bend_terms(points: Pixels, seen: Pixels) -> Pixels:
    """The terms of a cubic. It levels off beyond the squares that were seen, where nothing holds it."""
    low, high = seen.min(0), seen.max(0) + 1
    x, y = np.moveaxis((2 * (points - low) / (high - low) - 1).clip(-1, 1), -1, 0)
    return np.stack([x**i * y**j for i in range(4) for j in range(4 - i)], -1)
