"""The helper works beside the page, stops when it is told to, and can be lost."""

from playwright.sync_api import expect

WATCH_WORKERS = """
window.workers = [];
window.Worker = class extends Worker {
  constructor(...given) { super(...given); workers.push(this); }
};"""
FAIL = "place => workers.at(place).onerror({ message: 'Out of memory' })"


def test_a_long_search_holds_up_no_tap_and_stop_stops_it(new_tab):
    tab = new_tab("/nurikabe").press("More", "Print a set")
    tab.panel.get_by_label("Grade or technique").select_option("A mix of all four (slower)")
    tab.panel.get_by_label("Puzzles", exact=True).fill("100")
    tab.button("Make the PDF").click()
    expect(tab.panel.locator(".sheet")).to_contain_text("of 100")
    tab.square("R6C1").click()
    expect(tab.panel).to_have_attribute("aria-busy", "false")
    assert "R6C1" in tab.marks()
    assert tab.press("Stop", "Close the drawer", "Hint").text("notice")


def test_a_game_goes_on_when_either_worker_is_lost(new_tab):
    tab = new_tab(None)
    tab.page.add_init_script(WATCH_WORKERS)
    tab.open().tap("E5").page.wait_for_function("workers.length === 2")
    tab.page.evaluate(FAIL, 0)
    assert tab.tap("A1").marks() == {"A1": "miss", "E5": "miss"}
    tab.page.evaluate(FAIL, 1)
    assert "No fleet fits" in tab.tap("A3", "B2", "A2", "A2").text("headline")
    assert tab.panel.locator(".notice button").count() > 1
    assert tab.page.evaluate("workers.length") == 4
