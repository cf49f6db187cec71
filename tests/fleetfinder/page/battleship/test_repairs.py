import random

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Grid
from heatmap.game import Rules, Side
from tests.fleetfinder.page.battleship.reading import evidence, sunk, wreck
from tests.fleetfinder.page.player import Player


def test_an_impossible_position_keeps_its_marks_greys_the_numbers_and_offers_repairs(player):
    player.put("miss", "A2", "B1").put("hit", "A1")
    assert player.view["headline"] == "No fleet fits these marks"
    assert "A1 is walled in" in player.notice["title"]
    assert len(player.styled("stale")) == 97
    assert evidence(player.press("A1 was a miss")) == {"misses": ["A2", "B1", "A1"]}


def test_a_ship_that_is_sunk_without_its_hits_may_have_been_another(player):
    player.put("hit", "A1", "A2", "A3", "A4").press("Carrier")
    assert player.notice["title"] == "Now mark the hits that sank the carrier"
    player.press("It was the battleship")
    assert (wreck(player), sunk(player)[:2]) == ({"A1", "A2", "A3", "A4"}, [False, True])


def test_every_square_whose_flip_mends_is_shaded_and_a_tap_flips_it_in_its_place(player):
    player.tap("D5", "F5", "E4", "A1").put("hit", "E5").tap("E6").press("A miss")
    assert player.styled("shaded") == {"D5", "F5", "E4", "E5", "E6"}
    order = [shot.cell for shot in player.document.mine.shots]
    assert evidence(player.tap("F5"))["hits"] == ["F5", "E5"]
    assert [shot.cell for shot in player.document.mine.shots] == order


def test_every_repair_on_offer_makes_the_game_possible_and_keeps_the_order():
    chance, tried = random.Random(5), set()
    for _ in range(30):
        player = Player(BATTLESHIP, Game(Side(Rules(Grid(4, 4), (3, 2, 2)))))
        while not player.view["headline"].startswith(("No fleet", "All sunk")):
            if chance.random() < 0.15:
                player.send("sink", ship=chance.randrange(3))
            else:
                outcome = chance.choice(["hit", "hit", "miss", "sunk"])
                player.send("press", divmod(chance.randrange(16), 4), outcome=outcome)
        before = [shot.cell for shot in player.document.mine.shots]
        for repair in player.send("drawer", name="Repairs").drawer["sections"][0].get("buttons", ()):
            assert not player.act(repair["action"]).view["headline"].startswith("No fleet"), repair
            after = [shot.cell for shot in player.document.mine.shots]
            assert [cell for cell in after if cell in before] == [cell for cell in before if cell in after]
            tried.add(repair["label"].split()[-1])
            player.press("Undo")
    assert tried >= {"hit", "miss", "sunk", "nothing", "ship"}
