import os
import shutil

import pytest

from tests.browser.firefox import running_firefox
from tests.browser.screens import OUT_OF_VIEW

MARKS = """panel => [...panel.querySelectorAll('.cell:not([data-mark=""])')].map(cell => cell.dataset.mark)"""
HIT_COLOUR = """panel => getComputedStyle(panel.querySelector('.cell[data-mark="hit"]')).backgroundColor"""


def test_firefox_plays_saves_and_resumes(server, tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("This test needs Firefox on the PATH.")
    with running_firefox(program, tmp_path) as tab:
        tab.open(server.address)
        tab.click('[data-index="0"]')
        tab.click('[data-index="22"]', button=2)
        assert tab.ask(MARKS) == ["miss", "hit"]
        assert tab.ask(HIT_COLOUR) == "rgb(201, 52, 43)"
        assert tab.ask(OUT_OF_VIEW) == []
        tab.open(server.address)
        assert tab.ask(MARKS) == ["miss", "hit"]
        tab.click(".undo")
        assert tab.ask(MARKS) == ["miss"]
