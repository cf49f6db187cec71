from playwright.sync_api import expect

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Grid
from heatmap.game import Rules, Side
from tests.browser.screens import Finger, in_view


def test_a_lost_game_against_a_friend_teaches_the_next_on_a_phone(new_tab):
    tab = new_tab(f"/?g={BATTLESHIP.link(Game(Side(Rules(Grid(6, 6), (3, 2)))))}", phone=True)
    in_view(tab.press("New")).press("By name")
    tab.panel.get_by_label("Their name").fill("*Sam*")
    tab.press("OK").tap("C3").press("More", "I lost", "Mark their fleet")
    Finger(tab).swipe("A1", "A2", "A3")
    in_view(tab.tap("F5", "F6")).press("Done", "Play *Sam* again")
    assert "From 1 game against *Sam*" in in_view(tab).text("notice")
    assert tab.text("detail") == "by habits"
    assert in_view(tab.press("Their fleets")).square("A1").inner_text() == "100"


def test_my_own_fleet_is_marked_and_rated(new_tab):
    tab = new_tab(f"/?g={BATTLESHIP.link(Game(Side(Rules(Grid(3, 4), (3, 2)))))}", phone=True)
    tab.press("More", "My fleet", "Enter my own").tap("A1", "A2", "A3", "C3", "C4").press("Done", "Rate it")
    expect(tab.panel.get_by_role("table")).to_contain_text("Our expert")
