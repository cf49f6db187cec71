"""A sinking is a question and not an error; a game is copied by painting; a game that is over stays so."""

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Grid
from heatmap.diagnosis import sinkings
from heatmap.game import PRESETS, Rules, Salvo, Side
from tests.fleetfinder.page.battleship.reading import evidence, marked, sunk, wreck
from tests.fleetfinder.page.player import Player


def under(rules):
    return Player(BATTLESHIP, Game(Side(PRESETS.get(rules, rules))))


def twice(*names):
    return [name for name in names for _ in range(2)]


def test_four_hits_sink_the_longest_ship_and_a_tap_on_it_only_agrees():
    player = under("GamePigeon 8x8").tap(*twice("A1", "A2", "A3", "A4"))
    assert player.notice["title"] == "The 4-long ship must be sunk"
    assert (wreck(player), sum(sunk(player))) == ({"A1", "A2", "A3", "A4"}, 1)
    assert (wreck(player.press("4 long")), sum(sunk(player))) == ({"A1", "A2", "A3", "A4"}, 1)


def test_a_sinking_that_was_worked_out_goes_with_the_mark_that_forced_it():
    player = under("GamePigeon 8x8").put("hit", "A1", "A2", "A3").put("miss", "A4", "H8")
    assert wreck(player) == {"A1", "A2", "A3"}
    assert "is sunk" in player.press("3 long, sunk").notice["title"]
    assert wreck(player.tap("A4")) == {"A1", "A2", "A3", "A4"}
    assert not wreck(player.tap("A2").tap("A4"))


def test_both_ships_of_three_are_offered_and_so_is_the_sinking_that_was_called_a_miss(player):
    player.put("miss", "E5", "E7", "F7", "G6").put("hit", "D6", "E6", "F6").put(
        "miss", "D5", "F5", "D7", "C6"
    )
    assert (player.notice["title"], player.choices) == (
        "Which ship sank?",
        ["Destroyer (3)", "Submarine (3)", "None"],
    )
    repairs = {button["label"] for button in player.press("None").sections[0]["buttons"]}
    assert repairs >= {"C6 sank a ship", "C6 was a hit", "Mark the destroyer sunk", "Mark the submarine sunk"}
    assert wreck(player.press("C6 sank a ship")) == {"C6", "D6", "E6", "F6"}


def test_the_last_ship_sinks_with_no_question():
    player = under(Rules(Grid(5, 5), (3, 3))).put("hit", "A1", "A2", "A3").press("3 long")
    assert player.put("hit", "E1", "E2").select("E3").press("Sunk").notice["title"] == "You won!"
    assert player.press("Undo").put("hit", "E3").notice["title"] == "You won!"


def test_a_volley_that_finishes_two_ships_sinks_both():
    player = under(Rules(Grid(1, 9), (3, 2, 1), salvo=Salvo.WHICH_SHOTS))
    player.send("volley-size", shots=7).tap(*player.styled("aimed")).tap(*(f"A{n}" for n in range(1, 8)))
    player.press("Some hit").tap("A1", "A2", "A3", "A5", "A6").press("Done")
    assert player.notice["title"] == "The 3-long ship and the 2-long ship must be sunk"
    assert sunk(player) == [True, True, False]


def test_the_first_of_two_taps_on_a_sure_hit_is_no_mistake(player):
    player.put("miss", "B1").put("hit", "A1").tap("A2")
    assert (player.notice["title"], player.notice.get("tone")) == ("Was A2 a hit? Tap it again", None)
    assert player.tap("A2").view["headline"].startswith("Fire at A3")


def stroke(player, first, *rest):
    mark = player.view["cycle"][1]
    player.tap(first)
    for name in rest:
        if not player.square(name).get("mark"):
            player.send("drag", name, mark=mark)
    return player


def test_a_game_in_progress_is_painted_in_any_order_and_only_a_doubtful_wreck_is_asked_about():
    player = under("GamePigeon 8x8").press("Copy a game in progress")
    stroke(player, "A4", "B4", "B3", "B2", "B1").tap("H8", "E6").press("Hits")
    stroke(stroke(stroke(player, "A3", "A2", "A1"), "F3", "F4"), "D8", "C8")
    assert (player.view["headline"], player.view["detail"]) == ("Copying a game", "7 misses, 7 hits")
    player = player.reloaded().press("Done")
    assert wreck(player) == {"A1", "A2", "A3"}
    assert player.choices == ["C8–D8", "F3–F4", "No"]
    assert player.press("F3–F4").choices == ["C8–D8", "No"]
    assert wreck(player.press("No")) == {"A1", "A2", "A3", "F3", "F4"}
    assert player.view["headline"].split()[2] in ("B8:", "E8:")
    assert not player.notice


def test_a_copied_classic_game_asks_for_the_ships_that_could_be_sunk(player):
    stroke(player.press("Copy a game in progress", "Hits"), "C3", "C4", "C5").press("Done")
    assert player.choices == ["Destroyer (3)", "Submarine (3)", "Patrol boat (2)", "No"]
    assert (wreck(player.press("Submarine (3)")), player.choices) == ({"C3", "C4", "C5"}, [])


