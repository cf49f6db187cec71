"""The address holds the board, and Copy link hands it on."""

import pytest
from playwright.sync_api import expect

from fleetfinder.stored import read_document

PASTE_BOX = "document.body.appendChild(Object.assign(document.createElement('input'), {id: 'box'})).focus()"


def copied(page, frame):
    frame.get_by_role("button", name="Copy link").click()
    expect(frame.get_by_role("button", name="Link copied")).to_be_visible()
    page.evaluate(PASTE_BOX)
    page.keyboard.press("Control+V")
    return page.locator("#box").input_value()


def test_the_address_outlasts_its_own_tab_and_back(new_tab):
    tab = new_tab("/?embed=true").tap("A1")
    before = tab.page.evaluate("[location.href, history.length]")
    tab.page.get_by_role("link", name="Battleship").click()
    assert tab.script_done().page.evaluate("[location.href, history.length]") == before
    tab.switch_to("Nurikabe", "nurikabe").switch_to("Battleship", "game").tap("B2")
    assert "embed=true" in tab.page.url
    tab.page.evaluate("history.go(-2)")
    tab.page.wait_for_function("navigation.currentEntry.index === 0")
    tab.page.reload()
    assert tab.settled().marks() == {"A1": "miss", "B2": "miss"}
    assert tab.open_list().panel.locator(".entry").count() == 1
    link = copied(tab.page, tab.page)
    assert "embed" not in link
    assert len(read_document(link).mine.shots) == 2


def test_copy_link_works_in_a_frame_and_with_no_clipboard_as_over_plain_http(new_tab):
    tab = new_tab(None)
    tab.page.goto(f"{tab.address}/_stcore/health")
    refused = "clipboard-write 'none'"
    tab.page.set_content(f'<iframe src="/nurikabe?embed=true" allow="{refused}" width="900" height="600">')
    frame = tab.page.frame_locator("iframe")
    assert read_document(copied(tab.page, frame)).puzzle.kind == "nurikabe"
    frame.locator("body").evaluate("() => delete Navigator.prototype.clipboard")
    frame.get_by_role("gridcell", name="R6C1").click()
    frame.locator('.panel[aria-busy="false"]').wait_for()
    tab.page.evaluate("document.querySelector('#box').remove()")
    assert read_document(copied(tab.page, frame)).marks.filled


@pytest.mark.parametrize(
    ("path", "squares"),
    [("/", ["A1", "C3"]), ("/solitaire", ["R3C3", "R3C4"]), ("/nurikabe", ["R5C1", "R6C1"])],
)
def test_a_bookmark_resumes_and_makes_no_twin(new_tab, path, squares):
    tab = new_tab(path, phone=True)
    bookmarks = [tab.page.url, tab.tap(squares[0]).page.url]
    marks = tab.tap(squares[1]).marks()
    later = new_tab(None, beside=tab)
    for address in *bookmarks, bookmarks[1].partition("&")[0] + ".", path:
        assert later.open(address.removeprefix(tab.address)).marks() == marks
    assert later.open_list().panel.locator(".entry").count() == 1


def going_back(tab):
    tab.page.evaluate("new Promise((done) => (addEventListener('popstate', done), history.back()))")
    return tab.settled()


def test_back_closes_a_drawer_then_leaves_a_view_and_only_then_the_page(new_tab):
    tab = new_tab(None, phone=True)
    tab.page.goto(f"{tab.address}/_stcore/health")
    marks = tab.open("/nurikabe").tap("R5C1").marks()
    address, sheet = tab.page.url, tab.panel.locator(".sheet")
    expect(going_back(tab.open_list()).panel.locator(".sheet")).to_be_hidden()
    assert going_back(tab.press("Solve", "Show the answer", "More")).text("viewing") == "The answer"
    expect(sheet).to_be_hidden()
    assert going_back(tab).marks() == marks
    assert tab.script_done().page.url == address
    tab.press("More", "Close the drawer").page.evaluate("history.back()")
    tab.page.wait_for_url("**/health")


def test_the_drawer_that_led_to_the_help_is_closed_after_a_reload_there(new_tab):
    tab = new_tab("/nurikabe", phone=True)
    tab.press("More").button("How to play").tap()
    way_back = tab.page.get_by_role("link", name="Back to the board")
    way_back.wait_for()
    tab.page.reload()
    way_back.tap()
    expect(tab.settled().panel.locator(".sheet")).to_be_hidden()
