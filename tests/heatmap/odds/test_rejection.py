import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import fleetfinder
from heatmap.game.position import Position
from heatmap.odds import Fate, blind_fleets, odds
from tests.heatmap import house_replay
from tests.heatmap.replay import position, small_position


def rejecting(given, draws, seed=0):
    return odds(given, method="rejection", samples=draws, seed=seed, seconds=math.inf)


@pytest.mark.parametrize("make", [small_position, house_replay.small_position])
def test_it_agrees_with_counting_under_every_rule(make):
    answered = 0
    for seed in range(150):
        given = make(seed)
        exact, found = odds(given, method="exact"), rejecting(given, 20_000, seed)
        assert (found.status == "impossible") == (exact.status == "impossible"), given
        if found.status == "ok":
            answered += 1
            assert (abs(found.probability - exact.probability) <= 5 * found.std_error + 1e-9).all(), given
            assert abs(found.log_weight - exact.log_weight) < 5 / math.sqrt(found.samples), given
    assert answered > 60


@pytest.mark.parametrize(
    "more", [{}, {"touch_weight": 0.2}, {"square_weights": [[1, 1.2, 1.5, 1, 1, 1]] * 6}], ids=str
)
def test_its_error_bars_are_the_right_size_and_it_estimates_the_count(more):
    given = position(size=[6, 6], fleet=[3, 2, 2], hits="C3", misses="C4", **more)
    exact, runs = odds(given, method="exact"), [rejecting(given, 20_000, seed) for seed in range(30)]
    uncertain = runs[0].std_error > 0
    scores = [(run.probability - exact.probability)[uncertain] / run.std_error[uncertain] for run in runs]
    assert 0.85 < np.sqrt(np.mean(np.square(scores))) < 1.15
    assert np.mean([run.layouts for run in runs]) == pytest.approx(exact.layouts, rel=0.015)


def test_on_the_empty_board_it_keeps_the_known_share_of_blind_fleets():
    found = fleetfinder.heatmap({}, method="rejection", samples=100_000, seed=1)
    assert (found["method"], found["draws"]) == ("sampled", 100_000)
    assert found["effective_samples"] == found["samples"]
    assert found["samples"] / 100_000 == pytest.approx(30_093_975_536 / (120 * 140 * 160**2 * 180), abs=0.006)
    assert found == fleetfinder.heatmap({}, method="rejection", samples=100_000, seed=1)


def test_scattered_hits_starve_it_and_that_is_no_proof():
    found = rejecting(position(hits="A1 A10 J1 J10 E5"), 20_000)
    assert (found.status, found.reason) == (
        "unknown",
        "20,000 draws found no layout. More draws may do better.",
    )


def test_it_stops_by_itself():
    assert 250_000 <= odds(Position(), method="rejection", seconds=math.inf).samples < 270_000
    assert odds(position(hits="A1 A10 J1 J10 E5"), method="rejection", seconds=0.01).reason.startswith(
        "Out of time"
    )


def test_each_drawn_fleet_meets_the_fate_that_it_deserves():
    given = position(size=[4, 4], fleet=[3, 2], hits="B2", misses="A1", touch_weight=0.5)
    drawn = blind_fleets(given, 400, seed=0)
    for ships, fate in drawn:
        overlap = any(one.squares & other.squares for one, other in combinations(ships, 2))
        cells = {cell.call for ship in ships for cell in ship.cells}
        assert "A1" not in cells
        assert (fate is Fate.COLLIDES) == overlap
        assert (fate is Fate.MISFITS) == (not overlap and "B2" not in cells)
    assert set(Counter(fleet.fate for fleet in drawn)) == set(Fate)


def test_a_ship_with_nowhere_to_go_gives_no_fleets():
    assert blind_fleets(position(size=[1, 3], fleet=[2], misses="A2"), 3) == []
