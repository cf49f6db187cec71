"""What is on the screen before Python is up, and when it never comes up."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE

PACKS = "**/*.pack"
HOLD_PYTHON_BACK = "if (sessionStorage.hold) Worker.prototype.postMessage = () => {}"


@pytest.fixture
def profiles(chromium):
    """With no service worker, so that a test can stand between the page and the server."""
    with chromium.new_context(**PHONE, service_workers="block") as profile:
        yield {True: profile}


@pytest.fixture
def tab(new_tab):
    return new_tab(None, phone=True)


def test_a_newcomer_plays_on_the_opening_map_while_python_downloads(tab, server):
    held, asked = [], []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.page.route(PACKS, lambda route: held.append(route))
    tab.page.goto(f"{server.address}/")
    expect(tab.panel.locator(".headline")).to_have_text("Fire at E5: 21%")
    expect(tab.page.locator("#status")).to_contain_text("Downloading, just this once: 0.0 of")
    tab.square("A1").tap()
    tab.square("A1").tap()
    assert tab.marks() == {"A1": "hit"}

    for route in held:
        route.continue_()
    assert tab.settled().marks() == {"A1": "hit"}
    assert tab.text("headline") == "Fire at A2: 53%"
    expect(tab.page.locator("#status")).to_be_hidden()
    assert [url for url in asked if not url.removeprefix("blob:").startswith(server.origin)] == []


def test_the_last_board_is_drawn_without_python_and_its_taps_outlive_a_reload(tab):
    tab.page.add_init_script(HOLD_PYTHON_BACK)
    headline = tab.open().tap("E5").text("headline")
    tab.page.evaluate("sessionStorage.hold = 'yes'")
    tab.page.reload()
    expect(tab.panel.locator(".headline")).to_have_text(headline)
    tab.square("A1").tap()
    assert tab.marks() == {"A1": "miss", "E5": "miss"}
    tab.page.evaluate("delete sessionStorage.hold")
    tab.page.reload()
    assert tab.settled().marks() == {"A1": "miss", "E5": "miss"}


def test_a_start_that_fails_says_why_and_the_games_can_be_exported(tab):
    tab.open().tap("E5")
    for spoil, cause in (
        (lambda: tab.page.route(PACKS, lambda route: route.abort()), "The download did not finish"),
        (lambda: tab.page.add_init_script("delete window.WebAssembly"), "This browser is too old"),
    ):
        spoil()
        tab.page.reload()
        expect(tab.page.get_by_role("heading", name=cause)).to_be_visible()
        with tab.page.expect_download() as download:
            tab.page.get_by_role("button", name="Export all").tap()
        [entry] = json.loads(download.value.path().read_text(encoding="utf-8"))["entries"]
        assert entry["summary"]["progress"] == "1 shot"
