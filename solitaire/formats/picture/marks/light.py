"""Taking the light out of a photo, or a shadow would read as water.

Light changes smoothly across a rule, and a tint changes at it. So the blank squares are the largest group
that is joined without a jump in tone, and their tone is the light.
"""

import cv2
import numpy as np

from solitaire.formats.picture.pixels import SIDE, Pixels

_PAPER = 225
_JUMP = 0.09
"""The least change across a rule, as a share of the tone, that is taken for a tint."""


def evenly_lit(colour: Pixels) -> Pixels:
    """The straightened grid, divided by the light that falls on it."""
    rows, columns = colour.shape[0] // SIDE, colour.shape[1] // SIDE
    tiles = colour.reshape(rows, SIDE, columns, SIDE, 3).swapaxes(1, 2)[:, :, 7:-7, 7:-7]
    tones = np.median(tiles[:, :, ::3, ::3], axis=(2, 3))
    if np.median(np.linalg.norm(tones - np.median(tones, (0, 1)), axis=2)) <= 1:  # A screenshot.
        return colour
    is_blank = _blank_squares(tiles)
    for row, column in np.argwhere(~is_blank):
        tones[row, column] = _light_at(row, column, tones, is_blank)
    extended = np.pad(tones, ((1, 1), (1, 1), (0, 0)), mode="reflect", reflect_type="odd")
    light = cv2.resize(extended.astype(np.float32), None, fx=SIDE, fy=SIDE)[SIDE:-SIDE, SIDE:-SIDE]
    return np.asarray(_PAPER * colour / np.maximum(light, 20))


def _blank_squares(tiles: Pixels) -> Pixels:
    """Squares and the rules between them are drawn as one small picture, whose largest part is the paper."""
    rows, columns = tiles.shape[:2]
    joins = np.zeros((2 * rows - 1, 2 * columns - 1), np.uint8)
    joins[::2, ::2] = 1
    joins[::2, 1::2] = _alike(tiles[:, :-1, :, -4:], tiles[:, 1:, :, :4])
    joins[1::2, ::2] = _alike(tiles[:-1, :, -4:], tiles[1:, :, :4])
    groups = cv2.connectedComponents(joins, connectivity=4)[1][::2, ::2]
    return np.asarray(groups == np.bincount(groups.ravel()).argmax())


def _alike(edges: Pixels, facing_edges: Pixels) -> Pixels:
    one, other = edges.mean((2, 3)), facing_edges.mean((2, 3))
    return np.asarray((np.abs(one - other) < _JUMP * np.maximum(one, other)).all(-1))


def _light_at(row: int, column: int, tones: Pixels, is_blank: Pixels) -> Pixels:
    """The height there of the plane that best fits the nearest blank squares."""
    offsets = np.argwhere(is_blank) - (row, column)
    weights = 1 / (offsets**2).sum(1, keepdims=True) ** 2
    terms = np.hstack([np.ones_like(weights), offsets])
    return np.asarray(np.linalg.lstsq(terms * weights, tones[is_blank] * weights)[0][0])
