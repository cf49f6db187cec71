"""One server and one Chromium for all the browser tests. Each tab has a profile of its own."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.driver import PATIENCE_MS, Server, Tab, find_chromium, launch
from tests.browser.screens import LAPTOP, PHONE

expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("The browser tests need Chromium: put it on the PATH, or name it in CHROMIUM.")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(chromium):
    running = Server()
    yield running
    running.stop()


@pytest.fixture
def new_tab(chromium, server):
    """Opens tabs, and fails the test if a script or a page of theirs fails."""
    tabs, errors = [], []

    def open_tab(path="/", phone=False, scheme="light", beside=None):
        profile = beside.page.context if beside else None
        profile = profile or chromium.new_context(**(PHONE if phone else LAPTOP), color_scheme=scheme)
        tabs.append(Tab(profile.new_page(), server.address))
        tabs[-1].page.on("pageerror", lambda error: errors.append(str(error)))
        return tabs[-1].open(path) if path else tabs[-1]

    yield open_tab
    for tab in tabs:
        errors += tab.page.get_by_test_id("stException").all_inner_texts()
    for profile in {tab.page.context for tab in tabs}:
        profile.close()
    assert not errors
