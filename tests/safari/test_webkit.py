"""A short game and a puzzle in Safari's engine."""

from selenium.webdriver import Keys

from fleetfinder.stored import read_document

CUT_SHORT = """panel => {
  const { top, bottom } = panel.querySelector(".sheet .body").getBoundingClientRect();
  const isWhole = (box) => box.top >= top - 1 && box.bottom <= Math.min(bottom, innerHeight) + 1;
  return [...panel.querySelectorAll(".sheet .body button")]
    .filter((button) => button.offsetWidth && !isWhole(button.getBoundingClientRect()))
    .map((button) => button.textContent);
}"""
CHART_POINTS = "panel => panel.querySelector('.chart')?.shadowRoot.querySelectorAll('.point').length"
FLOOD = """const [done] = arguments;
const script = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/address.js"));
import(script.name).then(({ writeAddress }) => {
  for (let move = 1; move <= 150; move++) writeAddress("move", String(move), null);
}).then(done, (error) => done(String(error)));"""
"""Real moves come that fast only on an idle machine."""


def test_a_game_is_played_resumed_and_reviewed(webkit, address):
    assert "21%" in webkit.open(address).text("headline")
    assert webkit.tap("A1", "E5", "E5", "C3").marks() == {"A1": "miss", "C3": "miss", "E5": "hit"}
    assert webkit.click(".undo").open(address).marks() == {"A1": "miss", "E5": "hit"}
    webkit.press("More").find("button", "How it works")
    assert webkit.ask(CUT_SHORT) == []
    webkit.press("Review")
    assert webkit.until(lambda: webkit.ask(CHART_POINTS), "No chart was drawn.") == 2  # One for each shot.


def test_a_form_says_what_is_wrong_and_then_takes_the_answer(webkit, address):
    webkit.open(address).choose("Rules", "House rules…")
    webkit.fill("Rows", "26").press("Use these rules")
    assert "26" in webkit.find('.field [role="alert"]:not(:empty)').text
    webkit.fill("Rows", "8" + Keys.ENTER)
    assert webkit.ask("panel => panel.querySelectorAll('.cell').length") == 80


def test_a_puzzle_is_marked_explained_and_downloaded(webkit, address, tmp_path):
    assert "R6C1" in webkit.open(f"{address}/nurikabe").tap("R6C1").marks()
    assert webkit.press("Hint").text("notice")
    webkit.click(".title").press("Export this")
    saved = webkit.until(lambda: next(tmp_path.rglob("nurikabe*.json"), None), "Nothing was downloaded.")
    assert read_document(saved.read_text(encoding="utf-8")).marks.filled


def test_how_it_works_draws_its_chart(webkit, address):
    webkit.open(address).press("More", "How it works")
    assert webkit.until(lambda: webkit.browser.find_elements("css selector", ".main-svg .point"))


def test_a_flood_of_addresses_leaves_the_last_one_and_working_tabs(webkit, address):
    assert webkit.open(address).browser.execute_async_script(FLOOD) is None
    webkit.until(lambda: "move=150" in webkit.browser.current_url, "The last address was not written.")
    webkit.browser.find_element("link text", "Nurikabe").click()
    assert "R6C1" in webkit.tap("R6C1").marks()
