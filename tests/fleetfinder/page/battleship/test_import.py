"""A game that is typed or pasted into the Import drawer."""

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from heatmap.game import PRESETS, Side
from tests.fleetfinder.page.player import Player


def imported(text, rules=PRESETS["Classic"]):
    return Player(BATTLESHIP, Game(Side(rules))).open("Import").fill(text=text)


def test_shots_open_under_the_rules_of_the_open_game():
    player = imported("B2 hit, E5 miss", PRESETS["GamePigeon 8x8"])
    assert player.document.rules == PRESETS["GamePigeon 8x8"]
    assert [player.square(name)["mark"] for name in ("B2", "E5")] == ["hit", "miss"]
    assert "4 3 3 3 2 2 2 on 8x8" in player.notice["text"]


def test_a_board_is_being_copied_until_the_player_has_checked_it():
    player = imported("\n".join(["-X--------", "O---------", *["-" * 10] * 8]))
    assert player.document.mine.copying
    assert player.press("Done").document.mine.copied == 2


def test_a_puzzle_is_sent_to_its_own_tab():
    assert "own tabs" in str(imported("2 . . 1\n. . . .\n3 . . .").refusal)
