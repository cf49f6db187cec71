"""The number in a tile, with its chance and its runners-up."""

import itertools
import math
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from solitaire.formats.picture.marks.digits import QUESTION_MARK, TWO_DIGITS, classified
from solitaire.formats.picture.marks.ink import Ink, ink_in
from solitaire.formats.picture.pixels import Pixels

UNKNOWN = -1
"""The value of a question mark."""
SURE = 0.9
"""A reading with less chance than this is marked as doubtful."""
LEGIBLE = 0.15
"""With less than this, the mark is taken for something other than a number."""


@dataclass(frozen=True)
class Number:
    ink: Ink
    chances: dict[int, float]
    """By value, likeliest first. What they leave of 1 is the chance that it is no number."""

    @property
    def value(self) -> int:
        return next(iter(self.chances))

    @property
    def chance(self) -> float:
        return self.chances[self.value]

    @property
    def runners_up(self) -> tuple[int, ...]:
        return tuple(value for value, chance in list(self.chances.items())[1:3] if chance > 1e-4)

    def not_zero(self) -> "Number":
        """The reading for a place where no 0 can stand."""
        return Number(self.ink, {value: chance for value, chance in self.chances.items() if value})


def number_in(tile: Pixels, *, ruled: bool, quickly: bool = False) -> Number | None:
    """None for a blank tile. A reading that is not plain is tried again with thinner and thicker ink."""
    ink = ink_in(tile, ruled=ruled) or ink_in(tile, ruled=ruled, level=0.25)
    if ink is None:
        return None
    inks, readings = [ink], [_chances(ink)]
    if not quickly and max(readings[0].values()) < 0.995:
        others = (ink_in(tile, ruled=ruled, level=level) for level in (0.2, 0.32, 0.57))
        inks += filter(None, others)
        readings += map(_chances, inks[1:])
    # A cut that leaves something illegible says little, so each reading counts by how legible it is.
    weights = [sum(reading.values()) + 0.05 for reading in readings]
    chances: dict[int, float] = defaultdict(float)
    for reading, weight in zip(readings, weights, strict=True):
        for value, chance in reading.items():
            chances[value] += chance * weight / sum(weights)
    legible = next(ink for ink, weight in zip(inks, weights, strict=True) if weight > max(weights) / 2)
    return Number(legible, dict(sorted(chances.items(), key=lambda item: -item[1])))


def _chances(ink: Ink) -> dict[int, float]:
    rows = classified(ink.glyphs)
    if len(rows) == 1 and rows[0].argmax() != TWO_DIGITS:
        return dict(enumerate(rows[0, :10].tolist())) | {UNKNOWN: float(rows[0, QUESTION_MARK])}
    if len(rows) == 1:
        rows = _parted(ink.glyphs[0])
    chances = {}
    for digits in itertools.product(*np.argsort(-rows[:, :10])[:, :3].tolist()):
        if digits[0]:
            value = int("".join(map(str, digits)))
            chances[value] = math.prod(float(row[digit]) for row, digit in zip(rows, digits, strict=True))
    return chances


def _parted(glyph: Pixels) -> Pixels:
    """The chances for two digits that touch, cut where both halves read best."""
    width = glyph.shape[1]
    cuts = range(max(1, width // 4), max(2, 3 * width // 4))
    halves = [half for cut in cuts for half in (glyph[:, :cut], glyph[:, min(cut, width - 1) :])]
    pairs = classified(halves).reshape(len(cuts), 2, -1)
    return np.asarray(max(pairs, key=lambda pair: pair[0, 1:10].max() * pair[1, :10].max()))
