"""One Pyodide for all these tests, since it is slow to start."""

import os

import pytest

from benchmarks.wasm.python import BrowserPython, NotBuiltError
from tests.browser.conftest import chromium, playwright
from tests.wasm import questions

__all__ = ["chromium", "playwright"]


@pytest.fixture(scope="session")
def browser(chromium):
    try:
        python = BrowserPython(chromium)
    except NotBuiltError as error:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(error))
    python.call(questions.forbid_copies)
    return python
