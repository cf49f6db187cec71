"""What a shot costs: by how many shots it lengthens the game, on average, against the expert's shot.

A hit had to be fired some time, so only a miss can be wasted, and it wastes one shot at most. A miss still
helps if it was a good way to search for the hidden ships, or to follow up a hit. So

    cost = chance of a miss * ((1 - search) * (1 - follow_up)) ** power

where `search` and `follow_up` are the square's worth for each job, as shares of the best on offer. The power
is above 1 because a fair square would have had its turn later anyway.

Playouts are too noisy to price one shot, but over thousands they settle the power: see
`benchmarks.game.shot_costs`.
"""

import numpy as np

from gameboard.arrays import Floats
from heatmap.adviser.expert.hidden_ships import hidden_ships
from heatmap.adviser.expert.value import terms_of, values_of
from heatmap.adviser.situation import TIE, Situation

POWER, POWER_KEPT_APART = 1.5, 1.9


def waste_of(situation: Situation, power: float | None = None) -> Floats:
    """By square: the share of a shot that firing there wastes. Some square must have a chance of a hit."""
    terms, chances, hidden = terms_of(situation), situation.chances, hidden_ships(situation)
    finding = sum((len(one.ships) * one.heat for one in hidden), np.zeros_like(chances))
    follow_up = (chances - finding) / chances.max()
    search = np.zeros_like(chances)
    if finding.max() > TIE:
        # The expert's values, as they would be if no hit were open.
        hit = np.array([finding / finding.max(), finding, np.zeros_like(finding)])
        worth = values_of(terms._replace(chances=finding, hit=hit, following_up=False)).total
        ships_hidden = sum(len(one.ships) * float(one.chances.sum()) for one in hidden)
        search = min(1.0, ships_hidden) * worth / worth.max()
    unhelpful = (1 - search.clip(0, 1)) * (1 - follow_up.clip(0, 1))
    waste: Floats = (1 - chances) * unhelpful ** (power or (POWER_KEPT_APART if terms.kept_apart else POWER))
    return waste
