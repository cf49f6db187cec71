import json
import math
import random
from pathlib import Path

import pytest

from gameboard import Gap, Grid, Shape
from heatmap.diagnosis import diagnose, simple_reason
from heatmap.game import USUAL_NAMING, LocatedVolley, Position, Rules, Salvo, Side
from heatmap.odds import draw_layouts, odds
from heatmap.play.referee import answer_volley
from tests.heatmap.replay import position

SLIPS = [json.loads(line) for line in (Path(__file__).parent / "slips.jsonl").read_text().splitlines()]
CORNER = ["##", "#."]


def explain(given, side=None):
    return diagnose(given, USUAL_NAMING, math.inf, side)


def labels(given):
    return [repair.label for repair in explain(given).repairs]


def test_the_true_repair_is_mostly_among_the_first_three_and_always_shaded():
    near = 0
    for slip in SLIPS:
        found = explain(Position.from_json(slip["position"]))
        assert slip["square"] in [cell.call for cell in found.flips]
        near += f"{slip['square']} was a {slip['was']}" in [repair.label for repair in found.repairs[:3]]
    assert near >= 0.77 * len(SLIPS)


def test_of_two_flips_the_one_that_leaves_more_layouts_comes_first():
    given = position(size=[1, 9], fleet=[3], hits="A4", misses="A3 A5 A2", sinkings_announced=False)
    flips = explain(given).flips
    assert [cell.call for cell in flips] == ["A4", "A5"]
    assert [odds(repair.applied_to(given)).layouts for repair in flips.values()] == [2, 1]


def test_a_misnamed_sinking_was_another_ship():
    assert labels(position(hits="A1 A2 A3", misses="A4", sunk_by={"A3": 1}))[:3].count(
        "The battleship was another ship: the destroyer"
    )


def test_the_json_puts_a_new_hit_just_before_the_sinking_that_needs_it():
    given = position(hits="J1 J2 A1 A2 E5", misses="A3", sunk_by={"J2": 4, "A2": 2})
    answer = explain(given).to_json(given)
    repair = answer["repairs"][answer["fixes"].index("A3 was a hit")]
    assert (repair["square"], repair["hits_before"]) == ("A3", 3)
    assert repair["changes"] == {"hits": ["J1", "J2", "A1", "A3", "A2", "E5"], "misses": []}
    assert all(
        odds(Position.from_json(given.to_json() | one["changes"])).status == "ok" for one in answer["repairs"]
    )


def test_a_hit_may_have_been_only_seen():
    assert "A2 was seen, not hit" in labels(
        position(fleet=[2, 1], hits="A1 A2", misses="B1 B2 A3", seen=["J9"])
    )


def volley(squares, **told):
    return {"squares": squares.split(), **told}


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"size": [1, 9], "fleet": [CORNER]}, "The corner ship does not fit on a 1x9 board."),
        (
            {"fleet": [CORNER, 2], "hits": "A1 A2 A3", "gap": "sides"},
            "A1, A2 and A3 are joined, so they are one ship, but none has that shape.",
        ),
        (
            {"fleet": [CORNER], "hits": "A1 A3", "owner": {"A1": 0, "A3": 0}},
            "The corner ship cannot lie on A1 and A3: its shape cannot hold them.",
        ),
        (
            {"fleet": [CORNER, 4], "hits": "A1 A2 A3", "sunk": [0]},
            "The corner ship is marked sunk, but no group of the squares fired at can be its wreck.",
        ),
        ({"seen": ["A1"], "misses": "A2 B1"}, "A1 is walled in by misses: no ship fits there."),
        (
            {"volleys": [volley("A1 A2", ships=[4]), volley("B1 B2", ships=[4, 4])]},
            "The patrol boat has 2 squares, but by volley 2 it was hit 3 times.",
        ),
        (
            {"volleys": [volley("A1 A2", ships=[0], sank=[4])]},
            "Volley 1 cannot have sunk the patrol boat: it did not hit it.",
        ),
        (
            {"volleys": [volley("A1 A2", hits=1, sank=[4])]},
            "Volley 1 cannot have sunk the patrol boat: that takes 2 hits in all, and there was 1.",
        ),
        (
            {"misses": "A2 B1 J9 I10", "volleys": [volley("A1 J10", hits=1)]},
            "Volley 1 had 1 hit, but a ship can lie on none of its squares.",
        ),
        (
            {"volleys": [volley("A1 A2", ships=[4]), volley("J1 J2", ships=[4], sank=[4])]},
            "The patrol boat is marked sunk, but no group of the squares fired at can be its wreck.",
        ),
        (
            {
                "fleet": [3],
                "volleys": [volley("A1 A2", hits=1), volley("C5", hits=0), volley("J1 J2", hits=1)],
            },
            "No layout of the fleet agrees with volleys 1 and 3.",
        ),
    ],
)
def test_house_rules_have_reasons_in_their_own_words(keys, reason):
    given = position(**keys)
    assert odds(given).status == "impossible"
    assert explain(given).reason == reason


def house_games(count):
    """Games with shapes, seen squares and volleys, truly answered."""
    chance = random.Random(2)
    for seed in range(count):
        hulls = chance.choice(
            [(CORNER, ["##"]), (["###"], ["##"]), (["#.#", "###"], ["#"]), (["###", ".#."], CORNER)]
        )
        shapes, form = tuple(map(Shape.from_rows, hulls)), chance.choice(list(Salvo))
        rules = Rules(Grid(4, 5), tuple(one.size for one in shapes), chance.choice(list(Gap)), shapes=shapes)
        [hidden] = draw_layouts(Side(rules).position, 1, seed)
        side = Side(rules).with_seen(chance.sample(hidden[0].cells, chance.randint(0, 1)))
        cells = chance.sample(rules.grid.cells(), 18)
        for turn in range(chance.randint(1, 6)):
            side = side.with_volley(
                turn, answer_volley(form, hidden, side.position, cells[3 * turn : 3 * turn + 3])
            )
        yield side


def test_no_reason_is_given_against_a_true_game():
    for side in house_games(300):
        assert not simple_reason(side.position, USUAL_NAMING), side


def test_a_slip_in_a_volley_is_among_the_repairs_and_each_of_them_works():
    checked = 0
    for side in house_games(120):
        true = side.volleys[-1]
        if isinstance(true, LocatedVolley):
            slip = true._replace(struck=true.squares[:1]) if not true.struck else None
        else:
            ships = None if true.ships is None else (0, *true.ships)
            slip = true._replace(hits=true.hits + 1, ships=ships) if true.hits < 3 else None
        wrong = side.with_volley(len(side.volleys) - 1, slip) if slip else side
        if odds(wrong.position).status == "impossible":
            repaired = [repair.made_in(wrong) for repair in explain(wrong.position, wrong).repairs]
            assert side in repaired, wrong
            assert all(odds(one.position).status == "ok" for one in repaired), wrong
            checked += 1
    assert checked > 25
