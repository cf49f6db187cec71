import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Grid
from heatmap.game import Rules, Salvo, Side
from tests.fleetfinder.page.battleship.reading import button, evidence, marked, sunk, wreck
from tests.fleetfinder.page.player import Player


def salvo(form, **rules):
    return Player(BATTLESHIP, Game(Side(Rules(Grid(5, 5), (3, 2), salvo=form, **rules))))


def aim(player, *names):
    return player.tap(
        *sorted(player.styled("aimed") - set(names)), *sorted(set(names) - player.styled("aimed"))
    )


def volleys(player):
    return [
        volley.to_json() | {"squares": sorted(cell.call for cell in volley.squares)}
        for volley in player.document.mine.volleys
    ]


def test_the_classic_page_has_no_control_of_the_house_rules(player):
    assert [one["label"] for one in player.view["buttons"]] == ["Miss", "Hit", "Sunk"]
    assert [one["label"] for one in player.view["drawers"]] == ["Odds", "More"]
    assert player.view["cycle"] == ["", "miss", "hit"]
    assert not player.view.get("keypad")
    assert player.notice["title"].startswith("Fleetfinder")


def test_the_number_of_shots_is_kept_for_the_next_turn():
    player = salvo(Salvo.WHICH_SHOTS)
    assert player.view["headline"] == "Fire at " + " ".join(sorted(player.styled("aimed")))
    player.press("2 shots", "3 shots").send("drawer", name="").press("All missed")
    assert len(marked(player, "miss")) == len(player.styled("aimed")) == 3


def test_a_new_square_takes_the_place_of_another_and_the_aim_outlasts_a_reload():
    player = salvo(Salvo.WHICH_SHOTS).tap("A1")
    assert len(player.styled("aimed")) == 2
    assert Player(BATTLESHIP, saved=player.saved).styled("aimed") == player.styled("aimed") > {"A1"}


def test_an_edit_that_changes_no_odds_keeps_the_aim():
    player = aim(salvo(Salvo.WHICH_SHOTS), "A1", "E5")
    player.open("House rules").fill(letters="On the columns")
    assert player.send("poll").styled("aimed") == {"A1", "E5"}


def test_told_which_shots_hit():
    player = aim(salvo(Salvo.WHICH_SHOTS), "A1", "C3").press("Some hit").tap("A1", "E5").press("Done")
    aim(player, "A2", "E5").press("Some hit").tap("A2").press("Done", "2 long")
    assert (wreck(player), marked(player, "miss")) == ({"A1", "A2"}, {"C3", "E5"})


def test_told_which_ships_sinks_a_ship_with_its_last_hit():
    player = aim(salvo(Salvo.WHICH_SHIPS), "A1", "E5").press("Some hit", "2 long", "Done")
    assert (player.styled("fired"), player.square("A1")["text"]) == ({"A1", "E5"}, "50")
    aim(player, "A2", "C3").press("Some hit", "2 long", "Done")
    assert (wreck(player), marked(player, "miss"), sunk(player)) == (
        {"A1", "A2"},
        {"C3", "E5"},
        [False, True],
    )


def test_a_double_press_answers_once_and_undo_aims_at_the_same_squares():
    player = aim(salvo(Salvo.HOW_MANY), "A1", "E5")
    one_hit = button(player, "1")["action"]
    assert volleys(player.act(one_hit).act(one_hit)) == [{"squares": ["A1", "E5"], "hits": 1}]
    assert player.press("Undo").styled("aimed") == {"A1", "E5"}


def test_an_earlier_volley_is_corrected_in_its_place():
    player = aim(aim(salvo(Salvo.HOW_MANY), "A1", "E5").press("1 hit"), "C3", "C4").press("0 hits")
    player.tap("A1").press("Change squares or answer").tap("E5", "E4", "C3").press("2 hits")
    assert volleys(player) == [{"squares": ["A1", "E4"], "hits": 2}, {"squares": ["C3", "C4"], "hits": 0}]
    assert volleys(player.tap("A1").press("Remove it")) == [{"squares": ["C3", "C4"], "hits": 0}]


def test_an_impossible_volley_gets_a_reason_and_a_repair():
    player = aim(aim(salvo(Salvo.HOW_MANY), "A2", "B1").press("0 hits"), "A1", "C3").press("2 hits")
    assert player.notice["title"] == "A1 is walled in by misses: no ship fits there."
    assert player.press("Volley 2 had 1 hit").view["headline"].startswith("Fire at")
    assert marked(player, "hit") == {"C3"}


def test_a_sinking_before_any_hit_waits_for_its_volley():
    player = salvo(Salvo.HOW_MANY)
    aim = player.view["headline"]
    assert player.press("2 long").notice["title"] == "Now answer the volley that sank the 2-long ship"
    assert player.view["headline"] == aim


def test_a_radar_works_between_volleys():
    player = salvo(Salvo.HOW_MANY, radar=True).press("Seen").tap("E5").press("Done")
    assert evidence(player) == {"seen": ["E5"]}
    assert marked(aim(player, "E5", "A1").press("1 hit"), "miss") == {"A1"}


def test_other_rules_never_drop_volleys():
    player = salvo(Salvo.HOW_MANY).press("1 hit")
    played = player.document
    assert player.choose("Classic").state.saved()[-1].document == played


def test_without_the_map_practice_advises_nothing_and_tells_the_answer():
    player = salvo(Salvo.HOW_MANY).press("More", "Play the computer", "Fire alone", "Hide map")
    assert (player.view["headline"], player.styled("aimed")) == ("Tap 2 squares to aim", set())
    player.tap(*(cell.call for cell in player.document.mine.hidden[1].cells)).press("Fire")
    assert player.notice["title"] == "Volley 1: 2 hits. It sank the 2-long ship."


@pytest.mark.parametrize("form", Salvo)
def test_a_practice_game_is_played_to_its_end(form):
    player = salvo(form).press("More", "Play the computer", "Fire alone")
    for _ in range(13):
        if not player.view["headline"].startswith("All sunk"):
            player.press("Fire")
    assert player.view["headline"] == f"All sunk in {len(player.document.mine.volleys)} turns"
    assert len(wreck(player)) == 5
