import random

import pytest

from fleetfinder.web.battleship import analysis, practice
from fleetfinder.web.battleship.ranking import as_csv, ranked_shots
from fleetfinder.web.battleship.review import review_of
from fleetfinder.web.battleship.spec import BATTLESHIP
from gameboard import Gap, Grid, InputError
from heatmap.game import PRESETS, Game, Rules
from heatmap.odds import odds
from tests.fleetfinder.web.player import Player


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """What is exact must not depend on how busy the machine is."""
    monkeypatch.setattr(analysis, "_CLICK_SECONDS", 30)


@pytest.fixture
def player():
    return Player(BATTLESHIP)


def evidence(player):
    rules = ("size", "fleet", "gap", "touch_weight", "sinkings_announced")
    return {key: value for key, value in player.document.position.to_json().items() if key not in rules}


def wreck(player):
    squares = zip(player.view["names"], player.view["squares"], strict=True)
    return {name for name, square in squares if "shape" in square}


def sunk(player):
    return [hull["done"] for group in player.view["fleet"] for hull in group["hulls"]]


def test_the_empty_board_advises_the_centre(player):
    assert player.view["headline"] == "Fire at E5: 21%"
    assert (player.view["detail"], player.view["on_demand"]) == ("exact", "30,093,975,536 layouts")
    assert player.styled("best") == {"E5", "E6", "F5", "F6"}
    assert player.square("E5")["say"] == "21 percent, best shot"
    assert player.selected == "E5"


def test_buttons_follow_the_advice_but_a_tap_keeps_the_selection(player):
    player.press("Miss")
    assert player.view["headline"].startswith(f"Fire at {player.selected}:")
    assert player.tap("A1").selected == "A1"
    player.press("Hit")
    assert evidence(player) == {"misses": ["E5"], "hits": ["A1"]}
    assert player.selected in ("A2", "B1")
    assert evidence(player.press("Undo")) == {"misses": ["E5"]}


def test_a_press_with_no_square_on_show_marks_none(player):
    assert player.send("press", mark="miss").notice["text"] == "Select a square first."
    assert not player.document.shots


def test_a_full_cycle_of_taps_restores_the_order_and_the_ties(player):
    player.put("hit", "B2", "G7").send("tie", "B2", ship=0)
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
    placements = odds(player.document.position).placements(4)
    assert {placement.start.call for placement, _ in placements} == {"C3", "C4"}
    assert wreck(player) == set()


def test_the_last_hit_places_the_wreck_and_one_undo_takes_it_all_back(player):
    player.put("hit", "C3", "C4", "C5").press("Patrol boat", "The last hit sank it")
    assert wreck(player) == {"C4", "C5"}
    assert evidence(player.press("Undo")) == {"hits": ["C3", "C4", "C5"]}


def test_a_toggle_before_its_hits_stays_plain(player):
    player.press("Patrol boat").put("hit", "A1", "A2")
    assert evidence(player) == {"hits": ["A1", "A2"], "sunk": [4]}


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


def test_hit_takes_back_a_sinking(player):
    player.select("A1").press("Sunk", "Not told").select("A1").press("Hit")
    assert evidence(player) == {"hits": ["A1"]}


def test_an_unnamed_wreck_of_three_is_not_given_a_name():
    player = Player(BATTLESHIP, Game(PRESETS["Classic without touching"]))
    player.put("hit", "A1", "A2").select("A3").press("Sunk")
    assert "Destroyer (3) or its twin" in [group["label"] for group in player.view["fleet"]]


def test_without_contact_sunk_needs_no_question_and_its_ring_is_proved_water():
    player = Player(BATTLESHIP, Game(PRESETS["GamePigeon 8x8"]))
    player.put("hit", "A1").select("A2").press("Sunk")
    assert not player.notice
    assert player.styled("proved-water") == {"A3", "B1", "B2", "B3"}
    assert player.square("B1")["text"] == "0"
    assert "misses" not in evidence(player)
    assert [group["label"] for group in player.view["fleet"]] == ["4 long", "3 long × 3", "2 long × 3"]
    assert sunk(player) == [False, False, False, False, True, False, False]


def test_an_impossible_position_keeps_its_marks_greys_the_numbers_and_offers_fixes(player):
    player.put("hit", "A1", "A2", "A3", "A4").press("Carrier")
    assert player.view["headline"] == "No fleet fits these marks"
    assert "carrier" in player.notice["title"].lower()
    assert len(player.styled("stale")) == 96
    assert len(evidence(player)["hits"]) == 4
    assert player.choices
    for fix in player.choices:
        assert player.press(fix).view["headline"].startswith("Fire at")
        player.press("Undo")


