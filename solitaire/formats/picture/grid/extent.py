"""How far the grid goes: from its middle outwards, for as long as the next row or column is ruled."""

import itertools
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from gameboard import Grid
from solitaire.formats.picture.grid.lattice import Lattice, Window
from solitaire.formats.picture.pixels import Pixels, blurred

_SIDE = 24
_REACH = 7
"""How many squares past the last hole the rules are followed."""


@dataclass(frozen=True)
class Ruling:
    """Which sides of the squares in a window are ruled. The arrays are by row and column of that window."""

    window: Window
    left_ruled: Pixels
    top_ruled: Pixels
    is_hole: Pixels
    is_print: Pixels
    """Whether a square has strokes inside it that are as strong as its rule."""
    start: tuple[int, int]

    @classmethod
    def of(cls, colour: Pixels, lattice: Lattice) -> Self:
        window = Window(*lattice.seen.min(0).tolist(), *(lattice.seen.max(0) + 1).tolist()).grown(_REACH)
        flat = lattice.straightened(colour, window, _SIDE)
        left, inside = _upright_rules(flat)
        top = _upright_rules(np.ascontiguousarray(flat.swapaxes(0, 1)))[0].T
        is_hole = np.zeros(left.shape, bool)
        is_hole[lattice.seen[:, 1] - window.top, lattice.seen[:, 0] - window.left] = True
        faintest = 0.3 * np.percentile([left[is_hole], top[is_hole]], 30)
        in_view = _wholly_in_view(lattice, window, colour)
        left_in_view, top_in_view = in_view | np.roll(in_view, 1, 1), in_view | np.roll(in_view, 1, 0)
        is_wall = _walls(flat, is_hole, in_view)
        left_ruled = (left > faintest) & left_in_view | _hidden_rules(is_wall, in_view, axis=1)
        top_ruled = (top > faintest) & top_in_view | _hidden_rules(is_wall, in_view, axis=0)
        is_print = inside > np.maximum(faintest, 0.7 * left)
        start = (lattice.start[0] - window.left, lattice.start[1] - window.top)
        return cls(window, left_ruled, top_ruled, is_hole, is_print, start)

    def extent(self) -> Window:
        column, row = self.start
        block = Window(column, row, column + 1, row + 1)
        while True:
            strips = self._strips(block)
            ruled = [strip for strip in strips if self._continues(block, strip)]
            if not ruled:
                return self._on_lattice(block)
            strip = max(ruled, key=lambda strip: self.is_hole[_area(strip)].mean())
            block = Window(*map(min, block[:2], strip[:2]), *map(max, block[2:], strip[2:]))

    def best_window(self, size: Grid) -> Window | None:
        """The best-ruled block of this size, or None if none is ruled well."""
        tops, lefts = range(self.window.rows - size.rows), range(self.window.columns - size.columns)
        blocks = [Window(x, y, x + size.columns, y + size.rows) for y, x in itertools.product(tops, lefts)]
        best = max(blocks, key=self._share_ruled, default=None)
        return self._on_lattice(best) if best and self._share_ruled(best) > 0.7 else None

    def is_open(self, extent: Window) -> bool:
        """Whether some side of the grid has no rule."""
        block = self._moved(extent, -1)
        rows, columns = _area(block)
        sides = (
            self.left_ruled[rows, block.left],
            self.left_ruled[rows, block.right],
            self.top_ruled[block.top, columns],
            self.top_ruled[block.bottom, columns],
        )
        return any(side.mean() < 0.4 for side in sides)

    def _strips(self, block: Window) -> list[Window]:
        """The row or column just outside each side."""
        strips = (
            block._replace(left=block.left - 1, right=block.left),
            block._replace(left=block.right, right=block.right + 1),
            block._replace(top=block.top - 1, bottom=block.top),
            block._replace(top=block.bottom, bottom=block.bottom + 1),
        )
        rows, columns = self.is_hole.shape
        return [s for s in strips if min(s.left, s.top) >= 0 and s.right < columns and s.bottom < rows]

    def _continues(self, block: Window, strip: Window) -> bool:
        """The rules cross the strip and close it, or else it is plainly made of holes."""
        crossing, closing = self._rules_of(block, strip)
        if self.is_hole[_area(strip)].mean() >= 0.3:
            return crossing >= 0.5
        return crossing > 0.72 and closing > 0.6 and self.is_print[_area(strip)].mean() < 0.8

    def _rules_of(self, block: Window, strip: Window) -> tuple[float, float]:
        """The share that is there of the rules across a strip beside the block, and of the rule behind it."""
        rows, columns = _area(strip)
        if strip.top == block.top:
            crossing = self.top_ruled[strip.top : strip.bottom + 1, strip.left]
            closing = self.left_ruled[rows, strip.left if strip.left < block.left else strip.right]
        else:
            crossing = self.left_ruled[strip.top, strip.left : strip.right + 1]
            closing = self.top_ruled[strip.top if strip.top < block.top else strip.bottom, columns]
        return float(crossing.mean()), float(closing.mean())

    def _share_ruled(self, block: Window) -> float:
        rows, columns = _area(block)
        upright = self.left_ruled[rows, block.left : block.right + 1]
        level = self.top_ruled[block.top : block.bottom + 1, columns]
        return float(upright.mean() + level.mean()) / 2

    def _on_lattice(self, block: Window) -> Window:
        return self._moved(block, 1)

    def _moved(self, block: Window, sign: int) -> Window:
        x, y = sign * self.window.left, sign * self.window.top
        return Window(block.left + x, block.top + y, block.right + x, block.bottom + y)


