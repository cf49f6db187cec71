"""The review, by touch on a phone. The tests know only the panel, so any host can run them."""

from playwright.sync_api import expect

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from heatmap.game import Player
from tests.browser.screens import in_view, in_view_at_every_size
from tests.heatmap.review.test_review import SMALL, marked

# No ship could lie at A1, F6 or A6, each of which is walled in.
MINE = marked(SMALL, "A2 B1 A1 E6 F5 F6 A5 B6 A6 C3! C4! C5! E2! E3!")
THEIRS = marked(SMALL, "C3 D4 B2 E5 A1 F6 B4 E3 C5 D2 A3 F4 C1")
WON = Game(MINE.sinking(MINE.shots[11].cell, 0), THEIRS, (Player.ME, Player.THEM) * 13 + (Player.ME,))


def reviewing(new_tab):
    return touch(new_tab(f"/?g={BATTLESHIP.link(WON)}", phone=True), "Review")


def touch(tab, *labels):
    for label in labels:
        tab.button(label).tap()
        tab.settled()
    return tab


def test_the_three_worst_shots_are_tried_again_before_the_better_one_is_shown(new_tab):
    tab = reviewing(new_tab)
    marks, rings = tab.marks(), tab.panel.locator(".cell.expert")
    assert "Your choices cost about" in tab.text("sheet")
    assert "(1 of 3)" in touch(tab, "Retry your 3 worst").text("notice")
    assert (tab.text("headline"), rings.count(), tab.square("D4").inner_text()) == ("You fired at A1", 0, "")

    tab.square("F1").tap()
    expect(tab.panel.locator(".notice")).to_contain_text("F1 had")
    in_view_at_every_size(tab).square("F1").focus()
    for key in *["ArrowRight"] * 5, "Enter":
        tab.page.keyboard.press(key)
    expect(tab.panel.locator(".notice")).to_contain_text("F6 had")
    assert not rings.count()
    tab.square("D4").tap()
    expect(rings).to_have_count(1)

    assert "No ship could lie at F6" in touch(tab, "Next mistake", "Show the answer").text("notice")
    assert in_view(touch(tab, "Next mistake", "Show the answer")).text("headline") == "You fired at A6"
    assert "Retry your 3 worst" in touch(tab, "Done").text("sheet")
    assert tab.marks() == marks


def test_the_game_is_stepped_through_and_a_tap_on_the_chance_of_winning_goes_to_that_shot(new_tab):
    tab = touch(reviewing(new_tab), "Step through", "Next", "Next", "Previous")
    assert (tab.text("viewing"), tab.marks()) == ("Before shot 2", {"A2": "miss"})
    assert tab.square("D4").inner_text()

    assert "Your chance of winning" in touch(tab, "Review").text("sheet")
    points = tab.panel.locator(".chart .point")
    expect(points).to_have_count(14)
    tab.panel.locator(".chart").tap(trial=True)
    box = points.nth(8).bounding_box()
    tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(tab.panel.locator(".viewing")).to_have_text("Before shot 9")
    assert "% to win" in in_view_at_every_size(tab.settled()).text("balance")
    assert len(touch(tab, "Back to my game").marks()) == 14
