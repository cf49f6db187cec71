"""The tables that steer the Monte Carlo draws. They change the variance, and never the mean."""

from typing import NamedTuple

import numpy as np

from heatmap.odds.engines import bits
from heatmap.odds.engines.bits import Floats, Words
from heatmap.odds.engines.candidates import Candidates
from heatmap.odds.engines.tilt import tilted_chances

_LEAST = 1e-12
"""No candidate is steered clear of altogether."""


class Guide(NamedTuple):
    chance: Floats
    """By slot: the tilt's chance."""
    appeal: Floats
    """By covering slot: its chance, against that of everything its ship could do after this hit."""
    hits_under: Words
    """By covering slot: the hits that it lies on."""
    ahead: Floats
    """[hit, group]: the chance of the covering candidates that lie on no earlier hit."""
    spare: Floats
    """By group: the chance of one free candidate."""


def guide_for(candidates: Candidates) -> Guide:
    chance = tilted_chances(candidates)
    chance[bits.unpacked(candidates.usable) & (chance < _LEAST)] = _LEAST
    hits, covering, groups = len(candidates.on_hit), 64 * candidates.free[0], len(candidates.ships)
    under = bits.unpacked(candidates.on_hit)[:, :covering].T
    first_hit = np.argmax(np.column_stack((under, np.ones(covering, np.bool_))), axis=1)
    group = candidates.group[:covering]
    ahead = np.zeros((hits + 2, groups))
    np.add.at(ahead, (first_hit, group), chance[:covering])
    ahead = np.cumsum(ahead[::-1], axis=0)[::-1].copy()
    spare = np.zeros(groups)
    np.maximum.at(spare, candidates.group[covering:], chance[covering:])
    free = np.bincount(candidates.group[covering:], chance[covering:], groups)
    later = ahead[first_hit + 1, group] + free[group]
    return Guide(chance, chance[:covering] / (later + _LEAST**2), bits.packed(under), ahead, spare)
