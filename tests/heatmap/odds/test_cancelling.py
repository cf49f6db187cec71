"""Every engine looks at its budget after each slice of work, and stops at once when the job is cancelled."""

import itertools
import math

import pytest

from gameboard.budget import timed_by
from heatmap.odds import Allowance, draw_layouts, has_layout, odds
from tests.heatmap.replay import position

LARGE = {"size": [20, 20], "fleet": [6, 5, 4, 3, 2] * 4}
TIGHT = position(size=[20, 20], fleet=[9] * 20, gap="corners")
SALVO = [{"squares": ["A1", "E5", "K9"], "hits": 2}]


@pytest.mark.parametrize(
    "job",
    [
        lambda: odds(position(size=[20, 20], fleet=[6, 5, 4, 3, 2, 2]), method="exact", seconds=math.inf),
        lambda: odds(position(size=[13, 13], fleet=[4, 3, 3, 2, 2, 1, 1]), method="exact", seconds=math.inf),
        lambda: odds(position(square_weights=[[1, 2] * 5] * 10), seconds=math.inf),
        lambda: odds(position(**LARGE), method="sample", samples=10**12, seconds=math.inf),
        lambda: odds(position(**LARGE, volleys=SALVO), method="sample", samples=10**12, seconds=math.inf),
        lambda: draw_layouts(TIGHT, 10**6, seconds=math.inf),
        lambda: has_layout(
            position(size=[20, 20], fleet=[10] * 20, gap="corners", misses="A1"), Allowance(math.inf)
        ),
    ],
    ids=["counter", "sweep", "weights", "sampler", "volleys", "layouts", "has_layout"],
)
def test_a_cancelled_job_stops_within_a_few_looks_at_the_clock(job):
    looks = itertools.count()
    with timed_by(lambda: 0.0 if next(looks) < 12 else math.inf):
        job()
    assert 12 < next(looks) < 30
