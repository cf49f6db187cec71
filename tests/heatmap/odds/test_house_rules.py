"""Every engine against a replay of the game, with shapes, seen squares, volleys and weights."""

import math
import random
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from gameboard import Cell, InputError
from heatmap.diagnosis import simple_reason
from heatmap.game import USUAL_NAMING
from heatmap.game.salvo import after_volley
from heatmap.game.volley import Salvo
from heatmap.odds import (
    Allowance,
    draw_layouts,
    has_layout,
    layouts,
    list_layouts,
    odds,
    sample_layouts,
    twins_of,
)
from heatmap.odds.evidence import blend_of
from heatmap.odds.sweep import Sweep
from heatmap.play.referee import answer_volley
from tests.heatmap.house_replay import L, T, small_position, weighted_layouts
from tests.heatmap.replay import position, ship_maps


@cache
def case(seed):
    """A position; for every third, a weight for each placement of each shape; and its layouts."""
    given, weights = small_position(seed), None
    if seed % 3 == 0:
        weights = [
            np.random.default_rng(hull.size).lognormal(0, 1, len(given.placements(ship)))
            for ship, hull in enumerate(given.hulls)
        ]
    return given, weights, weighted_layouts(given, weights)


def possible_cases(count):
    return [one for one in map(case, range(count)) if one[2]]


def exact(given, weights=None):
    return odds(given, method="exact", seconds=math.inf, weights=weights)


def heat_of(given, listed):
    heat = np.zeros(given.grid.rows * given.grid.stride)
    for rows in listed.squares:
        np.add.at(heat, rows, listed.weights[:, None] / listed.weights.sum())
    return heat.reshape(given.grid.rows, -1)[:, :-1]


def test_every_part_of_an_exact_answer_agrees_with_the_replay():
    for given, weights, fitting in map(case, range(400)):
        found, grid = exact(given, weights), given.grid
        assert (found.status, found.layouts) == ("ok" if fitting else "impossible", len(fitting)), given
        assert has_layout(given, Allowance(math.inf)) is bool(fitting)
        if not fitting:
            continue
        maps, taken = ship_maps(given, fitting), [frozenset().union(*layout) for layout in fitting]
        chances = maps.sum(axis=0)
        assert np.allclose(found.probability, chances, rtol=0, atol=1e-11), given
        assert np.allclose([found.ship_map(ship) for ship in range(len(maps))], maps, rtol=0, atol=1e-11)
        assert found.log_weight == pytest.approx(math.log(sum(fitting.values())), abs=1e-10)
        assert found.proved_ship == grid.squares(frozenset.intersection(*taken))
        assert found.proved_water == grid.everything & ~grid.squares(frozenset.union(*taken))
        unfired = [cell for cell in grid.cells(grid.everything & ~given.fired_squares) if chances[cell]]
        top = max((chances[cell] for cell in unfired), default=0)
        assert found.best == [cell for cell in unfired if chances[cell] > top - 1e-9]
        for twins in twins_of(found):
            drawn = {frozenset(given.placements(twins.ships[0])[number].cells) for number in twins.numbers}
            assert drawn == {layout[twins.ships[0]] for layout in fitting}


def test_the_sweep_agrees_with_the_replay():
    swept = 0
    for given, weights, fitting in possible_cases(400):
        blend = blend_of(given, weights)
        problem = blend.problems[0]
        if problem.has_areas or given.touch_weight < 1 or not problem.ships:
            continue
        sweep = Sweep(problem)
        sweep.advance(10**12)
        total, by_slot = sweep.tally
        by_slot[problem.settled] = total
        heat = problem.heat(by_slot / total).reshape(given.grid.rows, -1)[:, :-1]
        assert np.allclose(heat, ship_maps(given, fitting).sum(axis=0), rtol=0, atol=1e-11), given
        assert total * problem.settled_weight * math.exp(blend.log_scale) == pytest.approx(
            sum(fitting.values())
        )
        swept += 1
    assert swept > 50


def test_the_sampler_agrees_with_the_replay_within_its_error_bars():
    misses = []
    for seed, (given, weights, fitting) in enumerate(possible_cases(200)):
        found = odds(given, method="sample", samples=8000, seed=seed, seconds=math.inf, weights=weights)
        chances = ship_maps(given, fitting).sum(axis=0)
        assert (found.probability[chances == 0] <= (1e-12 if weights else 0)).all()
        assert found.log_weight == pytest.approx(math.log(sum(fitting.values())), abs=0.1)
        assert found.layouts == pytest.approx(len(fitting), rel=0.3)
        misses += (abs(found.probability - chances) / (found.std_error + 1e-9))[
            (chances > 0) & (chances < 0.999)
        ].tolist()
    assert max(misses) < 6
    assert np.mean(np.array(misses) > 3) < 0.01


def test_the_list_has_every_layout_once_with_its_weight():
    for given, weights, fitting in possible_cases(200):
        found = exact(given, weights)
        listed = list_layouts(found, 10**5)
        swaps = math.prod(math.factorial(len(ships)) for ships in found.twin_groups)
        assert len(listed.weights) * swaps == len(fitting), given
        assert np.allclose(heat_of(given, listed), found.probability)
        assert [rows.shape[1] for rows in listed.squares] == [given.fleet[ship] for ship in listed.ships]


SALVO = [{"squares": ["A1", "B2", "C3", "A4"], "hits": 2}, {"squares": ["B1", "C2", "B4"], "hits": 1}]
SLOPE = [[1, 2, 3, 1], [1, 1, 0.5, 1], [2, 1, 1, 0.7]]


