"""Whole games with two sides, by touch on a phone. They know only the panel, so any host can run them."""

from dataclasses import replace

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored import read_document
from fleetfinder.stored.games import Game, Rival
from gameboard import Grid
from heatmap.game import Rules, Side
from tests.browser.screens import in_view, in_view_at_every_size

RULES = Rules(Grid(4, 4), (2,), names=("destroyer",))


@pytest.fixture
def phone(new_tab):
    """Opens a game on a phone."""
    return lambda game: new_tab(f"/?g={BATTLESHIP.link(game)}", phone=True)


def touch(tab, *names):
    """Tap these squares and buttons with a finger, which waits until each has settled."""
    for name in names:
        (tab.square(name) if name[-1].isdigit() else tab.button(name)).tap()
        tab.settled()
    return tab


def board(tab):
    return tab.panel.get_attribute("data-board")


def score(tab):
    return tab.open_list().text("scores")


def test_a_game_against_a_friend_is_won(phone):
    tab = phone(Game(Side(RULES), rival=Rival("Sam")))
    touch(tab, "More", "My fleet", "Enter my own", "A1", "A2", "Done", "Close the drawer")
    assert board(in_view(touch(tab, "C3", "Hit"))) == "them"
    assert "A1: say “Hit”" in in_view_at_every_size(touch(tab, "A1")).text("notice")
    assert "You win about" in tab.text("balance")

    assert not read_document(tab.page.url).my_fleet
    tab.page.reload()
    assert touch(tab.settled(), "Turn to Your fleet").marks() == {"A1": "hit", "A2": "ship"}
    assert "You won!" in in_view(touch(tab, "Turn to Their sea", "C4", "Sunk")).text("notice")
    assert score(tab) == "You 1–0 Sam"


def test_a_game_against_a_friend_is_lost_where_a_hit_shoots_again(phone):
    rules = replace(RULES, hit_shoots_again=True)
    fleet = rules.layout_of([[rules.grid.called("A1"), rules.grid.called("A2")]])
    tab = phone(Game(Side(rules), rival=Rival("Sam")).with_my_fleet(fleet))
    assert board(touch(tab, "Miss", "A1")) == "them"
    assert "Destroyer most at risk" in in_view(touch(tab, "Their view")).text("headline")
    assert "You sank my destroyer" in in_view_at_every_size(touch(tab, "A2")).text("notice")
    assert (tab.text("headline"), score(tab)) == ("They won in 2 shots", "You 0–1 Sam")


def test_a_game_against_the_computer_is_played_to_its_end_and_left(phone):
    tab = phone(Game(Side(replace(RULES, grid=Grid(2, 3))))).tap("B1")
    touch(tab, "New", "Play the computer", "Expert")
    assert not in_view(tab).square("A1").inner_text()
    assert touch(tab, "A1").text("detail").startswith("It ")
    assert not read_document(tab.page.url).mine.hidden
    tab.page.reload()
    for name in "B2", "A3", "B1", "A2", "B3":
        if not tab.settled().button("Play again").count():
            touch(tab, name)
    is_won = "You won!" in in_view_at_every_size(tab).text("notice")
    assert touch(tab, "Play again").marks() == {}
    assert score(tab) == f"You {'1–0' if is_won else '0–1'} Expert computer"
    assert touch(tab, "Close the drawer", "Leave").marks() == {"B1": "miss"}
