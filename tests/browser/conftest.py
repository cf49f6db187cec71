"""One server and one Chromium for all the browser tests. Each tab starts with empty storage."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.driver import PATIENCE_MS, Server, Tab, find_chromium, launch
from tests.browser.screens import LAPTOP, PHONE

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    if not find_chromium():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("The browser tests need Chromium: put it on the PATH, or name it in CHROMIUM.")
    return launch(playwright)


@pytest.fixture(scope="session")
def server(chromium):
    running = Server()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def profiles(chromium):
    """A laptop's and a phone's. Tests share them, since a warm cache halves the time that a page takes."""
    return {phone: chromium.new_context(**(PHONE if phone else LAPTOP)) for phone in (False, True)}


@pytest.fixture
def new_tab(chromium, profiles, server):
    """Opens tabs, and fails the test if a script or a page of theirs fails.

    A tab shares its storage with the one that it is opened `beside`, and with no other.
    """
    tabs, errors, unused = [], [], dict(profiles)

    def open_tab(path="/", phone=False, scheme="light", beside=None):
        profile = beside.page.context if beside else unused.pop(phone, None)
        page = (profile or chromium.new_context(**(PHONE if phone else LAPTOP))).new_page()
        page.emulate_media(color_scheme=scheme)
        page.on("pageerror", lambda error: errors.append(str(error)))
        tabs.append(Tab(page, server.address))
        return tabs[-1].open(path) if path else tabs[-1]

    yield open_tab
    for page in (tab.page for tab in tabs if not tab.page.is_closed()):
        errors += page.get_by_test_id("stException").all_inner_texts()
        page.close()
    for profile in {tab.page.context for tab in tabs}:
        if profile in profiles.values():
            _clear_storage(profile, server.address)
        else:
            profile.close()
    assert not errors


def _clear_storage(profile, origin):
    with profile.new_page() as page:
        wipe = {"origin": origin, "storageTypes": "local_storage"}
        profile.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
