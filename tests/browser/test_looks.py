"""Every page fits every screen, its message is in view, and its text can be read in both themes."""

from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fleetfinder.stored.links import pack
from solitaire.kinds import KINDS
from tests.browser.drawers import PLAYED, every_drawer
from tests.browser.screens import SIZES, in_view, in_view_at_every_size, turn

FAINT_TEXT = (Path(__file__).parent / "faint_text.js").read_text(encoding="utf-8")
PAGES = {"Battleship": "game", "Solitaire": "bimaru", "Nurikabe": "nurikabe"}
OVERFLOW = "part => part.scrollWidth - part.clientWidth"
FONT_SIZES = "fields => fields.map(field => parseFloat(getComputedStyle(field).fontSize))"
BRIGHTNESS = """panel => [0, 1, 2, 3, 4, 5, 6, 7].map(level => {
  const cell = Object.assign(panel.querySelectorAll(".cell")[level], { className: `cell heat-${level}` });
  return getComputedStyle(cell).backgroundColor.match(/\\d+/g).reduce((sum, part) => sum + Number(part), 0);
})"""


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
    sheets = list((files("fleetfinder.page") / "static" / "styles").iterdir())
    assert sheets
    assert [sheet.name for sheet in sheets if "light-dark(" in sheet.read_text(encoding="utf-8")] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_likelier_a_square_the_more_it_stands_out_from_the_page(new_tab, scheme):
    panel = new_tab(scheme=scheme).panel
    brightness = panel.evaluate(BRIGHTNESS)
    assert brightness == sorted(set(brightness), reverse=scheme == "light")
    assert panel.evaluate(FAINT_TEXT) == []


def test_the_rules_menu_shows_each_choice_whole(new_tab):
    tab = new_tab(phone=True)
    menu = tab.panel.locator(".menu")
    for option in menu.locator("option").all_text_contents()[:-1]:
        menu.get_by_role("combobox").select_option(option)
        assert tab.settled().text("menu > span") == option
        assert menu.evaluate("menu => menu.scrollHeight - menu.clientHeight") == 0
        assert tab.panel.locator(".bar").evaluate(OVERFLOW) == menu.evaluate(OVERFLOW) == 0


def test_a_question_and_a_diagnosis_are_in_view(new_tab):
    tab = new_tab(phone=True).tap("A2", "B1", "A1", "A1")
    assert in_view_at_every_size(tab).text("headline") == "No fleet fits these marks"
    tab.press("Undo", "Hit", "Hit", "Sunk")
    assert "Which ship sank" in in_view_at_every_size(tab).text("notice")


def test_every_step_is_in_view_and_its_button_stays_under_the_thumb(new_tab):
    tab = new_tab("/solitaire", phone=True).press("Explain")
    for layout in SIZES:
        places = {
            in_view(turn(tab, layout).press("Next step")).button("Next step").bounding_box()["y"]
            for _ in range(3)
        }
        assert len(places) == 1 or layout == "wide"


def test_a_step_keeps_its_conclusion_and_the_fleet_in_view_on_a_low_screen(new_tab):
    lesson = next(lesson for lesson in KINDS["bimaru"].lessons() if lesson.technique == "one in each")
    link = pack({"kind": "progress", "puzzle": lesson.puzzle.to_json(), "marks": lesson.board.to_rows()})
    tab = in_view_at_every_size(new_tab(f"/solitaire?s={link}", phone=True).press("Explain"))
    expect(tab.panel.locator(".dock > .fleet")).to_be_in_viewport(ratio=0.99)
    tab.page.set_viewport_size({"width": 600, "height": 260})
    expect(tab.panel.locator(".dock[data-scrolls] .conclusion")).to_be_in_viewport(ratio=0.99)
    expect(tab.panel.locator(".dock > .fleet")).to_be_in_viewport(ratio=0.99)


def test_a_huge_board_leaves_room_for_its_message_and_shows_what_that_is_about(new_tab):
    link = pack({"kind": "progress", "puzzle": {"kind": "nurikabe", "clues": [[1] + [0] * 19] * 36}})
    tab = new_tab(f"/nurikabe?n={link}", phone=True)
    assert tab.tap("R36C20").marks() == {"R36C20": "wall"}
    expect(tab.panel.locator(".rowheader").last).to_be_in_viewport()
    expect(tab.press("Check").panel.locator(".wrong").first).to_be_in_viewport()
    in_view_at_every_size(tab)


@pytest.mark.parametrize(("page", "scheme"), [("game", "dark"), ("bimaru", "light"), ("nurikabe", "dark")])
def test_every_drawer_fits_every_screen_and_can_be_read(new_tab, page, scheme):
    tab = new_tab(None, phone=True, scheme=scheme)
    sheet = tab.panel.locator(".sheet")
    for name in every_drawer(tab, page):
        assert sheet.locator("h2").inner_text() == name
        assert sheet.locator(".section").count() > sheet.locator('[data-style="alarm"]').count() == 0, name
        assert sheet.evaluate(FAINT_TEXT) == [], name
        assert set(sheet.locator("input, select, textarea").evaluate_all(FONT_SIZES)) <= {16}, name
        for layout in SIZES:
            assert turn(tab, layout).panel.locator(".sheet .body").evaluate(OVERFLOW) == 0, (name, layout)
            expect(sheet).to_be_in_viewport(ratio=0.99)
        board = tab.panel.locator(".frame").bounding_box()
        assert sheet.bounding_box()["x"] > board["x"] + board["width"], name


def test_a_table_shows_that_it_goes_on_and_a_chart_is_fetched_only_when_it_is_opened(new_tab):
    tab = new_tab(PLAYED, phone=True).press("More")
    assert tab.page.locator('script[src$="plotly.min.js"]').count() == 0
    table = tab.press("Close the drawer", "Odds").panel.locator(".table")
    expect(table.locator(".edge.bottom")).to_be_visible()
    table.locator("tr").last.scroll_into_view_if_needed()
    expect(table.locator(".edge.bottom")).to_be_hidden()
    chart = tab.press("Close the drawer", "More", "Review").panel.locator(".chart")
    expect(chart.locator(".point")).to_have_count(17)
    assert chart.locator(".main-svg").first.bounding_box() == pytest.approx(chart.bounding_box(), abs=1)
