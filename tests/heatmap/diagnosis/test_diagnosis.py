import math
from dataclasses import replace

import pytest

from heatmap.diagnosis import diagnose, simple_reason
from heatmap.diagnosis.case import Case
from heatmap.diagnosis.repairs import every_slip
from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.odds import NO_LAYOUT, odds
from tests.heatmap.replay import either_way, position, small_position, weighted_layouts

SIX_FAR_HITS = "A1 B3 C5 D7 E9 J10"


def explain(given, naming=USUAL_NAMING):
    return diagnose(given, naming, math.inf)


def labels(given):
    return [repair.label for repair in explain(given).repairs]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"size": [4, 4]}, "A ship of 5 squares does not fit on a 4x4 board."),
        ({"size": [2, 8]}, "The fleet takes 17 squares, and the board has only 16."),
        ({"size": [5, 5], "gap": "corners"}, "The fleet does not fit on a 5x5 board without touching."),
        ({"sunk": [0]}, "The carrier needs 5 hits in a line, and no hit is marked."),
        ({"hits": "E3 E4 E5 E6", "sunk": [0]}, "The carrier needs 5 hits in a line; the longest run is 4."),
        (
            {"hits": "E3 E4 E5", "sunk_by": {"E4": 2}},
            "The destroyer needs 3 hits in a line through E4; when it sank the longest run was 2.",
        ),
        (
            {"hits": "A1 A2", "owner": {"A2": 0}, "sunk_by": {"A2": 4}},
            "A2 cannot be part of both the carrier and the patrol boat.",
        ),
        (
            {"hits": "A1 A3", "owner": {"A1": 4, "A3": 4}},
            "The patrol boat cannot lie on A1 and A3: no line of 2 squares holds them.",
        ),
        ({"hits": "D4 E5", "gap": "corners"}, "D4 and E5 meet at a corner, and ships may not touch."),
        (
            {"hits": "D4 D5 E5", "gap": "sides"},
            "D4, D5 and E5 turn a corner, and ships may not share a side.",
        ),
        (
            {"fleet": [2, 2], "hits": "A1 A2 A3", "gap": "sides"},
            "A1, A2 and A3 are 3 hits in a line; no ship is that long, and two may not lie end to end.",
        ),
        ({"hits": "E5", "misses": "D5 F5 E4 E6"}, "E5 is walled in by misses: no ship fits there."),
        ({"fleet": [2], "hits": "A1 A2 C3"}, "There are 3 hits, and the whole fleet has only 2 squares."),
        (
            {"hits": "A1 A2", "misses": "A3 B1 B2"},
            "A ship on A1 and A2 would be sunk, but none that fits there is marked sunk.",
        ),
        ({"hits": "A1 A2 J1", "misses": "I1 J3", "sunk": [4]}, "No ship that is left can lie on J1."),
        (
            {"hits": "E5", "sunk_by": {"E5": None}},
            "E5 is marked as sinking a ship, but no ship fits on the hits up to then.",
        ),
        (
            {"hits": "A1 A2", "owner": {"A1": 4, "A2": 4}},
            "Every square of the patrol boat is hit, but it is not marked sunk.",
        ),
        ({"size": [1, 6], "fleet": [4, 1], "misses": "A3"}, "There is no room left for the 4-long ship."),
        (
            {"size": [1, 7], "fleet": [3, 3], "misses": "A3"},
            "With a miss at A3, there is no room for the whole fleet.",
        ),
        ({"hits": SIX_FAR_HITS}, "A1, B3, C5, D7, E9 and J10 need 6 different ships, and the fleet has 5."),
    ],
)
def test_the_reason_is_in_the_games_words(keys, reason):
    given = position(**keys)
    assert odds(given).status == "impossible"
    assert explain(given).reason == reason


def test_the_players_own_names_are_used():
    naming = Naming(("Bismarck",), letters_on_columns=True)
    found = explain(position(hits="B3 B4 B5 B6", sunk=[0]), naming)
    assert found.reason.startswith("The Bismarck needs 5 hits")
    assert {"The Bismarck is not sunk", "B2 was a hit", "G2 was a hit"} < {r.label for r in found.repairs}


def test_bystanders_are_left_out_of_the_conflict():
    given = position(hits=f"{SIX_FAR_HITS} A2", misses="H1 H2 G7")
    found = explain(given)
    assert found.minimal
    assert found.conflict.bit_count() == 6
    assert not found.conflict & given.missed_squares


def test_a_simple_reason_is_never_given_for_a_possible_position():
    possible = [given for given in map(small_position, range(1500)) if odds(given).status == "ok"]
    assert len(possible) > 1000
    assert [given for given in possible if simple_reason(given, USUAL_NAMING)] == []
    assert explain(possible[0]).reason == ""


def test_every_repair_works_and_none_is_missed():
    impossible = [given for given in map(small_position, range(250)) if not weighted_layouts(given)]
    assert len(impossible) > 40
    for given in impossible:
        repairs = explain(given).repairs
        assert all(weighted_layouts(repair.applied_to(given)) for repair in repairs), given
        every = (slip.repair for choices in every_slip(Case(given, USUAL_NAMING)) for slip in choices)
        assert repairs or not any(weighted_layouts(repair.applied_to(given)) for repair in every), given


def test_a_minimal_conflict_conflicts_and_needs_every_mark():
    def possible(given, doubted):
        return any(odds(reading).status == "ok" for reading in either_way(given, sorted(doubted)))

    checked = 0
    for given in map(small_position, range(2500)):
        given = replace(given, owner=(), sunk_by=(), sunk_within=(), sunk=given.named_sunk)
        shots = {*given.hits, *given.misses}
        if len(shots) < 8 and odds(given).status == "impossible" and (found := explain(given)).minimal:
            conflict = set(given.grid.cells(found.conflict))
            assert not possible(given, shots - conflict), given
            assert all(possible(given, shots - conflict | {mark}) for mark in conflict), given
            checked += bool(conflict)
    assert checked > 15


def test_with_no_time_it_claims_nothing_more():
    assert diagnose(position(hits=SIX_FAR_HITS), seconds=0) == (NO_LAYOUT, 0, False, ())
