"""The browser tests' fixtures, with the site in the app's place. `make site-test` builds it first."""

import os

import pytest

from benchmarks.driver import SITE, SiteServer
from tests.safari.conftest import webkit

__all__ = ["webkit"]


@pytest.fixture
def server():
    if not SITE.exists():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("These tests need `make site`.")
    running = SiteServer()
    yield running
    running.stop()
