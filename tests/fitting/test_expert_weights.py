from dataclasses import replace

import numpy as np
import pytest

from fitting import expert
from gameboard import Cell, Gap, Grid
from heatmap.adviser.expert.value import terms_of, values_of
from heatmap.adviser.expert.weights import WEIGHTS, ExpertWeights, TermWeights
from heatmap.adviser.situation import Situation
from heatmap.game.position import Position

RULES = Position(Grid(5, 5), (3, 2))


@pytest.mark.parametrize("gap", [Gap.NONE, Gap.CORNERS])
@pytest.mark.parametrize("hits", [(), (Cell(1, 1),)])
def test_the_slopes_are_those_of_the_experts_own_values(gap, hits):
    terms = terms_of(Situation(replace(RULES, gap=gap, hits=hits)))
    weights, live = WEIGHTS[terms.following_up], terms.chances > 0
    for nudge, slope in zip(np.eye(11), expert._slopes_of_value(terms, weights), strict=True):
        nudged = ExpertWeights(*[TermWeights(*(weights + nudge))] * 2)
        assert values_of(terms, nudged).total[live] - values_of(terms).total[live] == pytest.approx(
            slope[live]
        )


def test_fitting_teaches_a_player_who_knows_nothing_to_fire_at_likely_squares():
    nothing = ExpertWeights(*[TermWeights(*[0] * 11)] * 2)
    *_, fitted = expert.fit(RULES, nothing, rounds=2, games=60, seed=1)
    behind = expert.compare(RULES, {"before": nothing, "after": fitted}, games=40, seed=2)
    assert behind["before"].mean > 2
    assert behind["after"].mean < 0.7
