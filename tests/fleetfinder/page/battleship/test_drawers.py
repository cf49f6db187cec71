"""Every drawer, form and view of the Battleship page, with no browser."""

import json

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Gap, Grid
from heatmap.game import PRESETS, Rules, Salvo, Side
from tests.fleetfinder.page.battleship.reading import evidence, marked
from tests.fleetfinder.page.player import Player

SMALL = Rules(Grid(5, 5), (3, 2))


def won():
    player = Player(BATTLESHIP, Game(Side(SMALL))).press("New", "By name…").fill(name="Sam")
    player.put("miss", "C3", "D4").put("hit", "A1", "A2", "A3").send("sink", ship=0)
    return player.put("hit", "E4", "E5").send("sink", ship=1)


@pytest.mark.parametrize("name", BATTLESHIP.drawers)
@pytest.mark.parametrize("rules", [SMALL, Rules(Grid(5, 5), (3, 2), salvo=Salvo.HOW_MANY)])
def test_every_drawer_opens_before_and_after_a_turn(name, rules):
    player = Player(BATTLESHIP, Game(Side(rules)))
    before = player.open(name).sections
    after = player.open("").press("0" if rules.salvo else "Miss").open(name).sections
    assert before
    assert after
    assert "alarm" not in {section.get("style") for section in (*before, *after)}


def test_a_first_visitor_is_told_the_name_and_what_to_do_until_the_first_mark():
    player = Player(BATTLESHIP)
    assert player.notice["title"].startswith("Fleetfinder")
    assert not player.press("Miss").notice
    assert not player.press("New", "Random").notice


@pytest.mark.parametrize(
    ("answers", "field", "cause"),
    [
        ({"rows": "26"}, "rows", "1 to 20"),
        ({"columns": ""}, "columns", "Columns"),
        ({"lengths": "5, four"}, "lengths", "four"),
        ({"names": "a\nb\nc\nd\ne\nf"}, "names", "6 names for 5 ships"),
        ({"limit": "-3"}, "limit", "The limit"),
    ],
)
def test_a_fault_in_the_house_rules_is_named_beside_its_field(player, answers, field, cause):
    player.choose("House rules…").fill(**answers)
    assert player.refusal["field"] == field
    assert cause in player.refusal["text"]
    assert (player.drawer["title"], player.document) == ("House rules", Game())


@pytest.mark.parametrize("name", PRESETS)
def test_house_rules_that_are_sent_as_they_stand_change_nothing(name):
    player = Player(BATTLESHIP, Game(Side(PRESETS[name]))).open("House rules").fill("Use these rules")
    assert (player.refusal, len(player.state.history.moments)) == (None, 1)


def test_the_presets_that_the_menu_leaves_out_are_one_answer_away(player):
    assert player.open("House rules").fill(touching="No").view["menu"]["chosen"] == "Classic without touching"
    player.fill(touching="Yes", turn="One shot, and a hit names its ship")
    assert player.view["menu"]["chosen"] == "Classic, every hit named"
    assert player.choose("Salvo").press("How many").document.rules == PRESETS["Salvo: hits counted"]


def test_a_habit_of_touching_shows_in_the_menu_until_a_preset_is_chosen(player):
    player.open("House rules").fill(touching="Yes, but theirs rarely do")
    assert (player.document.mine.touch_weight, player.document.rules.gap) == (0.02, Gap.NONE)
    assert player.view["menu"]["chosen"] == "Classic, ships rarely touch"
    assert player.choose("Classic").document == Game()


def test_a_stored_weight_that_the_form_does_not_offer_is_kept():
    player = Player(BATTLESHIP, Game(Side(SMALL, 0.5))).open("House rules").fill(rows="6")
    assert (player.document.mine.touch_weight, player.document.rules.grid) == (0.5, Grid(6, 5))


def test_new_letters_do_not_end_a_finished_game():
    player = won()
    entry, shots = player.saved["id"], player.document.mine.shots
    player.open("House rules").fill(letters="On the columns")
    assert (player.saved["id"], player.document.mine.shots, player.view["names"][1]) == (entry, shots, "B1")


def test_a_step_of_the_review_leaves_the_saved_game_as_it_is():
    player = won()
    saved = player.saved
    player.press("Review this game").press("Step through", "Next")
    assert (player.view["viewing"], marked(player, "miss")) == ("Before shot 2", {"C3"})
    assert player.styled("changed") == {"D4"}
    player = player.press("Next").tap("B2").put("hit", "B3").reloaded()
    assert (player.view["viewing"], player.saved) == ("Before shot 3", saved)
    assert player.press("Back to my game").view["headline"] == "All sunk in 7 shots"
    assert len(player.press("Play Sam again").document.mine.opponent.games) == 1


def test_playing_on_from_a_review_makes_a_copy_that_teaches_nothing():
    player = won()
    entry = player.saved["id"]
    player.send("look", view="turn", args={"turn": 3}).press("Play on")
    assert evidence(player)["hits"] == ["A1"]
    assert player.entries[entry]["summary"]["progress"] == "won in 7 shots"
    assert len(player.press("New", "Sam").document.mine.opponent.games) == 1


def test_each_ship_has_its_map_on_the_board():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(1, 6), (3, 2))))).put("miss", "A4")
    player.press("Odds", "Each ship's map")
    assert [square.get("text") for square in player.view["squares"]] == ["100"] * 3 + [None, "0", "0"]
    assert player.press("Next").view["headline"] == "2 long"
    assert player.square("A5")["text"] == "100"
    assert marked(player.press("A fleet that fits", "Draw another"), "ship") == {"A1", "A2", "A3", "A5", "A6"}


def test_an_opponents_fleets_are_shown_on_the_board():
    player = won().press("Play Sam again", "Their fleets")
    assert player.view["detail"] == "% of 1 game"
    assert (player.square("A1")["text"], player.square("C3")["text"]) == ("100", "0")


def test_a_view_that_no_longer_makes_sense_gives_way_to_the_game():
    player = Player(BATTLESHIP, Game(Side(SMALL))).send("look", view="ship", args={"ship": 7})
    assert "viewing" not in player.view
    assert player.notice["title"] == "That cannot be shown"


def test_an_exported_game_is_imported_as_a_file_or_as_text():
    player = won().send("export")
    game, data = player.document, player.downloaded
    assert json.loads(data)["rival"]["name"] == "Sam"
    assert Player(BATTLESHIP).open("Import").upload("Choose a file", data).document == game
    assert Player(BATTLESHIP).open("Import").fill(text=data.decode()).document == game
    assert "No game was found" in Player(BATTLESHIP).open("Import").fill(text="hello").refusal["text"]
