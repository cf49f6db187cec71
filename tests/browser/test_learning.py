import json
import re
from xml.etree import ElementTree

import pypdf

from solitaire.kinds import KINDS
from tests.browser.drilling import drill, touch
from tests.browser.screens import Finger, in_view_at_every_size


def test_a_drill_by_touch_is_remembered_and_exported(new_tab):
    kind, tab = KINDS["nurikabe"], new_tab("/nurikabe", phone=True)
    family = kind.families[1]
    assert (
        drill(touch(tab, "More", "Drills"), kind, family, missing=(0, 3)).text("notice").startswith("3 right")
    )
    tab.page.reload()
    touch(tab.settled(), "Back to my board", "More", "Drills")
    assert tab.button("Your weakest").inner_text().endswith(family.name)
    touch(tab, "Close the drawer").open_list()
    with tab.page.expect_download() as download:
        touch(tab, "Export all")
    outcomes = [
        attempt[3] for attempt in json.loads(download.value.path().read_text())["practice"]["nurikabe"]
    ]
    assert outcomes == ["missed", "right", "right", "missed", "right"]


def test_a_puzzle_is_set_by_touch_printed_drawn_and_solved_against_the_clock(new_tab):
    tab = touch(new_tab("/solitaire", phone=True), "New puzzle", "Set a puzzle")
    tab.panel.get_by_label("Size").select_option("6x6, 6 ships")
    Finger(tab.settled()).swipe("R1C1", "R1C3")
    tab.square("R3C5").tap()
    touch(in_view_at_every_size(tab.settled()), "Next")
    tab.square("R1C1").tap()
    assert in_view_at_every_size(tab.settled()).text("headline") == "One solution"
    touch(tab, "Done", "More", "Print this")
    with tab.page.expect_download() as download:
        touch(tab, "Make the PDF")
    assert len(pypdf.PdfReader(download.value.path()).pages) == 2
    with tab.page.expect_download() as download:
        touch(tab, "More", "Export", "Save what")
    assert ElementTree.parse(download.value.path()).getroot().get("aria-label") == "A board of 6x6"
    tab.tap("R1C2", "R1C2", "R1C3", "R1C3", "R3C5", "R3C5")
    assert re.fullmatch(r"\d+:\d\d", tab.text("detail"))
