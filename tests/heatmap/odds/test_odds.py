import gc
import json
import math
import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from gameboard import Gap, Grid, InputError
from heatmap.game.position import Position
from heatmap.odds import draw_layouts, odds
from tests.heatmap.replay import played, position, ship_maps, small_position, weighted_layouts

NO_LIMIT = math.inf
RUSSIAN = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
ARMADA = [10, 9, 8, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1]


def exact(given):
    return odds(given, method="exact", seconds=NO_LIMIT)


def calls(given, squares):
    return " ".join(cell.call for cell in given.grid.cells(squares))


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_every_part_of_an_exact_answer_agrees_with_replaying_the_game(first):
    for given in map(small_position, range(first, first + 100)):
        found, layouts, grid = exact(given), weighted_layouts(given), given.grid
        assert (found.status, found.layouts) == ("ok" if layouts else "impossible", len(layouts)), given
        if not layouts:
            assert found.reason
            continue
        maps = ship_maps(given, layouts)
        chances, taken = maps.sum(axis=0), [frozenset().union(*layout) for layout in layouts]
        assert np.allclose(found.probability, chances, rtol=0, atol=1e-12), given
        assert np.allclose([found.ship_map(ship) for ship in range(len(maps))], maps, rtol=0, atol=1e-12)
        assert found.proved_ship == grid.squares(frozenset.intersection(*taken))
        assert found.proved_water == grid.everything & ~grid.squares(frozenset.union(*taken))
        assert {frozenset(placement.cells) for placement, _ in found.placements(0)} == {
            layout[0] for layout in layouts
        }
        open_cells = [cell for cell in grid.cells() if chances[cell] and cell not in given.hits]
        top = max((chances[cell] for cell in open_cells), default=0)
        assert found.best == [cell for cell in open_cells if chances[cell] > top - 1e-9]


@pytest.mark.parametrize(
    ("rules", "published", "orders"),
    [
        ({}, 15_046_987_768, 2),
        ({"gap": "sides"}, 2_898_771_376, 2),
        ({"gap": "corners"}, 1_925_751_392, 2),
        ({"gap": "corners", "fleet": RUSSIAN}, 1_855_545_978_831_780, 2 * 6 * 24),
        ({"gap": "corners", "fleet": [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]}, 26_509_655_816_984, 2 * 6 * 24),
        ({"gap": "corners", "fleet": [4, 4, 4, 3, 3, 3, 3, 3], "size": [9, 9]}, 213_723_152, 6 * 120),
    ],
)
def test_published_counts(rules, published, orders):
    given = position(**rules)
    found = exact(given)
    assert found.layouts == published * orders
    assert isinstance(found.layouts, int)
    assert found.probability.sum() == pytest.approx(sum(given.fleet), abs=1e-10)


def test_a_count_far_past_2_to_the_63_does_not_overflow():
    found = exact(position(size=[20, 20], fleet=[1] * 20))
    assert found.layouts == pytest.approx(math.perm(400, 20), rel=1e-13)
    assert np.allclose(found.probability, 20 / 400, rtol=1e-12)


def test_a_count_too_long_for_a_float_is_exact_to_the_last_digit():
    two_ships = exact(position(size=[20, 20], fleet=[3, 2], misses="A1")).layouts
    found = exact(position(size=[20, 20], fleet=[3, 2, 1, 1, 1, 1, 1], misses="A1"))
    assert found.layouts == two_ships * math.perm(399 - 5, 5)
    assert 2**53 * math.factorial(5) < found.layouts < 2**63


def test_the_order_of_the_hits_matters_to_a_sinking():
    early = position(hits="E4 E5 E6", sunk_by={"E5": 4})
    late = position(hits="E4 E6 E5", sunk_by={"E5": 4})
    assert [calls(early, placement.squares) for placement, _ in exact(early).placements(4)] == ["E4 E5"]
    assert {calls(late, placement.squares) for placement, _ in exact(late).placements(4)} == {
        "E4 E5",
        "E5 E6",
    }


