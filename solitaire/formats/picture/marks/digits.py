"""The classifier of one glyph: a network of one hidden layer, which `fitting.digits` trains on fonts."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from solitaire.formats.picture.pixels import Pixels

QUESTION_MARK, TWO_DIGITS, OTHER = 10, 11, 12
"""The classes after the ten digits. `OTHER` is a dot, a cross, a blot, or a digit that is not upright."""
WEIGHTS = Path(__file__).with_name("digits.npz")

_BOX = 24
_DIRECTIONS = 8


def classified(glyphs: Sequence[Pixels]) -> Pixels:
    """A row of chances by class for each glyph: its ink, cropped to its box."""
    weights = _weights()
    hidden = np.maximum(features(glyphs) @ weights["hidden"] + weights["hidden_bias"], 0)
    scores = hidden @ weights["output"] + weights["output_bias"]
    chances = np.exp(scores - scores.max(1, keepdims=True))
    return np.asarray(chances / chances.sum(1, keepdims=True))


def features(glyphs: Sequence[Pixels]) -> Pixels:
    """A coarse copy of the ink, and how much of its outline faces each way in each of 36 regions."""
    boxes = np.array([_boxed(glyph) for glyph in glyphs])
    down, across = np.gradient(boxes, axis=(1, 2))
    slope = np.hypot(across, down)
    facing = np.arctan2(down, across) * (_DIRECTIONS / 2 / np.pi)
    outlines = []
    for direction in range(_DIRECTIONS):
        away = np.abs((facing - direction + _DIRECTIONS / 2) % _DIRECTIONS - _DIRECTIONS / 2)
        outlines.append(_pooled(slope * np.maximum(1 - away, 0), 4))
    outline = np.hstack(outlines)
    outline = 5 * np.sqrt(outline / (outline.sum(1, keepdims=True) + 1e-6))
    return np.hstack([_pooled(boxes, 2), outline]).astype(np.float32)


def _boxed(glyph: Pixels) -> Pixels:
    """In the middle of a standard box, with its proportions kept and its darkest ink at 1."""
    height, width = glyph.shape
    scale = min((_BOX - 4) / height, (_BOX - 2) / width)
    height, width = max(1, round(height * scale)), max(1, round(width * scale))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    ink = cv2.resize(np.ascontiguousarray(glyph, np.float32), (width, height), interpolation=method)
    box = np.zeros((_BOX, _BOX), np.float32)
    top, left = (_BOX - height) // 2, (_BOX - width) // 2
    box[top : top + height, left : left + width] = (ink / (ink.max() + 1e-6)).clip(0, 1)
    return box


def _pooled(boxes: Pixels, side: int) -> Pixels:
    regions = boxes.reshape(len(boxes), _BOX // side, side, _BOX // side, side)
    return np.asarray(regions.mean((2, 4)).reshape(len(boxes), -1))


@cache
def _weights() -> dict[str, Pixels]:
    with np.load(WEIGHTS) as saved:
        return {name: saved[name].astype(np.float32) for name in saved.files}
