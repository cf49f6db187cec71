"""Tests of the app that the site must pass as well, and the one thing that it cannot do."""

import pytest

from tests.browser.drawers import every_drawer
from tests.browser.screens import in_view
from tests.browser.test_battleship import test_a_game_is_saved_and_opened_as_a_file
from tests.browser.test_learning import *  # noqa: F403
from tests.browser.test_puzzles import test_todays_puzzle_resumes_after_another_is_played_to_its_end
from tests.browser.test_sides import *  # noqa: F403

__all__ = [
    "test_a_game_is_saved_and_opened_as_a_file",
    "test_todays_puzzle_resumes_after_another_is_played_to_its_end",
]


@pytest.mark.parametrize("page", ["game", "nurikabe"])
def test_no_drawer_lacks_a_module(new_tab, page):
    tab = new_tab(None, phone=True)
    for name in every_drawer(tab, page):
        if name != "Crop or set the size":
            assert tab.panel.locator('.sheet [data-style="alarm"]').count() == 0, name
            assert tab.panel.locator(".sheet .section").count(), name


def test_the_photo_button_says_why_not_and_offers_the_keys(new_tab):
    tab = in_view(new_tab("/solitaire", phone=True).press("New puzzle", "From a photo"))
    assert "only in the app on a computer" in tab.text("notice")
    assert tab.press("Type it in").panel.get_by_label("Size", exact=True).is_visible()


def test_the_help_has_an_address_and_leads_back(new_tab):
    tab = new_tab(phone=True).tap("A1")
    tab.press("More").button("How it works").tap()
    tab.page.wait_for_url("**/how-it-works/")
    tab.page.reload()
    tab.page.get_by_text("What it assumes").wait_for()
    tab.page.get_by_role("link", name="Back to the board").tap()
    assert tab.settled().marks() == {"A1": "miss"}
