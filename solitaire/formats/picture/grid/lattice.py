"""The map from squares to pixels: a perspective, and a gentle bend for a page that does not lie flat."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

import cv2
import numpy as np

from solitaire.formats.picture.grid.holes import Holes
from solitaire.formats.picture.pixels import Pixels, scaled

FEWEST_HOLES = 5
_HOLES_FOR_A_BEND = 24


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

    def holds(self, points: Pixels) -> Pixels:
        return np.asarray(((points >= self[:2]) & (points < self[2:])).all(-1))

    def grown(self, squares: int) -> "Window":
        return Window(self.left - squares, self.top - squares, self.right + squares, self.bottom + squares)


@dataclass(frozen=True)
class Lattice:
    """Points on it are (x, y) in squares, so the square (2, 0) has its centre at (2.5, 0.5)."""

    perspective: Pixels
    seen: Pixels = field(default_factory=lambda: np.zeros((0, 2), int))
    """The squares that were found as holes."""
    centres: Pixels = field(default_factory=lambda: np.zeros((0, 2)))
    """Their centres, in pixels."""
    start: tuple[int, int] = (0, 0)
    """A square that surely belongs to the grid."""
    bend: Pixels | None = None

    @classmethod
    def filling(cls, corners: Pixels, rows: int, columns: int) -> Self:
        """Equal squares between four corners, given clockwise from the top left."""
        own = np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)], np.float32)
        return cls(cv2.getPerspectiveTransform(own, corners.astype(np.float32)))

    def pixels_at(self, points: Pixels) -> Pixels:
        flat = _projected(points, self.perspective)
        return flat if self.bend is None else flat + _bend_terms(points, self.seen) @ self.bend

    def squares_at(self, pixels: Pixels) -> Pixels:
        """The way back, without the bend."""
        return _projected(pixels, np.linalg.inv(self.perspective))

    @property
    def pitch(self) -> float:
        """The side of a square, in pixels."""
        one, other = self.pixels_at(np.array([(0, 0), (1, 0)]) + self.start)
        return float(np.linalg.norm(one - other))

    @property
    def is_sparse(self) -> bool:
        return bool(len(self.seen) < max(_HOLES_FOR_A_BEND, 0.6 * np.prod(np.ptp(self.seen, axis=0) + 1)))

    def without_holes_beyond(self, window: Window) -> "Lattice | None":
        """None if there are none, or if too few are left."""
        inside = window.holds(self.seen)
        squares, centres = self.seen[inside], self.centres[inside]
        perspective = None if inside.all() else _perspective(squares, centres, self.pitch)
        return None if perspective is None else _bent(perspective, squares, centres, self.start)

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


def fitted(holes: Holes, family: dict[int, tuple[int, int]]) -> Lattice | None:
    """Fit the family, then take in the holes outside it that lie on the same lattice, and fit again."""
    squares, centres = np.array(list(family.values())), holes.centres[list(family)]
    size = np.median(holes.sizes[list(family)])
    alike = holes.centres[np.abs(np.log(holes.sizes / size)) < 0.3]
    middle = squares[np.abs(squares - np.median(squares, 0)).sum(1).argmin()]
    for _ in range(3):
        if (perspective := _perspective(squares, centres, size)) is None:
            return None
        points = _projected(alike, np.linalg.inv(perspective))
        near = np.abs(points - squares.mean(0)).max(1) < np.ptp(squares, axis=0).max() / 2 + 5
        on_lattice = near & (np.abs(points % 1 - 0.5).max(1) < 0.2)
        squares, centres = np.floor(points[on_lattice]).astype(int), alike[on_lattice]
    if perspective is None or len(squares) < FEWEST_HOLES:
        return None
    column, row = squares[np.abs(squares - middle).sum(1).argmin()].tolist()
    return _bent(perspective, squares, centres, (column, row))


def _perspective(squares: Pixels, centres: Pixels, size: float) -> Pixels | None:
    if len(squares) < FEWEST_HOLES or np.ptp(squares, axis=0).min() < 1:
        return None
    perspective, _ = cv2.findHomography(squares + 0.5, centres, cv2.RANSAC, 0.25 * size)
    return None if perspective is None or np.linalg.matrix_rank(perspective) < 3 else np.asarray(perspective)


def _bent(perspective: Pixels, squares: Pixels, centres: Pixels, start: tuple[int, int]) -> Lattice:
    if len(squares) < _HOLES_FOR_A_BEND:
        return Lattice(perspective, squares, centres, start)
    terms, misses = _bend_terms(squares + 0.5, squares), centres - _projected(squares + 0.5, perspective)
    stiffness = 0.5 * np.eye(terms.shape[1])
    bend = np.linalg.solve(terms.T @ terms + stiffness, terms.T @ misses)
    return Lattice(perspective, squares, centres, start, bend)


def _projected(points: Pixels, perspective: Pixels) -> Pixels:
    flat = cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(np.float64), perspective)
    return np.asarray(flat.reshape(points.shape))


def _bend_terms(points: Pixels, seen: Pixels) -> Pixels:
    """The terms of a cubic. It levels off beyond the squares that were seen, where nothing holds it."""
    low, high = seen.min(0), seen.max(0) + 1
    x, y = np.moveaxis((2 * (points - low) / (high - low) - 1).clip(-1, 1), -1, 0)
    return np.stack([x**i * y**j for i in range(4) for j in range(4 - i)], -1)
