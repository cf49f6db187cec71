import numpy as np
import pytest

from gameboard import Grid
from heatmap.adviser import STRATEGIES
from heatmap.arena.luck import Entrant, without_luck
from heatmap.game.position import Position
from heatmap.play.estimate import Estimate
from heatmap.play.habits import hide_fleets
from tests.heatmap.adviser.brute import every_layout


def test_luck_averages_nothing_over_every_layout():
    rules, entrant = Position(Grid(3, 4), (3, 2)), Entrant(STRATEGIES["density"])
    luck = np.array([entrant.play(rules, layout)[1:] for layout in every_layout(rules)])
    assert luck.mean(axis=0) == pytest.approx(0, abs=1e-9)
    assert luck.std(axis=0).min() > 0.01


def test_the_expert_beats_greedy_on_the_classic_board():
    rules, entrants = Position(), [Entrant(STRATEGIES[name]) for name in ("expert", "greedy")]
    layouts = hide_fleets(rules, 30, seed=1)
    expert, greedy = without_luck(
        np.array([[one.play(rules, fleet) for fleet in layouts] for one in entrants])
    )
    lead = Estimate.of((greedy - expert).tolist())
    assert lead.mean > 2 * lead.std_error
