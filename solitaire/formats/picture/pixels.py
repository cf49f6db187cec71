"""Pictures as arrays, and the straightened picture cut into squares."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from gameboard import Cell, Grid

Pixels: TypeAlias = NDArray[Any]

SIDE = 48
"""Pixels along one square of a straightened picture."""
MARGIN = 2
"""Squares kept on each side of the grid, where the totals stand."""


def blurred(pixels: Pixels, spread: float) -> Pixels:
    return np.asarray(cv2.GaussianBlur(pixels.astype(np.float32), (0, 0), spread))


def scaled(pixels: Pixels, scale: float) -> Pixels:
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    size = [max(1, round(side * scale)) for side in pixels.shape[1::-1]]
    return np.asarray(cv2.resize(pixels, size, interpolation=method))


def grey_of(colour: Pixels) -> Pixels:
    return np.asarray(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY))


def tiled(pixels: Pixels) -> Pixels:
    """A straightened picture by row and column, and then by pixel."""
    rows, columns = pixels.shape[0] // SIDE, pixels.shape[1] // SIDE
    return pixels.reshape(rows, SIDE, columns, SIDE, *pixels.shape[2:]).swapaxes(1, 2)


@dataclass(frozen=True)
class Straightened:
    """The grid seen from the front, with its margin."""

    colour: Pixels
    lit: Pixels
    """The same in even light."""
    grey: Pixels
    is_screenshot: bool

    @classmethod
    def of(cls, colour: Pixels, lit: Pixels | None) -> Self:
        """A screenshot has no light to take out, and so no `lit`."""
        even = colour if lit is None else lit
        return cls(colour, even, blurred(grey_of(even), 0.7), is_screenshot=lit is None)

    @cached_property
    def squares(self) -> Pixels:
        """The grid's own squares, in even light and in colour."""
        edge = MARGIN * SIDE
        return tiled(blurred(np.ascontiguousarray(self.lit[edge:-edge, edge:-edge]), 0.8))

    def paper(self, cells: Iterable[Cell] | None = None) -> Pixels:
        """The usual colour of these squares, or of all."""
        chosen = np.array([self.squares[cell][7:-7:2, 7:-7:2] for cell in cells or self.grid.cells()])
        pixels = chosen.reshape(-1, 3)
        tones = pixels.mean(1)
        commonest = blurred(np.bincount(tones.astype(int)), 2).argmax()
        return np.asarray(np.median(pixels[np.abs(tones - commonest) < 8], 0))

    @property
    def grid(self) -> Grid:
        height, width = self.grey.shape
        return Grid(height // SIDE - 2 * MARGIN, width // SIDE - 2 * MARGIN)

    @property
    def faintest_print(self) -> float:
        """A mark with under a quarter of the frame's contrast is the paper's grain, or its back."""
        return float(np.median([np.ptp(self.tile(row, -0.5)) for row in range(self.grid.rows)])) / 4

    def rules_run_on(self) -> bool:
        """Whether the rules go on past some side of the grid, as they do where a picture cuts it off."""
        for quarters in range(4):
            top = np.rot90(self.grey, quarters)[MARGIN * SIDE - 13 : MARGIN * SIDE + 13]
            squares = top[:, MARGIN * SIDE + SIDE // 2 : -MARGIN * SIDE - SIDE // 2]
            at_rules = squares.reshape(len(top), -1, SIDE)[..., SIDE // 2 - 6 : SIDE // 2 + 6]
            outside, inside = (np.ptp(part.mean(0), axis=1) for part in (at_rules[:6], at_rules[-6:]))
            if inside.size and np.mean(outside > np.maximum(0.6 * inside, 8)) > 0.8:
                return True
        return False

    def turned(self, quarters: int) -> Self:
        colour, lit, grey = (np.rot90(pixels, quarters) for pixels in (self.colour, self.lit, self.grey))
        return type(self)(colour, lit, grey, self.is_screenshot)

    def tile(self, row: float, column: float) -> Pixels:
        """One square's worth of grey, which may lie in the margin."""
        top, left = round((row + MARGIN) * SIDE), round((column + MARGIN) * SIDE)
        return self.grey[top : top + SIDE, left : left + SIDE]

    def tiles(self) -> dict[Cell, Pixels]:
        return {cell: self.tile(*cell) for cell in self.grid.cells()}

    def jpeg(self) -> bytes:
        trim = (MARGIN - 1) * SIDE
        shown = np.ascontiguousarray(self.colour[trim:-trim, trim:-trim, ::-1])
        shown = scaled(shown, min(1.0, 1400 / max(shown.shape)))
        return bytes(cv2.imencode(".jpg", shown, [cv2.IMWRITE_JPEG_QUALITY, 80])[1])