@pytest.mark.parametrize("source", ["trials", "exact"])
@pytest.mark.parametrize("keys", [{"volleys": SALVO}, {"seen": ["B2"], "touch_weight": 0.3}])
def test_each_layout_is_drawn_as_often_as_its_weight_says(source, keys, monkeypatch):
    if source == "exact":
        monkeypatch.setattr(layouts.Trials, "draw", lambda *_: np.empty((0, 3), np.int64))
    else:
        monkeypatch.setattr(layouts, "_HEAD_START", math.inf)
    given = position(size=[3, 4], fleet=[L, 1, 1], square_weights=SLOPE, sinkings_announced=False, **keys)
    weights = weighted_layouts(given)
    count = 40 * len(weights)
    drawn = draw_layouts(given, count, 0, math.inf)
    seen = Counter(tuple(frozenset(ship.cells) for ship in layout) for layout in drawn)
    assert seen.keys() <= weights.keys()
    expected = np.array(list(weights.values())) * count / sum(weights.values())
    chi_square = ((np.array([seen[layout] for layout in weights]) - expected) ** 2 / expected).sum()
    assert abs(chi_square - len(weights)) < 4 * math.sqrt(2 * len(weights))


@pytest.mark.parametrize("keys", [{}, {"volleys": SALVO}, {"hits": "B2 B3 E5", "touch_weight": 0.2}])
def test_a_sample_of_layouts_stands_for_all(keys):
    given = position(size=[6, 6], fleet=[4, 3, 2, 2], square_weights=[[3, 1, 1, 1, 1, 2]] * 6, **keys)
    found = exact(given)
    sample = sample_layouts(found, 2000, seed=0)
    assert 500 < len(sample.weights) <= 2000
    assert abs(heat_of(given, sample) - found.probability).max() < 0.06


@pytest.mark.parametrize("keys", [{}, {"misses": "A1"}, {"square_weights": [[2, 1, 1, 1, 1, 2]] * 6}])
def test_mirror_images_of_shapes_are_counted_rightly(keys):
    given = position(size=[6, 6], fleet=[["##.", ".##"], T, L, 2], gap="sides", **keys)
    [problem] = blend_of(given).problems
    sweep = Sweep(problem)
    sweep.advance(10**12)
    heat = problem.heat(sweep.tally.by_slot / sweep.tally.total).reshape(6, -1)[:, :-1]
    assert np.allclose(exact(given).probability, heat, rtol=0, atol=1e-12)


@pytest.mark.parametrize("heavy", [1e12, 1e-12, 1e300, 1e-300])
def test_no_weight_makes_a_square_certain_or_impossible(heavy):
    plain = position(size=[4, 4], fleet=[3, 2, 2], hits="A1", misses="A2")
    given = replace(plain, square_weights=((1, 1, 1, heavy), (1, 1, heavy, 1), (1, 2, 1, 1), (1, 1, 1, 1)))
    found, unweighted = exact(given), exact(plain)
    assert (found.layouts, found.proved_ship) == (unweighted.layouts, unweighted.proved_ship)
    for sure in 0, 1:
        assert np.array_equal(found.probability == sure, unweighted.probability == sure)
    if 1e-20 < heavy < 1e20:
        chances = ship_maps(given, weighted_layouts(given)).sum(axis=0)
        assert np.allclose(found.probability, chances, rtol=1e-9, atol=0)


def test_a_strong_habit_leaves_no_sampled_square_at_0_or_1():
    given, habit = position(size=[3, 3], fleet=[2], misses="C3"), np.array([1e15] + [1.0] * 11)
    found = odds(given, method="sample", samples=2000, seed=0, weights=[habit])
    assert np.flatnonzero((found.probability == 0) | (found.probability == 1)).tolist() == [8]


@pytest.mark.parametrize("weights", [np.ones(3), np.zeros(4), np.full(4, np.nan)])
def test_bad_weights_are_refused(weights):
    with pytest.raises(InputError, match="4 placements needs as many positive weights"):
        odds(position(size=[2, 2], fleet=[2]), weights=[weights])


def test_a_doubted_square_sets_aside_what_was_said_of_it():
    given = position(size=[3, 3], fleet=[2], seen=["C3"], volleys=[{"squares": ["A1", "A3"], "hits": 1}])
    verdicts = [has_layout(given, Allowance(10), doubted) for doubted in ([], [Cell(2, 2)], [Cell(0, 0)])]
    assert verdicts == [False, True, True]


@pytest.mark.parametrize("salvo", [Salvo.HOW_MANY, Salvo.WHICH_SHIPS])
def test_the_sampler_does_not_starve_in_a_whole_salvo_game(salvo):
    given = position()
    [layout] = draw_layouts(given, 1, seed=3)
    cells = random.Random(3).sample(given.grid.cells(), 100)
    for start in range(0, 100, 5):
        given = after_volley(given, answer_volley(salvo, layout, given, cells[start : start + 5]))
        found = odds(given, method="sample", samples=65_000, seed=0, seconds=math.inf)
        assert found.status == "ok"
        assert found.effective_samples > 300


def test_the_sampler_ignores_what_a_settled_ship_might_have_brought_to_a_volley():
    told = [("E5 E6 E4 E7 E3", 0, []), ("F8 D8 G8 F9 H8", 1, []), ("G9 D9 H9 E9 H7", 0, [])]
    told += [("C8 B8 G6 F6 E8", 0, []), ("D7 D6 D5 I8 J8", 5, [3]), ("D4 D3 F2 I5 G2", 3, [0])]
    given = position(volleys=[{"squares": at.split(), "hits": hits, "sank": sank} for at, hits, sank in told])
    found = odds(given, method="sample", samples=8000, seed=0, seconds=math.inf)
    assert abs(found.probability - exact(given).probability).max() < 0.02


def test_no_simple_reason_is_given_for_a_possible_position():
    assert not any(simple_reason(given, USUAL_NAMING) for given, _, _ in possible_cases(400))