def test_with_no_time_to_try_every_set_of_sunk_ships_they_are_asked_for_one_at_a_time(player, monkeypatch):
    monkeypatch.setattr(sinkings, "_ALL_SETS_SECONDS", 0)
    player.press("Copy a game in progress").put("miss", "A4", "B1", "B2", "B3", "J7", "I8", "I9", "I10")
    player.put("hit", "A1", "A2", "A3", "J8", "J9", "J10").press("Done")
    assert player.view["headline"].startswith("Fire at")
    assert player.choices == ["Destroyer (3)", "Submarine (3)", "None"]
    assert sum(sunk(player.press("Submarine (3)"))) == 2


def test_a_stroke_is_one_undo_and_copying_never_touches_a_game_that_has_marks(player):
    player.tap("A1").press("New", "In mid-game…")
    assert not marked(stroke(player, "B1", "B2", "B3").press("Undo"), "miss")
    assert player.state.saved()[-1].document.mine.shots_fired == 1


def test_a_tap_after_a_win_adds_no_shot():
    player = under(Rules(Grid(3, 3), (2,))).put("hit", "A1", "A2")
    won = player.document
    assert player.tap("C3").put("miss", "C2").send("press", "C1", outcome="miss").document == won


def test_no_shot_is_taken_past_the_limit_and_a_fleet_sunk_past_it_is_no_win():
    player = under(Rules(Grid(3, 3), (2,), shot_limit=2)).tap("C3", *twice("A1", "A2"))
    assert evidence(player) == {"misses": ["C3"], "hits": ["A1"]}
    player = under(Rules(Grid(3, 3), (2,))).tap("C3").put("hit", "A1", "A2")
    late = Player(BATTLESHIP, player.document.with_rules(Rules(Grid(3, 3), (2,), shot_limit=2)))
    assert (late.view["headline"], late.saved["summary"]["progress"]) == (
        "Out of shots",
        "lost after 3 shots",
    )


def test_a_salvo_win_that_leaves_several_fleets_says_what_the_discs_are():
    player = under(Rules(Grid(1, 4), (2,), salvo=Salvo.HOW_MANY)).send("volley-size", shots=4)
    assert (
        player.tap(*{"A1", "A2", "A3", "A4"} - player.styled("aimed")).press("2").notice["title"]
        == "You won!"
    )
    assert "More than one fleet fits" in player.notice["text"]


@pytest.mark.parametrize("shown", [[], ["A2"]])
def test_a_lost_game_ends_and_only_what_was_marked_is_noted(shown):
    player = under(Rules(Grid(4, 4), (3, 2))).put("hit", "A1").press("More", "I lost")
    assert (player.saved["summary"]["progress"], player.view["headline"]) == (
        "lost after 1 shot",
        "Lost after 1 shot",
    )
    player.press("Mark their fleet").tap(*shown).press("Done")
    assert ("noted" in player.notice.get("text", "")) == bool(shown)
    assert player.tap("D4").document.mine.shots_fired == 1
    assert player.press("More", "I did not lose").view["headline"].startswith("Fire at")


def test_a_fleet_that_is_marked_whole_is_drawn_and_known_in_the_next_games(player):
    fleet = [
        "A1",
        "A2",
        "A3",
        "A4",
        "A5",
        "C1",
        "D1",
        "E1",
        "F1",
        "J8",
        "J9",
        "J10",
        "E5",
        "E6",
        "E7",
        "G9",
        "H9",
    ]
    player.press("New", "By name…").fill(name="Sam")
    for _ in range(3):
        player.tap("B7").press("More", "I lost", "Mark their fleet").tap(*fleet).press("Done")
        assert wreck(player) == set(fleet)
        player.press("Play Sam again")
    assert "10 of 10 ships" in player.notice["text"]
    shares = dict(zip(player.view["names"], player.press("Their fleets").view["squares"], strict=True))
    assert {name for name, square in shares.items() if square["text"] == "100"} == set(fleet)
    assert {square["text"] for square in shares.values()} == {"100", "0"}


def test_a_radar_board_says_how_to_mark_a_sighting_and_keeps_when_it_came():
    player = under(Rules(Grid(4, 4), (2,), radar=True)).tap("A1")
    assert "three times" in player.notice["title"]
    side = player.tap("C3", "C3", "C3", "A4").document.mine
    assert not player.notice
    assert [len(side.after_moves(count).seen) for count in range(3)] == [0, 1, 1]


def test_a_sighting_is_a_first_mark_and_brings_back_no_welcome():
    assert not under(Rules(Grid(4, 4), (2,), radar=True)).tap("C3", "C3", "C3").notice


def test_true_marks_under_a_habit_of_never_touching_name_that_setting():
    player = Player(BATTLESHIP, Game(Side(touch_weight=0))).put("hit", "A1", "B2")
    assert player.view["menu"]["chosen"] == "Classic, ships never touch"
    assert player.notice["title"] == "These marks need ships that touch"
    assert player.press("Ships may touch").view["menu"]["chosen"] == "Classic"
    assert player.press("Undo", "New").view["menu"]["chosen"] == "Classic"
