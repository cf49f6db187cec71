import json

import pytest

from gameboard import Cell, InputError
from heatmap.game.position import Position
from tests.heatmap.replay import small_position


def test_positions_round_trip_through_json():
    for given in map(small_position, range(300)):
        assert Position.from_json(json.loads(json.dumps(given.to_json()))) == given


def test_squares_may_be_typed_loosely():
    assert Position.from_json({"hits": [" b 3", "j10"]}).hits == (Cell(1, 2), Cell(9, 9))


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"hits": ["K1"]}, "K1 is off the board"),
        ({"hits": ["A1"], "misses": ["A1"]}, "A1 is marked as both"),
        ({"misses": ["A1", "a1"]}, "lists A1 twice"),
        ({"hit": []}, "unknown key 'hit'"),
        ({"hits": "A1"}, "'hits' must be a list"),
        ({"size": [10]}, "'size' must be"),
        ({"size": [21, 10]}, "number of rows"),
        ({"fleet": [11]}, "ship's length"),
        ({"fleet": [1] * 21}, "1 to 20 ships"),
        ({"gap": "wide"}, "'gap' must be one of"),
        ({"touch_weight": 2}, "'touch_weight'"),
        ({"touch_weight": float("nan")}, "'touch_weight'"),
        ({"sinkings_announced": "yes"}, "'sinkings_announced'"),
        ({"sunk": [5]}, "A ship in 'sunk'"),
        ({"owner": {"A1": 0}}, "'owner' names A1"),
        ({"hits": ["A1"], "owner": {"A1": None}}, "A ship in 'owner'"),
        ({"hits": ["A1"], "sunk_by": {"A1": [0]}}, "A ship in 'sunk_by'"),
        ({"hits": ["A1"], "sunk_by": ["A1"]}, "'sunk_by' must be a JSON object"),
        ({"hits": ["A1"], "sunk_within": {"x": "A1"}}, "A ship in 'sunk_within'"),
    ],
)
def test_bad_input_is_named(keys, named):
    with pytest.raises(InputError, match=named):
        Position.from_json(keys)
