"""Every page fits its screen, and its text can be read in both themes."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from fleetfinder.stored.links import pack
from fleetfinder.web.battleship import more, settings
from fleetfinder.web.puzzles import more as puzzle_more

FAINT_TEXT = (Path(__file__).parent / "faint_text.js").read_text(encoding="utf-8")
OVERFLOW = "main => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]"
PAGES = {"Battleship": "game", "Solitaire": "bimaru", "Nurikabe": "nurikabe"}


def overflow(tab):
    return tab.page.get_by_test_id("stMain").evaluate(OVERFLOW)


@pytest.mark.parametrize(("phone", "scheme"), [(False, "light"), (True, "dark")])
def test_each_first_screen_fits_and_has_contrast(new_tab, phone, scheme):
    tab = new_tab(phone=phone, scheme=scheme).tap("C3", "C3", "G7", "A2", "B1")
    for title, game in PAGES.items():
        tab.switch_to(title, game)
        across, down = overflow(tab)
        assert across == 0
        assert phone or down == 0
        for part in (
            tab.panel.locator(".headline"),
            tab.panel.locator(".board"),
            tab.panel.locator(".buttons"),
        ):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert tab.panel.evaluate(FAINT_TEXT) == []


def test_a_huge_board_scrolls_by_itself_and_leaves_the_buttons_in_view(new_tab):
    link = pack({"kind": "progress", "puzzle": {"kind": "nurikabe", "clues": [[1] + [0] * 39] * 40}})
    tab = new_tab(f"/nurikabe?n={link}", phone=True)
    expect(tab.panel.locator(".buttons")).to_be_in_viewport()
    assert tab.tap("R40C40").marks() == {"R40C40": "wall"}
    expect(tab.panel.locator(".rowheader").last).to_be_in_viewport()
    expect(tab.press("Check").panel.locator(".wrong").first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("path", "drawer", "topics"),
    [
        ("/", "Settings", settings.TOPICS),
        ("/", "More", more.TOPICS),
        ("/solitaire", "More", puzzle_more.TOPICS),
    ],
)
def test_every_topic_opens_on_a_phone(new_tab, path, drawer, topics):
    tab = new_tab(path, phone=True).press("Hint" if path == "/solitaire" else "Hit", drawer)
    expect(tab.page.get_by_role("button", name=drawer)).to_be_in_viewport()
    expect(tab.page.locator(".extras" if path == "/solitaire" else ".st-key-drawer")).to_be_in_viewport()
    for topic in topics:
        tab.topic(topic)
        assert tab.page.get_by_test_id("stException").count() == 0
        assert tab.page.locator(".problem").count() == 0
        assert overflow(tab)[0] == 0


@pytest.mark.parametrize(
    ("path", "picture"),
    [("/how-it-works", ".js-plotly-plot"), ("/solitaire-help", ".picture"), ("/nurikabe-help", ".picture")],
)
def test_each_guide_opens_on_a_phone_and_leads_back(new_tab, path, picture):
    tab = new_tab(None, phone=True)
    tab.page.goto(tab.address + path)
    expect(tab.page.locator(picture).first).to_be_visible()
    tab.script_done()
    assert tab.page.get_by_test_id("stException").count() == 0
    assert overflow(tab)[0] == 0
    tab.page.get_by_role("link", name="Back to the board").tap()
    assert tab.settled().text("headline")
