import math
import random

import numpy as np
import pytest

from gameboard import Grid
from heatmap.game.position import Position
from heatmap.odds import draw_layouts, odds
from tests.heatmap.replay import position, ship_maps, small_position, weighted_layouts

RUSSIAN = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
AWKWARD = {
    "empty": position(),
    "scattered hits": position(hits="A1 A10 J1 J10 E5"),
    "a block of hits": position(hits="D4 D5 D6 E4 E5 E6 F4 F5 F6", sinkings_announced=False),
    "a touch weight": position(hits="C3", misses="C4 H8", touch_weight=0.05),
    "a tight board": position(size=[9, 9], fleet=[4, 4, 4, 3, 3, 3, 3, 3], gap="corners"),
    "many ships": position(fleet=RUSSIAN, gap="corners", hits="B2 B6 E4 G8 I2", sunk_by={"G8": None}),
}


def sample(given, draws, seed=0):
    return odds(given, method="sample", samples=draws, seed=seed, seconds=math.inf)


def test_sampling_agrees_with_replaying_the_game():
    for seed in range(200):
        given = small_position(seed)
        found, layouts = sample(given, 20_000, seed), weighted_layouts(given)
        assert found.status == ("ok" if layouts else "impossible"), given
        if layouts:
            chances = ship_maps(given, layouts).sum(axis=0)
            assert (abs(found.probability - chances) <= 5 * found.std_error + 1e-9).all(), given
            assert found.layouts == pytest.approx(len(layouts), rel=0.08)
            assert all(chances[cell] == 0 for cell in given.grid.cells(found.proved_water))
            assert all(chances[cell] > 1 - 1e-12 for cell in given.grid.cells(found.proved_ship))


@pytest.mark.parametrize("name", AWKWARD)
def test_estimates_are_unbiased_and_their_error_bars_are_the_right_size(name):
    truth = odds(AWKWARD[name], method="exact", seconds=math.inf)
    runs = [sample(AWKWARD[name], 20_000, seed) for seed in range(30)]
    open_squares = (truth.probability > 0.02) & (truth.probability < 0.98)
    scores = np.array(
        [(run.probability - truth.probability)[open_squares] / run.std_error[open_squares] for run in runs]
    )
    assert 0.85 < np.sqrt(np.mean(scores**2)) < 1.25
    assert abs(scores.mean(axis=0)).max() * math.sqrt(len(runs)) < 4.5
    counts = np.array([run.layouts for run in runs])
    assert abs(counts.mean() - truth.layouts) < 4 * counts.std() / math.sqrt(len(runs))


def test_scattered_hits_do_not_starve_it():
    found = sample(AWKWARD["scattered hits"], 50_000)
    assert found.draws == 50_000
    assert found.effective_samples > 40_000


def test_sixty_hits_among_twenty_ships_get_a_map():
    rules = Position(Grid(20, 20), (6, 5, 4, 4, 3) * 4)
    taken = [cell for placement in draw_layouts(rules, 1, 0, math.inf)[0] for cell in placement.cells]
    hits = tuple(random.Random(0).sample(taken, 60))
    found = sample(Position(rules.grid, rules.fleet, sinkings_announced=False, hits=hits), 20_000)
    assert found.status == "ok"
    assert found.probability.sum() == pytest.approx(len(taken))
    assert all(found.probability[hit] == 1 for hit in hits)


def test_a_seed_repeats_a_run_and_another_does_not():
    first, again, other = (sample(Position(), 5_000, seed).to_json() for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize("draws", [1, 31, 99])
def test_too_few_draws_are_no_answer(draws):
    found = sample(position(touch_weight=0.5), draws)
    assert (found.status, found.draws) == ("unknown", draws)
    assert "More draws" in found.reason


def test_draws_that_all_fitted_are_said_to_have():
    assert sample(Position(), 99).reason.startswith("99 of 99 draws fitted, and a map needs 100.")
    assert sample(Position(), 100).reason.startswith(
        "100 of 100 draws fitted, but after weighting they are worth 9"
    )


def heavy(rows, weight):
    return [[weight if sign == "#" else 1 for sign in row] for row in rows.split()]


T, U, BLOCK = ["###", ".#."], ["#.#", "###"], ["##", "##"]
STEEP = {
    "the best place for one ship spoils the rest": {
        "fleet": [4, T, BLOCK],
        "hits": "E4",
        "square_weights": heavy("###.# ....# ####. ...#. #.###", 1000),
    },
    "some draws cover a hit while others choose freely": {
        "fleet": [BLOCK, U],
        "hits": "C2 C3",
        "misses": "A2",
        "square_weights": heavy("####. ##... #...#", 100),
    },
}


@pytest.mark.parametrize("name", STEEP)
def test_very_uneven_weights_do_not_fool_it(name):
    size = np.shape(STEEP[name]["square_weights"])
    given = position(**STEEP[name], size=list(size), sinkings_announced=False)
    truth = odds(given, method="exact").probability
    for seed in range(3):
        found = sample(given, 20_000, seed)
        assert found.status == "ok"
        assert (abs(found.probability - truth) <= np.minimum(5 * found.std_error + 0.002, 0.05)).all()


def test_finding_no_layout_is_not_a_proof():
    found = sample(position(size=[20, 20], fleet=[10] * 20, gap="corners"), 200)
    assert (found.status, found.samples) == ("unknown", 0)


def test_with_no_number_of_draws_it_stops_at_a_tenth_of_a_point():
    found = odds(Position(), method="sample", seed=0, seconds=math.inf)
    assert found.draws < 300_000
    assert found.std_error.max() < 0.0011


def test_the_ring_of_a_wreck_is_proved_water_but_an_undrawn_square_is_not():
    given = position(size=[20, 20], fleet=[3, 2, 1], gap="corners", hits="A1 A2", sunk_by={"A2": None})
    found = sample(given, 150)
    assert [cell.call for cell in given.grid.cells(found.proved_water)] == ["A3", "B1", "B2", "B3"]
    assert np.count_nonzero(found.probability == 0) > 4
    assert found.proved_ship == given.hit_squares
    assert np.count_nonzero(found.std_error == 0) == 6


def test_a_hit_with_one_way_out_proves_the_next_square():
    given = position(hits="A1", misses="B1")
    assert [cell.call for cell in given.grid.cells(sample(given, 1000).proved_ship)] == ["A1", "A2"]


def test_best_holds_every_square_within_two_standard_errors_of_the_top():
    found = sample(Position(), 20_000)
    top = np.unravel_index(found.probability.argmax(), (10, 10))
    near = found.probability >= found.probability[top] - 2 * found.std_error[top]
    assert found.best == [tuple(cell) for cell in np.argwhere(near)]
    assert len(found.best) > 1
