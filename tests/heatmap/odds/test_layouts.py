import math
from collections import Counter

import numpy as np
import pytest

from heatmap.odds import draw_layouts, layouts, odds
from tests.heatmap.replay import agrees, position, small_position, touches, weighted_layouts


def drawn(given, count, seed=0):
    found = draw_layouts(given, count, seed, math.inf)
    return [tuple(frozenset(placement.cells) for placement in layout) for layout in found]


@pytest.fixture(params=["trials", "sweep"])
def _either_engine(request, monkeypatch):
    if request.param == "sweep":
        monkeypatch.setattr(
            layouts.Trials, "draw", lambda self, *_: np.empty((0, len(self._ranges)), np.int64)
        )
    else:
        monkeypatch.setattr(layouts.Sweep, "advance", lambda *_: None)


@pytest.mark.usefixtures("_either_engine")
@pytest.mark.parametrize(
    "given",
    [
        position(size=[3, 4], fleet=[2, 3, 2], misses="A1"),
        position(size=[4, 4], fleet=[3, 2, 1], hits="B2 D3", touch_weight=0.2),
        position(size=[4, 4], fleet=[2, 2, 1], gap="sides", hits="A1 A2 C3", sunk_by={"A2": None}),
        position(size=[3, 5], fleet=[3, 2, 2], hits="B2 B3", owner={"B2": 0}, sinkings_announced=False),
    ],
)
def test_each_layout_is_drawn_as_often_as_its_weight_says(given):
    weights = weighted_layouts(given)
    count = 40 * len(weights)
    seen = Counter(drawn(given, count))
    assert seen.keys() <= weights.keys()
    expected = np.array(list(weights.values())) * count / sum(weights.values())
    chi_square = ((np.array([seen[layout] for layout in weights]) - expected) ** 2 / expected).sum()
    assert abs(chi_square - len(weights)) < 4 * math.sqrt(2 * len(weights))


def test_only_layouts_that_fit_are_drawn_and_none_if_none_does():
    for given in map(small_position, range(200)):
        fitting, found = weighted_layouts(given), drawn(given, 5)
        assert len(found) == (5 if fitting else 0)
        assert set(found) <= fitting.keys()


def test_a_fleet_that_barely_fits_is_drawn_true_to_its_odds():
    given = position(size=[7, 7], fleet=[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], gap="corners")
    found = drawn(given, 2000)
    assert all(agrees(given, layout) and not touches(layout) for layout in found)
    seen, chances = (
        Counter(cell for layout in found for ship in layout for cell in ship),
        odds(given).probability,
    )
    assert max(abs(seen[cell] / 2000 - chances[cell]) for cell in given.grid.cells()) < 0.04


def test_a_seed_repeats_the_layouts():
    assert drawn(position(), 20, 3) == drawn(position(), 20, 3) != drawn(position(), 20, 4)


def test_out_of_time_there_are_none():
    assert draw_layouts(position(size=[20, 20], fleet=[9] * 20, gap="corners"), 1, 0, seconds=0) == []
