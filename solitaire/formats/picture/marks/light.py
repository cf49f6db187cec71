"""Taking the light out of a photo, or a shadow would read as water.

No mark is wider than a square, and a shadow is. So closing the picture, which fills in whatever dark thing
is too narrow to hold a given shape, leaves the paper as it is lit, with the shadow's edge in its place.
"""

import cv2
import numpy as np

from solitaire.formats.picture.pixels import MARGIN, SIDE, Pixels, blurred, grey_of, scaled, tiled

_WIDEST_STROKE = 13
_WIDEST_MARK = 1.5
"""In squares. Two walls that cross are this wide on the slant."""
_DEEPEST_SHADOW = 0.2
_COARSE = 4


def evenly_lit(colour: Pixels) -> Pixels | None:
    """The straightened picture, divided by the light that falls on it. None for a screenshot."""
    edge = MARGIN * SIDE
    grid = grey_of(colour[edge:-edge, edge:-edge])
    if _is_screenshot(grid):
        return None
    if _is_dark_theme(grid, grey_of(colour)):
        colour = 255 - colour
    smooth = cv2.GaussianBlur(colour, (0, 0), 1.2)
    stroke = np.ones((_WIDEST_STROKE, _WIDEST_STROKE), np.uint8)
    light = np.maximum(cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, stroke), _light_behind_blots(smooth))
    paper = np.percentile(light[edge:-edge:8, edge:-edge:8], 70, axis=(0, 1)).astype(np.float32) + 1
    return np.asarray((colour * (paper / np.maximum(light, _DEEPEST_SHADOW * paper))).clip(0, 255), np.uint8)


def _light_behind_blots(colour: Pixels) -> Pixels:
    """It is worked out coarsely, and errs on the dark side at a shadow's edge.

    The shape is a square at each of six angles, so that one of them fits into the shadow's corner.
    """
    small, side = scaled(colour, 1 / _COARSE), _WIDEST_MARK * SIDE / _COARSE
    closings = []
    for degrees in range(0, 90, 15):
        corners = cv2.boxPoints(((side, side), (side, side), degrees)).round().astype(np.int32)
        shape = cv2.fillConvexPoly(np.zeros((2 * int(side) + 1,) * 2, np.uint8), corners, 1)
        closings.append(cv2.morphologyEx(small, cv2.MORPH_CLOSE, shape))
    light = cv2.erode(np.minimum.reduce(closings), np.ones((3, 3), np.uint8))
    return np.asarray(cv2.resize(light, colour.shape[1::-1]))


def _is_screenshot(grey: Pixels) -> bool:
    """Many squares have one flat tone, and none grows darker from side to side. Its wide tints must stay."""
    squares = tiled(grey)[:, :, 8:-8, 8:-8].reshape(-1, SIDE - 16, SIDE - 16).astype(np.float32)
    spreads = squares.std((1, 2))
    flat_tones = squares[spreads < 0.5].mean((1, 2)).round().astype(int)
    if np.bincount(flat_tones, minlength=1).max() < 0.2 * len(squares):
        return False
    ramp = np.linspace(-1, 1, SIDE - 16)
    slopes = np.hypot(squares.mean(1) @ ramp, squares.mean(2) @ ramp) / len(ramp) / ramp.std()
    return bool(np.sum((slopes > 0.75 * spreads) & (spreads > 1)) < 3)


def _is_dark_theme(grey: Pixels, with_margin: Pixels) -> bool:
    """Whether the ground is dark, in the margin too, and the strokes on it are lighter still."""
    if max(np.median(grey), np.percentile(with_margin, 75)) > 110:
        return False
    smooth, stroke = blurred(grey, 1), np.ones((9, 9), np.uint8)
    light, dark = (cv2.morphologyEx(smooth, way, stroke) for way in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT))
    return bool(np.mean(light**3) > np.mean(dark**3))