def _area(block: Window) -> tuple[slice, slice]:
    return slice(block.top, block.bottom), slice(block.left, block.right)


def _walls(flat: Pixels, is_hole: Pixels, in_view: Pixels) -> Pixels:
    """The squares that are blacked in.

    A wall is never two squares thick, as a shadow is. Unlike a dark margin, it runs among the holes too.
    """
    rows, columns = is_hole.shape
    middles = flat.reshape(rows, _SIDE, columns, _SIDE, 3)[:, 4:-4, :, 4:-4].mean(-1)
    paper = np.median(middles.mean((1, 3))[is_hole])
    is_dark = ((middles.max((1, 3)) < 0.55 * paper) & in_view).astype(np.uint8)
    block = np.ones((2, 2), np.uint8)
    in_a_block = cv2.dilate(cv2.erode(is_dark, block, anchor=(0, 0), borderValue=0), block, anchor=(1, 1))
    is_wall = is_dark > in_a_block
    left, top, width, height = cv2.boundingRect(is_hole.astype(np.uint8))
    is_played_on = is_wall[top : top + height, left : left + width].sum() >= 2
    return np.asarray(is_wall & is_played_on)


def _hidden_rules(is_wall: Pixels, in_view: Pixels, axis: int) -> Pixels:
    """No rule shows between two walls, or between a wall and the picture's edge."""
    is_blind = is_wall | ~in_view
    return np.asarray(is_wall & np.roll(is_blind, 1, axis) | is_blind & np.roll(is_wall, 1, axis))


def _wholly_in_view(lattice: Lattice, window: Window, colour: Pixels) -> Pixels:
    """By square. Past the picture's edge its last pixels are smeared, which would look like rules."""
    corners = np.dstack(np.meshgrid(range(window.left, window.right), range(window.top, window.bottom)))
    near_corners = np.array([(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)])
    points = lattice.pixels_at(corners[:, :, None] + near_corners)
    return np.asarray(((points >= 0) & (points < colour.shape[1::-1])).all((-2, -1)))


def _upright_rules(flat: Pixels) -> tuple[Pixels, Pixels]:
    """The `_upright_edges`. Waves that end beside a rule blur it, so it is also looked for without them."""
    left, inside = _upright_edges(blurred(flat, 0.8))
    without_waves = cv2.morphologyEx(flat, cv2.MORPH_CLOSE, np.ones((_SIDE // 3 + 1, 1), np.uint8))
    return np.maximum(left, _upright_edges(blurred(without_waves, 0.8))[0]), inside


def _upright_edges(flat: Pixels) -> tuple[Pixels, Pixels]:
    """How sharp an edge runs straight down nearly all of each square: at its left side, and inside it.

    An edge in any colour counts. Print has gaps and bends, and a rule has neither.
    """
    slope = cv2.Sobel(flat, cv2.CV_32F, 1, 0)
    rows, columns = flat.shape[0] // _SIDE, flat.shape[1] // _SIDE
    both_ways = []
    for signed in (slope, -slope):
        sharpest = np.maximum.reduce(cv2.split(signed[1::2]))
        with_leeway = np.roll(cv2.dilate(sharpest, np.ones((1, 3), np.uint8)), 4, axis=1)
        by_square = with_leeway.reshape(rows, _SIDE // 2, columns, _SIDE)[:, 2:-2]
        both_ways.append(np.sort(by_square, axis=1)[:, 1])
    by_offset = np.maximum(*both_ways)
    return by_offset[..., 1:8].max(-1), by_offset[..., 10:-1].max(-1)
