"""Whatever in a square is unlike the paper, and what a player means by it if it was drawn by hand."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from gameboard import Cell
from solitaire.formats.picture.pixels import SIDE, Pixels, Straightened, blurred

INNER = np.s_[7:-7, 7:-7]
"""The part of a square that no rule reaches."""

_FAINTEST = 13
"""In grey levels."""
_SPECK = 14
"""In pixels."""
_STROKES_OF_SHADING = 4


class HandMark(NamedTuple):
    is_filled: bool
    is_sure: bool


@dataclass(frozen=True)
class Blot:
    colour: Pixels
    depth: Pixels
    """How far each pixel of the square is from the paper's colour, in grey levels."""
    faintest: float

    @cached_property
    def strength(self) -> float:
        return float(np.percentile(self.depth[INNER], 99))

    @cached_property
    def cover(self) -> float:
        """The share of the square that is marked at all."""
        return float((self.depth[INNER] > self.faintest).mean())

    @cached_property
    def ink(self) -> Pixels:
        return np.asarray(self.depth[INNER] > max(self.faintest, 0.45 * self.strength), np.uint8)

    @cached_property
    def spread(self) -> float:
        """The share of the square that a band around the ink would hold."""
        return float(cv2.contourArea(cv2.convexHull(cv2.findNonZero(self.ink)))) / self.ink.size

    @cached_property
    def density(self) -> float:
        """How much of that is ink, once the gaps of a scribble are closed."""
        closed = cv2.morphologyEx(np.pad(self.ink, 5), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
        return min(1.0, float(closed.sum()) / self.ink.size / max(self.spread, 0.01))

    @cached_property
    def tone(self) -> float:
        """The usual depth of the ink."""
        return float(np.median(self.depth[INNER][self.ink > 0]))

    @property
    def is_tint(self) -> bool:
        """Whether the whole square is marked, and most of it in one tone."""
        return bool(self.cover > 0.9 and np.ptp(np.percentile(self.depth[INNER], (25, 75))) < 4)

    @property
    def is_off_the_middle(self) -> bool:
        return bool(self.spread < 0.32 and self.ink[9:-9, 9:-9].sum() < 0.3 * self.ink.sum())

    @property
    def is_trace_of_light(self) -> bool:
        """What is left of a shadow is the tip of its corner, or has no grain and runs out of the square."""
        strokes = cv2.morphologyEx(self.depth, cv2.MORPH_TOPHAT, np.ones((9, 9), np.uint8))[9:-9, 9:-9]
        is_smooth = strokes.max() < _FAINTEST
        edge = self.depth[[4, -5], 4:-4], self.depth[4:-4, [4, -5]].T
        stays_inside = self.tone > 2 * _FAINTEST and np.mean(np.array(edge) > 0.6 * self.tone) < 0.35
        return self.is_off_the_middle or bool(is_smooth and not stays_inside)

    @property
    def is_dot(self) -> bool:
        left, top, width, height = cv2.boundingRect(self.ink)
        is_inside = min(left, top) > 2 and max(left + width, top + height) < len(self.ink) - 2
        return bool(is_inside and max(width, height) < 0.35 * SIDE and self.density > 0.8)

    @property
    def is_cross(self) -> bool:
        """Ink in the middle of its box and towards each corner, and hardly any in the middle of a side."""
        left, top, width, height = cv2.boundingRect(self.ink)
        box = self.ink[top : top + height, left : left + width].astype(np.float32)
        ninths = cv2.resize(box, (3, 3), interpolation=cv2.INTER_AREA).ravel()
        centre, corners, sides = ninths[4], ninths[[0, 2, 6, 8]], ninths[1::2]
        return bool(min(width, height) > SIDE / 4 and corners.min() > 0.05 and sides.mean() < 0.4 * centre)

    def as_drawn_by_hand(self) -> HandMark:
        """Shading fills a square, and so may an outline. A dot, a stroke or a cross leaves it empty."""
        if self.spread < 0.32:
            return HandMark(is_filled=False, is_sure=self.spread < 0.25 or self.density < 0.8)
        if self.density > 0.78:
            return HandMark(is_filled=True, is_sure=self.spread > 0.4 and self.density > 0.85)
        if self.is_cross:
            return HandMark(is_filled=False, is_sure=True)
        if self._strokes() >= _STROKES_OF_SHADING:
            return HandMark(is_filled=True, is_sure=True)
        return HandMark(is_filled=self._is_outline(), is_sure=False)

    def _strokes(self) -> float:
        """How many strokes lie side by side, in the direction that crosses the most."""
        is_crest = self.depth[INNER] > blurred(self.depth, 2)[INNER] + 1
        starts = (np.diff(crests.astype(int), prepend=0) > 0 for crests in (is_crest, is_crest.T))
        return max(float(np.percentile(each.sum(1), 65)) for each in starts)

    def _is_outline(self) -> bool:
        """Whether the ink goes around the middle of the square."""
        middle, reach = len(self.ink) // 2, 4
        near = slice(middle - reach, middle + reach)
        sides = (
            self.ink[near, :middle],
            self.ink[near, middle:],
            self.ink[:middle, near],
            self.ink[middle:, near],
        )
        return not self.ink[near, near].any() and sum(bool(side.any()) for side in sides) >= 3


def blots_in(picture: Straightened, paper: Pixels) -> dict[Cell, Blot]:
    """Every square that holds more than the paper's grain."""
    squares = picture.squares
    depths = np.linalg.norm(squares - paper, axis=-1) / np.sqrt(3)
    patches = depths[:, :, 8:-8, 8:-8].reshape(-1, 4, 8, 4, 8)
    grain = 5 * float(np.percentile(patches.max((2, 4)) - patches.min((2, 4)), 15)) / 2
    faintest = float(np.clip(grain, _FAINTEST, 2 * _FAINTEST))
    blots = {cell: Blot(squares[cell], depths[cell], faintest) for cell in picture.grid.cells()}
    return {cell: blot for cell, blot in blots.items() if blot.cover * blot.depth[INNER].size >= _SPECK}
