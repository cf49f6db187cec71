"""The three engines against one another, on boards too large for a brute force."""

import math
import random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gameboard import Gap, Grid
from heatmap.game.position import Position
from heatmap.odds import draw_layouts
from heatmap.odds.allowance import Allowance
from heatmap.odds.counter import Counter, Finder
from heatmap.odds.evidence import blend_of
from heatmap.odds.sampler import Sampler
from heatmap.odds.sweep import Sweep
from tests.heatmap.replay import mistaken, played, position


@st.composite
def problems(draw):
    grid = Grid(draw(st.integers(2, 7)), draw(st.integers(4, 8)))
    fleet = tuple(draw(st.lists(st.integers(1, 4), min_size=3, max_size=6)))
    rules = Position(grid, fleet, draw(st.sampled_from(Gap)), sinkings_announced=draw(st.booleans()))
    rng = random.Random(draw(st.integers(0, 1000)))
    for layout in draw_layouts(rules, 1, rng.randrange(1000), math.inf):
        ships = tuple(frozenset(placement.cells) for placement in layout)
        rules = played(rules, ships, rng.randint(0, grid.rows * grid.columns // 2), rng)
    found = blend_of(mistaken(rules, rng) if rng.random() < 0.2 else rules).problems
    assume(found and found[0].ships)
    return found[0]


def finished(engine, work=10**8):
    while not engine.tally:
        engine.advance(work)
    return engine.tally


@settings(max_examples=200)
@given(problems())
def test_the_three_engines_agree(problem):
    counted, swept = finished(Counter(problem)), finished(Sweep(problem))
    assert counted.total == swept.total
    assert np.array_equal(counted.by_slot, swept.by_slot)
    for engine in Finder(problem), Sweep(problem, any_will_do=True):
        assert finished(engine).total == min(counted.total, 1)
    sampler = Sampler([problem], [1.0], seed=0)
    sampler.run(Allowance(math.inf), 20_000)
    [sampled] = sampler.tallies()
    noise = 5 / math.sqrt(sampler.effective + 1)
    assert sampled.total == pytest.approx(counted.total, rel=noise)
    assert abs(sampled.by_slot - counted.by_slot).max() <= noise * counted.total


@pytest.mark.parametrize("size", [[6, 6], [5, 7]])
@pytest.mark.parametrize("fleet", [[4, 3, 3, 2, 2], [2, 2, 2, 2, 2], [4, 1, 1, 1, 1]])
def test_symmetry_and_equal_ships_are_counted_rightly_however_often_the_search_is_paused(size, fleet):
    [problem], *_ = blend_of(position(size=size, fleet=fleet, gap="sides"))
    counted, swept = finished(Counter(problem), work=1000), finished(Sweep(problem), work=1)
    assert counted.total == swept.total > 0
    assert np.array_equal(counted.by_slot, swept.by_slot)


@pytest.mark.parametrize("share", [0.001, 0.05])
def test_a_sweep_stops_short_of_its_memory(share):
    [problem], *_ = blend_of(position(fleet=[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], gap="corners"))
    sweep = Sweep(problem, share_of_memory=share)
    sweep.advance(10**12)
    assert (sweep.tally, sweep.work_left) == (None, math.inf)
