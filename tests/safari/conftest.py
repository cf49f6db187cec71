"""The app in WebKit, and in Chromium with all that is newer than Safari 16.4 taken away."""

import os
import shutil

import pytest

from benchmarks.driver import Server
from tests.safari.webkit import PROGRAMS, running_webkit


@pytest.fixture(scope="session")
def address():
    """Where the page is served."""
    server = Server()
    yield server.address
    server.stop()


@pytest.fixture
def webkit(tmp_path):
    """A laptop's window, with nothing stored. Its downloads land in `tmp_path`."""
    if not all(map(shutil.which, PROGRAMS)):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("These tests need Debian's webkit2gtk-driver and xvfb.")
    with running_webkit(tmp_path, 1366, 720) as tab:
        yield tab
