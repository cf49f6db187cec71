"""What each shot is worth: its chance of a hit, and what it does for the search for ships not yet found."""

from typing import NamedTuple

import numpy as np

from heatmap.engines.bits import Floats
from heatmap.strategy.pattern import Taste, odds_against
from heatmap.strategy.turn import Turn
from heatmap.strategy.unfound import stakes_of, unfound_ships

_LOOSE, _STRICT = Taste(price=0.4, sharpness=4.0), Taste(price=0.3, sharpness=10.0)
W = np.array(
    [
        [
            48.5,
            23.8,
            0.0,
            23.8,
            25.7,
            22.8,
            20.9,
            38.5,
            -12.3,
            18.4,
            -5.5,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            -13.4,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
        ],
        [
            62.0,
            40.3,
            -22.2,
            11.6,
            40.3,
            4.7,
            2.9,
            19.9,
            16.6,
            11.3,
            -21.0,
            34.1,
            21.8,
            8.1,
            11.5,
            17.0,
            9.9,
            13.5,
            14.3,
            -2.5,
            -13.0,
            3.3,
        ],
    ]
)


class Merit(NamedTuple):
    total: Floats
    ships: list[int]
    finding: Floats
    pattern: Floats
    favour: Floats


def merit_of(turn: Turn) -> Merit:
    p, unfound = turn.chances, unfound_ships(turn)
    c = np.maximum(0, p - sum(len(one.ships) * one.heat for one in unfound))
    w = W[int(c.max() > 1e-6)]
    total = w[0] * p / p.max() + w[1] * p + w[2] * c * c + w[3] * (p - c) + w[21] * c**3
    finding, pattern, favour = np.zeros((len(unfound), len(p))), np.zeros((len(unfound), len(p))), 0 * p
    for i, (one, last, saving) in enumerate(zip(unfound, *stakes_of(unfound)) if unfound else ()):
        top = one.heat.max()
        r = one.heat / top
        a, b = (odds_against(one.berths, one.chances / top, len(p), t) for t in (_LOOSE, _STRICT))
        x1, x2 = 1 / (1 + a), 1 / (1 + b)
        e1, e2 = np.minimum(1.2, 0.4 - np.log(a) / 4), np.minimum(1.2, 0.3 - np.log(b) / 10)
        n = len(one.ships)
        finding[i] = n * (
            last * ((1 - c) * (w[4] * r + w[10] * r * r) + c * w[11] * r) + w[16] * saving * one.heat
        )
        pattern[i] = (
            n
            * last
            * (
                (1 - c) * (w[5] * x1 + w[6] * e1 + w[7] * x2 + w[8] * e2 + w[9] * x2 * r)
                + c * (w[12] * x2 + w[13] * x1 + w[15] * e1 + w[17] * e2)
            )
        )
        favour += n * last * x2
    total = np.where(p > 0, total + finding.sum(axis=0) + pattern.sum(axis=0), -np.inf)
    return Merit(total, [one.ships[0] for one in unfound], finding, pattern, favour)
