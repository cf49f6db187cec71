# ruff: noqa: RUF001

import json
import random
from dataclasses import replace

import pytest

from gameboard import Cell, Grid, InputError
from heatmap.game import LocatedVolley, Naming, Position, Rules, Salvo, Side, Volley
from heatmap.odds import draw_layouts, odds
from heatmap.play.referee import answer_volley

EVERYTHING = {
    "size": [2, 4],
    "fleet": [["##", "#."], 2],
    "gap": "none",
    "sinkings_announced": True,
    "hits": ["A1"],
    "seen": ["B1"],
    "volleys": [
        {"squares": ["A4", "B4"], "hits": 1},
        {"squares": ["A2", "B1"], "ships": [0, 0], "sank": [0]},
    ],
    "square_weights": [[1, 2, 1, 1], [1, 1, 0.5, 1]],
    "opponent": "person",
}


def test_every_key_round_trips():
    assert json.loads(json.dumps(Position.from_json(EVERYTHING).to_json())) == EVERYTHING


def test_a_straight_shape_is_its_length():
    assert Position.from_json({"fleet": [["#", "#", "#"], 2]}) == Position(fleet=(3, 2))


def test_an_earlier_game_has_these_rules_unless_it_gives_its_own():
    games = [{"hits": ["A1"], "opponent": "person"}, {"size": [5, 5]}]
    given = Position.from_json({"size": [7, 7], "fleet": [3], "gap": "sides", "opponent": {"games": games}})
    first, second = given.opponent.games
    assert first == replace(given, opponent=None, hits=(Cell(0, 0),))
    assert second == replace(given, opponent=None, grid=Grid(5, 5))
    assert Position.from_json(given.to_json()) == given


def test_a_touch_weight_that_is_given_is_not_learned():
    assert Position.from_json({"opponent": "person"}).opponent.learns_touch
    given = Position.from_json({"opponent": "person", "touch_weight": 1})
    assert not Position.from_json(given.to_json()).opponent.learns_touch


def test_a_cyrillic_letter_is_a_column():
    assert Position.from_json({"hits": ["б7", "К 10"], "sunk_by": {"Б7": None}}).hits == (
        Cell(6, 1),
        Cell(9, 9),
    )
    assert Position.from_json({"cyrillic": True, "misses": ["В1"]}).misses == (Cell(0, 2),)


def test_shapes_that_differ_have_different_names():
    fleet = [["###", "###"], ["###", "#.."], ["####", "#..."], ["####", ".#.."], ["####", "...#"], 3]
    given = Position.from_json({"fleet": fleet})
    assert [Naming().ship(given, ship) for ship in range(6)] == [
        *("2x3 block", "L ship", "5-square ship A", "5-square ship B", "5-square ship A", "3-long ship")
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"fleet": [3, ["#.", ".#"]]}, "Ship 1 of the fleet: The shape is in 2 pieces"),
        ({"seen": ["A1", "A1"]}, "'seen' lists A1 twice"),
        ({"seen": ["A1"], "misses": ["A1"]}, "A1 is both seen and fired at"),
        ({"volleys": [{"squares": ["A1"], "hits": 2}]}, "Volley 1 has 2 hits, but only 1 square"),
        ({"volleys": [{"squares": ["A1"], "ships": [0, 1]}]}, "Volley 1 has 2 hits, but only 1 square"),
        ({"volleys": [{"squares": ["A1"], "hits": 0, "ships": [0]}]}, "has 0 hits, but names 1 ship"),
        ({"volleys": [{"squares": ["A1"]}]}, "Volley 1 needs 'hits'"),
        ({"volleys": [{"hits": 0}]}, "Volley 1 has no squares"),
        ({"volleys": [{"squares": ["A1"], "ships": [5]}]}, "A ship in 'ships'"),
        ({"volleys": [{"squares": ["A1"], "hits": 1, "sank": [4, 4]}]}, "lists ship 4 twice"),
        ({"volleys": [{"squares": ["A1", "A1"], "hits": 0}]}, "A1 is fired at twice"),
        ({"hits": ["A1"], "volleys": [{"squares": ["A1"], "hits": 0}]}, "A1 is fired at twice.* volley 1"),
        ({"square_weights": [[1] * 10] * 9}, "10 rows of 10 numbers"),
        ({"size": [1, 2], "square_weights": [[1, 0]]}, "above 0, but A2 has 0"),
        ({"size": [1, 2], "square_weights": [[1, float("inf")]]}, "A2 has inf"),
        ({"size": [1, 2], "square_weights": [[True, 1]]}, "A1 has True"),
        ({"opponent": "Ann"}, "'opponent' must be"),
        ({"opponent": {"games": [{}, {"hits": ["K1"]}]}}, "In the opponent's game 2: K1 is off the board"),
        ({"hits": ["Б1", "B2"]}, "'B2' has a Latin letter"),
        ({"hits": ["Л1"]}, "Л1 is off the board, which runs from А1 to К10"),
        ({"cyrillic": True, "hits": ["Й1"]}, "without Ё and Й"),
    ],
)
def test_bad_input_is_named(keys, cause):
    with pytest.raises(InputError, match=cause):
        Position.from_json(keys)


def test_a_located_volley_is_plain_hits_and_misses():
    square = Grid(10, 10).called
    volley = LocatedVolley((square("A1"), square("A2"), square("J9")), (square("A1"), square("A2")), (4,))
    keys = {"misses": ["J9"], "hits": ["A1", "A2"], "sunk_within": {"4": "A2"}}
    assert Side().with_volley(0, volley).position == Position.from_json(keys)


def test_a_sinking_follows_a_corrected_hit_where_every_hit_is_named():
    side = Side().with_volley(0, Volley((Cell(0, 0),), 0, ())).with_volley(1, Volley((Cell(0, 1),), 1, (4,)))
    assert side.with_volley(0, Volley((Cell(0, 0),), 1, (4,))).volleys[1].sank == (4,)


@pytest.mark.parametrize("form", Salvo)
def test_a_record_of_volleys_leaves_just_the_layouts_that_would_answer_alike(form):
    chance, rules = random.Random(3), Rules(Grid(3, 4), (3, 2), salvo=form)
    layouts = [(a, b) for a in rules.placements(0) for b in rules.placements(1) if not a.squares & b.squares]
    for hidden in draw_layouts(Side(rules).position, 25, seed=1):
        side, alike, cells = Side(rules), layouts, chance.sample(rules.grid.cells(), 12)
        for turn in range(4):
            aim = cells[3 * turn : 3 * turn + 3]
            volley = answer_volley(form, hidden, side.position, aim)
            alike = [layout for layout in alike if answer_volley(form, layout, side.position, aim) == volley]
            side = side.with_volley(turn, volley)
            assert odds(side.position, method="exact").layouts == len(alike), side
        assert side.is_finished
