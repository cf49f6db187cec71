import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Gap, Grid
from heatmap.game import PRESETS, Rules, Side
from heatmap.odds import odds
from tests.fleetfinder.page.battleship.reading import button, evidence, sunk, wreck
from tests.fleetfinder.page.player import Player


def test_the_buttons_mark_the_advised_square_and_not_the_last_one_tapped(player):
    player.tap("I2", "I2", "I3", "I3")
    assert player.view["headline"].startswith("Fire at I4")
    assert [button(player, label)["note"] for label in ("Miss", "Hit", "Sunk")] == ["I4"] * 3
    assert evidence(player.press("Miss")) == {"hits": ["I2", "I3"], "misses": ["I4"]}


def test_the_buttons_mark_a_chosen_square_only_if_it_is_unshot(player):
    assert evidence(player.select("A1").press("Miss")) == {"misses": ["A1"]}
    advised = player.selected
    assert evidence(player.select("A1").press("Hit")) == {"misses": ["A1"], "hits": [advised]}


def test_a_key_never_overwrites_a_mark(player):
    advised = player.tap("A1").selected
    player.select("A1").act(player.view["keys"]["h"])
    assert evidence(player) == {"misses": ["A1"], "hits": [advised]}


def test_a_second_press_for_the_same_square_marks_nothing(player):
    miss, hit = button(player, "Miss")["action"], button(player, "Hit")["action"]
    assert evidence(player.act(miss).act(miss).act(hit)) == {"misses": ["E5"]}


def test_with_no_square_on_show_the_buttons_are_off(player):
    player.put("miss", "A2", "B1").put("hit", "A1")
    assert [button(player, label).get("action") for label in ("Miss", "Hit", "Sunk")] == [None] * 3


def test_a_hit_that_was_tapped_in_can_be_called_a_sinking(player):
    player.put("hit", "A1", "A2").press("A2 sank it", "Patrol boat (2)")
    assert evidence(player) == {"hits": ["A1", "A2"], "sunk_by": {"A2": 4}}


def test_a_tap_on_a_ship_afloat_is_one_more_wreck():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(7, 7), (3, 2, 2, 2), Gap.CORNERS))))
    player.put("hit", "C4", "C5").press("C5 sank it").put("hit", "F1", "G1").press("2 long, afloat")
    assert wreck(player) == {"C4", "C5", "F1", "G1"}
    assert player.styled("proved-water") >= {"E1", "E2", "F2", "G2"}


def test_a_tap_on_a_named_twin_names_the_wreck_unless_there_is_another():
    player = Player(BATTLESHIP, Game(Side(PRESETS["Classic without touching"])))
    player.put("hit", "A1", "A2", "A3").press("A3 sank it", "Submarine")
    assert sunk(player) == [False, False, False, True, False]
    player.press("Undo").put("hit", "J1", "J2", "J3").press("Submarine")
    assert (len(wreck(player)), sum(sunk(player))) == (6, 2)


def test_a_ship_sunk_before_its_last_hit_is_entered_stays_where_it_sank(player):
    player.put("hit", "E5").press("Patrol boat").put("hit", "E6", "I2", "I3")
    assert wreck(player) == {"E5", "E6"}


@pytest.mark.parametrize("announced", [True, False])
def test_a_won_game_ticks_off_every_ship(announced):
    player = Player(
        BATTLESHIP, Game(Side(Rules(Grid(2, 5), (3, 2), sinkings_announced=announced, sinkings_named=False)))
    )
    player.put("hit", "A1", "A2", "A4", "A5", "A3")
    if announced:
        assert not player.document.mine.sunk_ships
    assert (player.view["headline"], sunk(player)) == ("All sunk in 5 shots", [True, True])


def test_where_hits_are_named_the_last_one_sinks_the_ship():
    player = Player(BATTLESHIP, Game(Side(PRESETS["Classic, every hit named"])))
    player.press("Hit", "Patrol boat (2)", "Hit", "Patrol boat (2)")
    assert (len(wreck(player)), sunk(player)[4]) == (2, True)


