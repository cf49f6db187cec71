from dataclasses import replace

import pytest

from gameboard import Grid, InputError
from heatmap.game import PRESETS, Outcome, Rules, Side
from heatmap.game.presets import TOUCH_WEIGHTS
from heatmap.game.repair import Repair
from heatmap.odds import odds

square = Grid(10, 10).called


def hitting(side, *names):
    for name in names:
        side = side.marking(square(name), Outcome.HIT)
    return side


def test_a_corrected_shot_keeps_its_place_in_the_order():
    side = hitting(Side().marking(square("A1"), Outcome.MISS), "B2", "A1")
    assert side.position.to_json()["hits"] == ["A1", "B2"]


def test_a_sunk_ship_keeps_its_hits_when_an_earlier_shot_is_cleared():
    side = hitting(hitting(Side(), "J9", "A1", "A2").marking_sunk(4, 3), "E5").marking(square("J9"), None)
    assert side.position.to_json()["sunk_within"] == {"4": "A2"}


def test_a_sunk_ship_whose_hit_is_taken_back_waits_for_the_right_one():
    side = hitting(Side(), "A1", "A2").marking_sunk(4, 2).marking(square("A2"), None)
    assert odds(hitting(side, "B1").position).status == "ok"


def test_while_copying_the_order_means_nothing():
    in_order = hitting(Side().sinking(square("A1"), 4), "A2")
    assert odds(in_order.position).status == "impossible"
    copied = in_order.with_copying(True)
    assert odds(copied.position).status == "ok"
    played_on = hitting(copied.with_copying(False), "B1")
    assert [placement.cells for placement, _ in odds(played_on.position).placements(4)] == [
        [square("A1"), square("A2")]
    ]


def test_new_rules_keep_what_was_said_of_ships_that_still_exist():
    side = hitting(Side(), "A1").sinking(square("A2"), 4).marking_sunk(0, None)
    position = side.with_rules(PRESETS["GamePigeon 8x8"]).position
    assert [position.fleet[ship] for ship in position.named_sunk] == [2]


def test_an_earlier_moment_knows_nothing_that_came_later():
    side = (
        hitting(Side(), "A1", "A2").marking_sunk(4, 2).with_owner(square("A1"), 4).with_owner(square("A2"), 4)
    )
    assert side.after_moves(1) == hitting(Side(), "A1")


def test_the_touch_weights_mean_what_the_page_says():
    empty = Side().position
    apart = odds(replace(empty, touch_weight=0), method="exact", seconds=300).layouts
    touching = odds(empty, method="exact", seconds=300).layouts - apart
    shares = [
        round(100 * weight * touching / (weight * touching + apart)) for weight in TOUCH_WEIGHTS.values()
    ]
    assert shares == [87, 40, 12, 0]


@pytest.mark.parametrize(
    ("names", "cause"),
    [(("a", "b"), "2 names"), (("x" * 31,), "up to 30"), (("a\x1b[2J",), "control character")],
)
def test_bad_names_are_refused(names, cause):
    with pytest.raises(InputError, match=cause):
        Rules(Grid(5, 5), (2,), names=names)


def test_a_repaired_miss_keeps_its_place_in_the_order():
    side = hitting(hitting(Side(), "A1").marking(square("A2"), Outcome.MISS), "A3")
    assert Repair("hit", "", square("A2"), turn=1).made_in(side) == hitting(Side(), "A1", "A2", "A3")


def test_an_overlooked_hit_goes_before_the_sinking_that_needs_it():
    side = hitting(Side(), "J9").sinking(square("A2"), 4)
    repaired = Repair("hit", "", square("A1"), turn=1).made_in(side)
    assert repaired == hitting(Side(), "J9", "A1").sinking(square("A2"), 4)
