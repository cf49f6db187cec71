"""A short list of layouts, restated so that a whole fleet fits in one 64-bit word."""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Ints, Words
from heatmap.adviser.situation import Situation
from heatmap.odds import list_layouts

_WORD = 64
_FULL_WEIGHT = 1 << 20
"""Weights are whole numbers, so that equal lines of play tie exactly."""


class Endgame(NamedTuple):
    """Layouts, over just the unshot squares where a ship may be. Bit n stands for `squares[n]`."""

    squares: Ints
    ships: Words
    """[layout, ship]: its unshot squares."""
    names: Ints
    """By ship: what its sinking tells the player. Twins have one name, and a silent sinking has none: 0."""
    weights: Ints


def endgame_of(situation: Situation, most: int) -> Endgame | None:
    """None unless the odds are exact, with at most so many layouts (twins not told apart) on 64 squares."""
    squares = np.flatnonzero(situation.chances)
    if len(squares) > _WORD or not (layouts := list_layouts(situation.odds, most)):
        return None
    bit = np.zeros(len(situation.chances), np.uint64)
    bit[squares] = np.uint64(1) << np.arange(len(squares), dtype=np.uint64)
    ships = np.column_stack([np.bitwise_or.reduce(bit[rows], axis=1) for rows in layouts.squares])
    afloat = ships.any(axis=0)
    names = (np.array(layouts.groups, np.int64) + 1) * situation.position.sinkings_announced
    weights = np.maximum(1, np.rint(layouts.weights * _FULL_WEIGHT)).astype(np.int64)
    return Endgame(squares, np.ascontiguousarray(ships[:, afloat]), names[afloat], weights)
