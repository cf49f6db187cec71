"""Every page fits every screen, its message is in view, and its text can be read in both themes."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from fleetfinder.hosts.streamlit.panel import STATIC
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.links import pack
from tests.browser.screens import SIZES, in_view, in_view_at_every_size, turn

FAINT_TEXT = (Path(__file__).parent / "faint_text.js").read_text(encoding="utf-8")
PAGES = {"Battleship": "game", "Solitaire": "bimaru", "Nurikabe": "nurikabe"}
OVERFLOW = "part => part.scrollWidth - part.clientWidth"


@pytest.mark.parametrize(("phone", "scheme"), [(False, "light"), (True, "dark")])
def test_each_page_fits_has_contrast_and_leads_to_its_help_and_back(new_tab, phone, scheme):
    tab = new_tab(phone=phone, scheme=scheme).tap("C3", "C3", "G7", "A2", "B1")
    for title, game in PAGES.items():
        assert in_view(tab.switch_to(title, game)).panel.evaluate(FAINT_TEXT) == []
        if phone:
            tab.press("More").button("How").tap()
            expect(tab.page.locator(".js-plotly-plot, .picture .cell").first).to_be_visible()
            assert tab.script_done().page.get_by_test_id("stMain").evaluate(OVERFLOW) == 0
            tab.page.get_by_role("link", name="Back to the board").tap()
            in_view(tab.settled())


def test_the_panel_needs_no_colour_function_that_older_safari_lacks():
    sheets = {sheet.name: sheet.read_text(encoding="utf-8") for sheet in STATIC.rglob("*.css")}
    sheets["page.css"] = sheets["page.css"].partition("@supports")[2].partition("\n}\n")[2]
    assert [name for name, sheet in sheets.items() if "light-dark(" in sheet or not sheet] == []


def test_a_question_and_a_diagnosis_are_in_view(new_tab):
    tab = new_tab(phone=True).tap("A2", "B1", "A1", "A1")
    assert in_view_at_every_size(tab).text("headline") == "No fleet fits these marks"
    assert "Which ship sank" in in_view_at_every_size(tab.press("Undo", "Hit", "Sunk")).text("notice")


def test_every_step_is_in_view_and_its_button_stays_under_the_thumb(new_tab):
    tab = new_tab("/solitaire", phone=True).press("Explain")
    for layout in SIZES:
        places = {
            in_view(turn(tab, layout).press("Next step")).button("Next step").bounding_box()["y"]
            for _ in range(3)
        }
        assert len(places) == 1 or layout == "wide"


def test_a_huge_board_leaves_room_for_its_message_and_shows_what_that_is_about(new_tab):
    link = pack({"kind": "progress", "puzzle": {"kind": "nurikabe", "clues": [[1] + [0] * 19] * 36}})
    tab = new_tab(f"/nurikabe?n={link}", phone=True)
    assert tab.tap("R36C20").marks() == {"R36C20": "wall"}
    expect(tab.panel.locator(".rowheader").last).to_be_in_viewport()
    expect(tab.press("Check").panel.locator(".wrong").first).to_be_in_viewport()
    in_view_at_every_size(tab)


@pytest.mark.parametrize(("path", "spec"), [("/", BATTLESHIP), ("/solitaire", SPECS["bimaru"])])
def test_a_drawer_is_a_sheet_on_a_phone_and_beside_the_board_on_a_laptop(new_tab, path, spec):
    tab = new_tab(path, phone=True).press("More")
    labels = tab.panel.locator(".sheet .text").all_inner_texts()
    names = [name for name in labels if name in spec.drawers and spec.drawers[name].widgets]
    assert names
    for name in names:
        for widgets in tab.press(name).script_done().page.locator(".st-key-drawer").all():
            assert widgets.bounding_box() == tab.panel.locator(".sheet .body").bounding_box()
            assert widgets.evaluate(OVERFLOW) == 0
        assert tab.page.get_by_test_id("stException").count() == 0
        tab.press("Back to the menu")
    board = in_view(turn(tab.press(names[0]), "wide")).panel.locator(".frame").bounding_box()
    assert tab.panel.locator(".sheet").bounding_box()["x"] > board["x"] + board["width"]


def test_a_drawers_buttons_and_widgets_scroll_as_one(new_tab):
    tab = turn(new_tab(), "sideways").topic("Settings")
    button, method = tab.panel.locator(".sheet .section button").first, tab.page.get_by_text("Monte Carlo")
    expect(method).not_to_be_in_viewport()
    button.hover()
    tab.page.mouse.wheel(0, 1000)
    expect(method).to_be_in_viewport()
    expect(button).not_to_be_in_viewport()
    tab.page.get_by_text("Expert advice").hover()
    tab.page.mouse.wheel(0, -1000)
    expect(button).to_be_in_viewport(ratio=1)
    button.click()
    expect(tab.panel.locator(".sheet h2")).to_have_text("Rules")
