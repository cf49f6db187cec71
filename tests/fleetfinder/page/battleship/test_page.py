import pytest

from fleetfinder.page.battleship import analysis
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Gap, Grid
from heatmap.game import PRESETS, Rules, Side
from heatmap.odds import odds
from tests.fleetfinder.page.battleship.reading import button, evidence, marked, sunk, wreck
from tests.fleetfinder.page.player import Player


def test_the_empty_board_advises_the_centre(player):
    assert player.view["headline"] == "Fire at E5: 21%"
    assert (player.view["detail"], player.view["on_demand"]) == ("exact", "30,093,975,536 layouts")
    assert player.styled("best") == {"E5", "E6", "F5", "F6"}
    assert player.square("E5")["say"] == "21 percent, best shot"
    assert player.selected == "E5"


def test_a_sampled_map_says_so_and_never_shows_an_unproved_zero(player):
    player.open("Odds").fill(method="Monte Carlo").put("hit", "E5", "E6", "E7")
    assert " iterations, ±" in player.view["detail"]
    assert not {"0", "100"} & {square.get("text") for square in player.view["squares"]}


def test_the_exact_map_follows_a_sampled_one(monkeypatch):
    def sampled(position, _method="auto"):
        found = odds(position, method="sample", samples=5000, seed=1)
        found.exact_seconds = 1.0
        return found

    monkeypatch.setattr(analysis, "quick_odds", sampled)
    monkeypatch.setitem(analysis._BACKGROUND_SECONDS, analysis.AUTOMATIC, 60)
    assert Player(BATTLESHIP, Game(Side(PRESETS["GamePigeon 8x8"]))).view["detail"] == "exact"


def test_changing_the_rules_can_be_undone_and_a_new_game_leaves_the_old_one_saved(player):
    before = player.tap("A1").document
    assert evidence(player.choose("GamePigeon 8x8")) == {"misses": ["A1"]}
    assert evidence(player.press("New")) == {}
    player.state.resume(player.state.saved()[-1].id)
    assert player.send("poll").press("Undo").document == before
    assert player.press("Redo").document.rules.grid == Grid(8, 8)


def test_letters_on_the_columns_change_the_names_alone():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(2, 3), (2,), letters_on_columns=True))))
    assert player.view["names"] == ["A1", "B1", "C1", "A2", "B2", "C2"]
    assert evidence(player.tap("C1")) == {"misses": ["A3"]}


@pytest.mark.parametrize("announced", [True, False])
def test_a_practice_game_is_played_to_its_end_and_reviewed(announced):
    player = Player(
        BATTLESHIP, Game(Side(Rules(Grid(5, 5), (3, 2), Gap.SIDES, sinkings_announced=announced)))
    )
    player.send("computer").press("Hide map")
    assert not any("text" in square for square in player.view["squares"])
    player.press("Show map")
    for _ in range(25):
        if not player.view["headline"].startswith("All sunk"):
            player.press("Fire")
    assert player.document.mine.hit_squares() == sum(
        placement.squares for placement in player.document.mine.hidden
    )
    assert player.press("Review this game").sections[0]["title"].endswith(" par")


def test_expert_advice_marks_its_shot_and_explains_one_that_is_not_the_likeliest():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(4, 4), (3,)))))
    player.open("Odds").fill(expert="on").open("").press("Miss")
    explained = 0
    while player.view["headline"].startswith("Fire at"):
        assert player.styled("expert") == {player.selected}
        assert bool(player.notice) == (player.selected not in player.styled("best"))
        explained += bool(player.notice)
        player.press("Miss")
    assert explained


def test_a_ship_named_like_a_formula_stays_text_in_the_csv():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(1, 3), (2,), names=("=1+1",))))).press(
        "Odds", "Download CSV"
    )
    lines = player.downloaded.decode("utf-8-sig").splitlines()
    assert lines[1:] == ["A2,100,0,'=1+1", "A1,50,0,'=1+1", "A3,50,0,'=1+1"]


def test_other_rules_leave_a_finished_game_as_it_is():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(2, 3), (2,), sinkings_announced=False))))
    won = player.put("hit", "A1", "A2").document
    assert evidence(player.choose("Salvo")) == {}
    assert player.state.saved()[-1].document == won


def test_cyrillic_letters_go_on_the_columns_and_outlast_a_change_of_preset():
    player = Player(BATTLESHIP, Game(Side(Rules(cyrillic=True)))).choose("GamePigeon 8x8").choose("Classic")
    assert "".join(label["text"] for label in player.view["top"]) == "АБВГДЕЖЗИК"
    assert evidence(player.tap("Ж2")) == {"misses": ["B7"]}


def test_a_limit_on_shots_counts_down_and_ends_the_game():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(1, 5), (2,), shot_limit=3))))
    assert player.notice["title"] == "3 shots left: 75% to finish"
    assert player.tap("A1", "A5").notice["title"] == "1 shot left: too few to finish"
    assert player.press("Hit").view["headline"] == "Out of shots"
    assert player.saved["summary"]["progress"] == "lost after 3 shots"


def test_practice_answers_as_the_rules_say():
    for rules, told in [
        (Rules(Grid(1, 2), (2,), hits_named=True), {"owner": {"A1": 0}, "sunk_by": {"A2": 0}}),
        (Rules(Grid(1, 2), (2,), sinkings_named=False), {"sunk_by": {"A2": None}}),
    ]:
        player = (
            Player(BATTLESHIP, Game(Side(rules)))
            .press("More", "Play the computer", "Fire alone")
            .tap("A1", "A2")
        )
        assert evidence(player) == {"hits": ["A1", "A2"], **told}


def test_a_shape_is_drawn_added_and_sunk():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(5, 5), (2,), Gap.CORNERS)))).send(
        "drawer", name="Shaped ships"
    )
    player.press("Pad R1C1", "Pad R2C2")
    assert "in 2 pieces" in player.drawer["sections"][2]["text"]
    assert not button(player, "Add this shape").get("action")
    player.press("Pad R1C2", "Add this shape", "T ship", "Remove 2 long").send("drawer", name="")
    assert player.document.rules.to_json()["fleet"] == [["##", "#."], ["###", ".#."]]
    player.put("hit", "A1", "A2", "B1").press("B1 sank it")
    assert (wreck(player), sunk(player)) == ({"A1", "A2", "B1"}, [True, False])
    assert player.styled("proved-water") >= {"A3", "B2", "B3", "C1", "C2"}


def test_a_seen_square_is_the_next_shot_and_sinks_nothing():
    player = Player(BATTLESHIP, Game(Side(Rules(Grid(3, 3), (2,), radar=True)))).put("hit", "A1")
    player.tap("A2", "A2", "A2")
    assert (marked(player, "seen"), player.view["headline"]) == ({"A2"}, "Fire at A2: 100%")
    assert player.press("Sunk").view["headline"] == "All sunk in 2 shots"
    assert not any("text" in square for square in player.view["squares"])


def test_the_welcome_goes_when_it_is_closed():
    player = Player(BATTLESHIP)
    assert player.notice["title"].startswith("Fleetfinder")
    assert not player.send("dismiss").notice
