from dataclasses import replace

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Gap, Grid
from heatmap.game import PRESETS, Rules, Side
from tests.fleetfinder.page.player import Player

RULES = Rules(Grid(6, 6), (3, 2))
TOP, BOTTOM = ["A1", "A2", "A3"], ["F5", "F6"]


def against(name, game=None):
    return Player(BATTLESHIP, game or Game(Side(RULES))).press("New", "By name…").fill(name=name)


def win(player):
    player.put("hit", *TOP).send("sink", ship=0).put("hit", *BOTTOM).send("sink", ship=1)
    assert player.notice["title"] == "You won!"
    return player


def texts(player):
    return [square.get("text") for square in player.view["squares"]]


def test_a_new_game_asks_once_and_the_first_screen_does_not():
    player = Player(BATTLESHIP, Game(Side(RULES)))
    assert "Random" not in player.choices
    assert player.press("New").choices == ["Random", "A person", "By name…", "The computer…", "In mid-game…"]
    by_rules = texts(player)
    assert player.view["detail"] == "exact"
    assert player.press("A person").view["detail"] == "by habits"
    assert ("Random" in player.choices, texts(player) == by_rules) == (False, False)
    assert not player.press("New").put("miss", "A1").notice
    assert player.document.mine.opponent is None


def test_each_game_against_a_name_teaches_the_next_and_a_link_gives_the_same_map():
    player = against(" Sam  <b> ")
    for _ in range(3):
        win(player).press("Play Sam <b> again")
    assert player.notice["title"] == "From 3 games against Sam <b>"
    assert "Goes back to the same places: 4 of 4 ships" in player.notice["text"]
    assert player.styled("best") <= {*TOP, *BOTTOM}

    elsewhere = Player(BATTLESHIP, link=player.saved["link"])
    assert texts(elsewhere) == texts(player)
    assert len(win(elsewhere).press("Play Sam <b> again").document.mine.opponent.games) == 4


def test_a_name_brings_back_their_rules_in_one_tap_however_it_is_typed():
    player = win(against("Sam")).press("New").choose("Classic")
    assert player.document.rules == PRESETS["Classic"]
    game = player.press("New", "Sam").document
    assert (game.rules, len(game.mine.opponent.games)) == (RULES, 1)
    assert player.press("New", "By name…").fill(name="sAM").document.rival.name == "Sam"
    assert "a name of 1 to" in player.press("New", "By name…").fill(name="  ").refusal["text"]


def test_a_game_that_is_left_out_stays_out_and_can_come_back():
    player = against("Sam")
    for _ in range(2):
        win(player).press("Play Sam again")
    both = texts(player)
    player.press("More", "Opponent", "Leave out a game", "Game 1")
    assert (len(player.document.mine.opponent.games), texts(player) == both) == (1, False)
    assert texts(player.press("Game 1")) == both
    win(player.press("Game 1")).press("Play Sam again")
    assert len(player.document.mine.opponent.games) == 2


def test_an_old_link_to_a_game_does_not_count_it_twice():
    player = against("Sam").put("miss", "C3")
    halfway = player.document
    win(player).state.start(halfway)
    assert len(player.press("New", "Sam").document.mine.opponent.games) == 1


def test_the_fleet_of_a_lost_game_is_marked_checked_and_learned_from():
    player = against("Sam").put("miss", "C3").put("hit", "A1").press("More", "I lost", "Mark their fleet")
    player.tap("C3", "A2", "A3", "F5", "D1")
    assert player.view["headline"] == "Their fleet: 5 of 5 squares"
    assert "No fleet fits" in player.press("Done").notice["text"]
    player.tap("D1", "F6").press("Done", "Play Sam again")
    assert [cell.call for cell in player.document.mine.opponent.games[0].seen] == ["A2", "A3", *BOTTOM]


def test_my_own_layout_is_entered_read_both_ways_and_rated():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(2, 5), (3, 2))))).press(
        "More", "My fleet", "Enter my own"
    )
    assert "5 squares, and you have marked 4" in player.tap(*TOP, "A4").press("Done").notice["text"]
    first = player.tap("A5").press("Done").document.my_fleet
    second = player.press("Other ships, same squares").document.my_fleet
    assert {first[0].start.call, second[0].start.call} == {"A1", "A3"}
    assert not player.document.mine.shots
    lasts = {row["cells"][0]: row["cells"][1] for row in player.press("Rate it").table}
    assert 5 <= int(lasts["Our expert"].split(" ± ")[0]) <= 10


def test_a_hard_layout_keeps_the_rules_and_varies():
    player = Player(BATTLESHIP, Game(Side(replace(RULES, gap=Gap.CORNERS)))).press("More", "My fleet")
    fleets = {player.press("Hard to find").document.my_fleet for _ in range(6)}
    assert len(fleets) > 2
    assert not any(RULES.grid.ring(large.squares) & small.squares for large, small in fleets)
