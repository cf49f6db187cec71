from fleetfinder.page import hosted
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import game_from_json
from tests.fleetfinder.page.player import Player


def test_a_hosted_app_says_that_a_fleet_has_too_many_shapes_and_keeps_the_marks(monkeypatch):
    monkeypatch.setattr(hosted, "SHAPES", 1)
    rules = {"size": [5, 5], "fleet": [["##", "##"], ["##", "#."], 2]}
    game = game_from_json({"kind": "game", "version": 2, "rules": rules, "shots": [["A1", "miss"]]})
    assert Player(BATTLESHIP, game).view["headline"].startswith("Fire at")
    monkeypatch.setenv(hosted.VARIABLE, "1")
    player = Player(BATTLESHIP, game)
    assert player.view["notice"]["text"] == "This server gives odds for at most 1 different shapes, not 2."
    assert player.square("A1")["mark"] == "miss"