def test_any_hit_can_be_named_from_the_menu(player):
    player.put("hit", "A1", "J9").press("More", "Name a hit", "Another hit", "Carrier (5)")
    assert evidence(player)["owner"] == {"A1": 0}


def test_a_full_cycle_of_taps_restores_the_order_and_whose_hit_it_is(player):
    player.put("hit", "B2", "G7").send("name-ship", "B2", ship=0)
    before, entries = player.document, player.state.history.moments
    player.tap("B2", "B2", "B2")
    assert (player.document, player.state.history.moments) == (before, entries)


def test_later_hits_are_not_taken_for_the_patrol_boat(player):
    player.put("hit", "A1", "A2").press("Patrol boat")
    assert wreck(player) == {"A1", "A2"}
    player.put("hit", "F5", "F6")
    assert evidence(player)["sunk_within"] == {"4": "A2"}
    assert wreck(player) == {"A1", "A2"}
    assert player.styled("best") <= {"F4", "F7"}


def test_skipping_the_choice_of_wreck_still_keeps_later_hits_apart(player):
    player.put("hit", "C3", "C4", "C5").press("Patrol boat")
    assert player.choices == ["The last hit sank it", "C4–C5", "C3–C4", "Skip"]
    player.press("Skip").put("hit", "H5", "H6")
    placements = odds(player.document.mine.position).placements(4)
    assert {placement.start.call for placement, _ in placements} == {"C3", "C4"}
    assert wreck(player) == set()


def test_the_last_hit_places_the_wreck_and_one_undo_takes_it_all_back(player):
    player.put("hit", "C3", "C4", "C5").press("Patrol boat", "The last hit sank it")
    assert wreck(player) == {"C4", "C5"}
    assert evidence(player.press("Undo")) == {"hits": ["C3", "C4", "C5"]}


def test_a_wreck_can_be_moved_and_refloated(player):
    player.put("hit", "C3", "C4", "C5").press("Patrol boat", "C3–C4").tap("C3")
    assert player.notice["title"] == "Patrol boat, sunk at C3–C4"
    assert wreck(player.press("Move to C4–C5")) == {"C4", "C5"}
    player.tap("C5").press("Un-sink")
    assert evidence(player) == {"hits": ["C3", "C4", "C5"]}


def test_sunk_asks_which_ship(player):
    player.put("hit", "A1", "A2").select("A3").press("Sunk")
    assert player.choices[:4] == ["Destroyer (3)", "Submarine (3)", "Patrol boat (2)", "Not told"]
    assert evidence(player)["sunk_by"] == {"A3": None}
    player.press("Submarine (3)")
    assert evidence(player)["sunk_by"] == {"A3": 3}
    assert sunk(player) == [False, False, False, True, False]
    assert evidence(player.press("Undo")) == {"hits": ["A1", "A2"]}


def test_an_unnamed_wreck_of_three_is_not_given_a_name():
    player = Player(BATTLESHIP, Game(Side(PRESETS["Classic without touching"])))
    player.put("hit", "A1", "A2").select("A3").press("Sunk")
    assert "Destroyer (3) or its twin" in [group["label"] for group in player.view["fleet"]]


def test_without_contact_sunk_needs_no_question_and_its_ring_is_proved_water():
    player = Player(BATTLESHIP, Game(Side(PRESETS["GamePigeon 8x8"])))
    player.put("hit", "A1").select("A2").press("Sunk")
    assert not player.notice
    assert player.styled("proved-water") == {"A3", "B1", "B2", "B3"}
    assert player.square("B1")["text"] == "0"
    assert "misses" not in evidence(player)
    assert [group["label"] for group in player.view["fleet"]] == ["4 long", "3 long × 3", "2 long × 3"]
    assert sunk(player) == [False, False, False, False, True, False, False]