def test_later_hits_are_never_taken_for_a_ship_sunk_within_earlier_ones():
    given = position(hits="B2 B3 B4 H7 H8", sunk_within={"4": "B4"})
    assert {calls(given, placement.squares) for placement, _ in exact(given).placements(4)} == {
        "B2 B3",
        "B3 B4",
    }


def test_the_least_touch_weight_still_allows_a_proved_touch():
    found = exact(position(hits="D4 E5", touch_weight=5e-324))
    assert np.allclose(found.probability, exact(position(hits="D4 E5")).probability)


@pytest.mark.parametrize("seed", range(6))
def test_classic_games_are_counted_within_the_work_of_one_click(seed):
    rng = random.Random(seed)
    rules = Position(gap=rng.choice(list(Gap)), touch_weight=0.1, sinkings_announced=seed % 2 == 0)
    layout = tuple(frozenset(placement.cells) for placement in draw_layouts(rules, 1, seed, NO_LIMIT)[0])
    for shots in 1, 4, 10, 25, 60, 100:
        found = odds(played(rules, layout, shots, rng), seconds=NO_LIMIT, work=150e6)
        assert (found.status, found.method) == ("ok", "exact")


def test_auto_samples_what_is_too_much_work_and_says_what_exact_would_take():
    found = odds(position(fleet=RUSSIAN, gap="corners"), seconds=NO_LIMIT, work=20e6, samples=20_000, seed=1)
    assert (found.status, found.method) == ("ok", "sampled")
    assert 0.02 < found.exact_seconds < 2


def test_a_position_beyond_exact_counting_is_unknown_not_impossible():
    found = odds(position(size=[20, 20], fleet=ARMADA), method="exact", seconds=1000)
    assert found.status == "unknown"
    assert "too large" in found.reason
    assert found.to_json().keys() == {"status", "method", "reason", "samples"}


@pytest.mark.parametrize("method", ["auto", "exact", "sample"])
def test_with_no_time_a_hard_position_is_unknown(method):
    given = Position(Grid(20, 20), tuple(ARMADA), hits=tuple(Grid(20, 20).cells()[::23]))
    found = odds(given, method=method, seconds=0)
    assert found.status == "unknown"
    assert (found.best, found.proved_ship, found.proved_water, found.placements(0)) == ([], 0, 0, [])
    assert not found.probability.any()


def test_a_finished_game_has_no_best_shot():
    answer = exact(position(size=[1, 4], fleet=[2], hits="A2 A3", sunk=[0])).to_json()
    assert json.loads(json.dumps(answer)) == {
        "status": "ok",
        "method": "exact",
        "layouts": 1,
        "samples": 0,
        "probability": [[0, 1, 1, 0]],
        "std_error": [[0, 0, 0, 0]],
        "best": [],
    }


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ({"method": "guess"}, "method"),
        ({"seconds": -1}, "time limit"),
        ({"seconds": math.nan}, "time limit"),
        ({"samples": 0}, "samples"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_bad_option_is_named(option, named):
    with pytest.raises(InputError, match=named):
        odds(Position(), **option)


def test_a_ship_that_is_not_in_the_fleet_is_refused():
    with pytest.raises(InputError, match="index in the fleet"):
        exact(Position()).ship_map(5)


def test_threads_do_not_disturb_one_another():
    def answer(number):
        given = position(fleet=RUSSIAN[: 4 + number % 4], gap="corners", hits="C3 G7", misses="E5 A2 H3")
        method = "sample" if number % 3 else "exact"
        return odds(given, method=method, seconds=NO_LIMIT, samples=10_000, seed=number).to_json()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(answer, range(12))) == list(map(answer, range(12)))


def test_a_dropped_sweep_frees_its_memory_without_the_garbage_collector():
    def give_up():
        odds(position(fleet=RUSSIAN, gap="corners"), seconds=NO_LIMIT, work=20e6, samples=100)

    give_up()
    gc.disable()
    tracemalloc.start()
    try:
        give_up()
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < peak / 10