def test_every_fix_on_offer_makes_the_game_possible():
    chance, tried = random.Random(5), set()
    for _ in range(25):
        player = Player(BATTLESHIP, Game(Rules(Grid(4, 4), (3, 2, 2))))
        while not player.view["headline"].startswith(("No fleet", "All sunk")):
            if chance.random() < 0.15:
                player.send("toggle", ship=chance.randrange(3))
            else:
                player.send(
                    "key", divmod(chance.randrange(16), 4), mark=chance.choice(["hit", "hit", "miss", "sunk"])
                )
        for fix in player.send("dismiss").choices if player.view["headline"].startswith("No fleet") else ():
            assert not player.press(fix).view["headline"].startswith("No fleet"), fix
            tried.add(fix.split()[-1])
            player.press("Undo")
    assert tried >= {"hit", "miss", "sunk", "nothing"}


def test_a_sampled_map_says_so_and_never_shows_an_unproved_zero(player):
    player.state.settings.method = analysis.MONTE_CARLO
    player.put("hit", "E5", "E6", "E7")
    assert " iterations, ±" in player.view["detail"]
    assert not {"0", "100"} & {square.get("text") for square in player.view["squares"]}


def test_the_exact_map_follows_a_sampled_one(monkeypatch):
    def sampled(position, _method="auto"):
        found = odds(position, method="sample", samples=5000, seed=1)
        found.exact_seconds = 1.0
        return found

    monkeypatch.setattr(analysis, "quick_odds", sampled)
    monkeypatch.setitem(analysis._BACKGROUND_SECONDS, analysis.AUTOMATIC, 60)
    assert Player(BATTLESHIP, Game(PRESETS["GamePigeon 8x8"])).view["detail"] == "exact"


def test_changing_the_rules_can_be_undone_and_a_new_game_leaves_the_old_one_saved(player):
    before = player.tap("J10", "A1").document
    assert evidence(player.choose("GamePigeon 8x8")) == {"misses": ["A1"]}
    assert evidence(player.press("New")) == {}
    player.state.resume(player.state.saved()[-1].id)
    assert player.send("poll").press("Undo").document == before
    assert player.press("Redo").document.rules.grid == Grid(8, 8)


def test_letters_on_the_columns_change_the_names_alone():
    player = Player(BATTLESHIP, Game(Rules(Grid(2, 3), (2,), letters_on_columns=True)))
    assert player.view["names"] == ["A1", "B1", "C1", "A2", "B2", "C2"]
    assert evidence(player.tap("C1")) == {"misses": ["A3"]}


@pytest.mark.parametrize("announced", [True, False])
def test_a_practice_game_is_played_to_its_end_and_reviewed(announced):
    player = Player(BATTLESHIP, Game(Rules(Grid(5, 5), (3, 2), Gap.SIDES, sinkings_announced=announced)))
    with pytest.raises(InputError, match="nothing to review"):
        review_of(player.document)
    practice.start(player.state)
    player.send("poll").press("Hide map")
    assert not any("text" in square for square in player.view["squares"])
    player.press("Show map")
    for _ in range(25):
        if not player.view["headline"].startswith("All sunk"):
            player.press("Fire")
    assert player.document.hit_squares() == sum(placement.squares for placement in player.document.hidden)
    assert review_of(player.document).skill == pytest.approx(1)


def test_expert_advice_marks_its_shot_and_explains_one_that_is_not_the_likeliest():
    player = Player(BATTLESHIP, Game(Rules(Grid(4, 4), (3,))))
    player.state.settings.expert = True
    player.send("poll")
    explained = 0
    while player.view["headline"].startswith("Fire at"):
        assert player.styled("expert") == {player.selected}
        assert bool(player.notice) == (player.selected not in player.styled("best"))
        explained += bool(player.notice)
        player.press("Miss")
    assert explained


def test_a_ship_named_like_a_formula_stays_text_in_the_csv():
    game = Game(Rules(Grid(1, 3), (2,), names=("=1+1",)))
    lines = as_csv(ranked_shots(game, odds(game.position))).decode("utf-8-sig").splitlines()
    assert lines[1:] == ["A2,100,0,'=1+1", "A1,50,0,'=1+1", "A3,50,0,'=1+1"]
