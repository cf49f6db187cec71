"""The ink in one square, parted from the paper and the rules, and cut into glyphs."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from solitaire.formats.picture.pixels import SIDE, Pixels

_FAINTEST = 9
"""In grey levels. Anything fainter is the grain of the paper."""
_EDGE = SIDE // 7
_LOWEST_GLYPH = SIDE // 8


class _Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    parts: tuple[int, ...]

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def is_above_or_below(self, other: "_Box") -> bool:
        shared = min(self.right, other.right) - max(self.left, other.left)
        gap = max(self.top, other.top) - min(self.bottom, other.bottom)
        return shared > min(self.right - self.left, other.right - other.left) / 2 and gap < 6

    def joined(self, other: "_Box") -> "_Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return _Box(left, top, right, bottom, self.parts + other.parts)


@dataclass(frozen=True)
class Ink:
    glyphs: tuple[Pixels, ...]
    """From left to right."""
    contrast: float
    height: int
    is_whole: bool
    """Whether it stays clear of the tile's edges."""


def ink_in(tile: Pixels, *, ruled: bool, level: float = 0.45) -> Ink | None:
    """What stands near the middle of a grey tile. Ink is whatever passes `level` of the full contrast."""
    edge = SIDE // 4 if ruled else _EDGE
    middle = tile[edge:-edge, edge:-edge]
    if np.ptp(middle) < _FAINTEST:
        return None
    darkness = _darkness(tile, middle)
    contrast = float(darkness[edge:-edge, edge:-edge].max())
    if contrast < _FAINTEST:
        return None
    is_ink = darkness > level * contrast
    if ruled:
        is_ink &= ~_rules(is_ink)
    labels, boxes = _glyph_boxes(is_ink)
    if not boxes:
        return None
    glyphs = []
    for box in boxes:
        own = cv2.dilate(np.isin(labels, box.parts).astype(np.uint8), np.ones((5, 5), np.uint8))
        glyphs.append((darkness * own)[box.top : box.bottom, box.left : box.right])
    is_whole = all(min(box.left, box.top) > 0 and max(box.right, box.bottom) < SIDE for box in boxes)
    return Ink(tuple(glyphs), contrast, max(box.height for box in boxes), is_whole)


def _darkness(tile: Pixels, middle: Pixels) -> Pixels:
    """How far each pixel is from the paper's tone, for light print on a dark ground too."""
    tones = np.sort(tile[_EDGE:-_EDGE, _EDGE:-_EDGE], axis=None)
    usual = tones[len(tones) // 2]
    if middle.max() - usual > 1.5 * (usual - middle.min()):
        return np.asarray(np.maximum(tile - tones[int(0.3 * len(tones))], 0))
    return np.asarray(np.maximum(tones[int(0.7 * len(tones))] - tile, 0))


def _rules(is_ink: Pixels) -> Pixels:
    """The rows and columns near the edges that are ink from end to end, and all beyond them."""
    rules = np.zeros_like(is_ink)
    band = SIDE // 5
    for quarters in range(4):
        full = np.nonzero(np.rot90(is_ink, quarters)[:band].mean(1) > 0.8)[0]
        np.rot90(rules, quarters)[: full[-1] + 2 if len(full) else 1] = True
    return rules


def _glyph_boxes(is_ink: Pixels) -> tuple[Pixels, list[_Box]]:
    """Thin print breaks apart, so a part joins the one above or below it."""
    count, labels, stats, centres = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    central = [part for part in range(1, count) if np.abs(centres[part] - SIDE / 2).max() < 0.34 * SIDE]
    boxes: list[_Box] = []
    for part in sorted(central, key=lambda part: -stats[part, cv2.CC_STAT_AREA]):
        left, top, width, height, area = stats[part].tolist()
        box = _Box(left, top, left + width, top + height, (part,))
        stacked = next((number for number, other in enumerate(boxes) if other.is_above_or_below(box)), None)
        if area < 5:
            break
        if stacked is None:
            boxes.append(box)
        else:
            boxes[stacked] = boxes[stacked].joined(box)
    tallest = max((box.height for box in boxes), default=0)
    return labels, sorted(box for box in boxes[:3] if box.height >= max(0.7 * tallest, _LOWEST_GLYPH))
