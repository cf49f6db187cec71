import datetime
from dataclasses import replace

import pytest

from fleetfinder.page.puzzles.spec import SPECS
from solitaire.bimaru.puzzle import Bimaru
from tests.fleetfinder.page.player import Player


def test_a_ship_puzzle_is_entered_and_checked_and_editing_keeps_progress():
    player = Player(SPECS["bimaru"]).press("Enter my puzzle")
    assert player.document.puzzle.fleet == (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
    player.choose("6x6, 6 ships").press(*"30", "9", "⌫", *"41")
    assert player.view["detail"] == "top: 8 of 10\nside: 0 of 10"
    player.press(*"2?223030")
    assert player.document.stage == "clues"
    player.press("Single").tap("R1C5").press("Done")
    expected = Bimaru(
        (3, 2, 2, 1, 1, 1), (2, 2, 3, 0, 3, 0), (3, 0, 4, 1, 2, None), ("????o?", *["??????"] * 5)
    )
    assert player.document.puzzle == expected
    assert "solution" in player.notice["title"]
    player.put("water", "R4C1").send("edit-clues").press("Done")
    assert player.square("R4C1")["mark"] == "water"


def test_totals_that_do_not_add_up_are_caught_and_two_digits_can_be_typed():
    player = Player(SPECS["bimaru"]).press("Enter my puzzle", "10+", *"10", *"111111111")
    assert player.document.puzzle.columns == (10, *[1] * 9)
    assert player.notice["text"] == "The fleet has 20 squares, but the top totals add up to 19."
    assert player.press("Cancel").document.title == "An example"


def test_a_nurikabe_is_typed_into_its_squares():
    player = Player(SPECS["nurikabe"]).press("Enter my puzzle").choose("5x5")
    player.tap("R1C1").press("1", "2").tap("R2C3").press("?").tap("R5C5").press("7").tap("R5C5").press("3")
    assert [clue for row in player.document.puzzle.clues for clue in row if clue] == [12, -1, 3]


def test_a_smaller_size_says_what_it_drops():
    player = Player(SPECS["nurikabe"]).press("Enter my puzzle").tap("R1C1").press("2").tap("R9C9").press("3")
    assert not player.choose("9x9").notice
    assert player.choose("5x5").notice["title"] == "1 clue fell off the smaller board"
    assert list(player.press("Undo").document.puzzle.sizes.values()) == [2, 3]


def test_a_size_and_fleet_of_ones_own_are_checked_in_their_fields():
    player = Player(SPECS["bimaru"]).press("Enter my puzzle").choose("Another size…")
    assert player.field("lengths")["value"] == "4, 3, 3, 2, 2, 2, 1, 1, 1, 1"
    assert player.fill(rows="99").refusal["field"] == "rows"
    assert player.fill(lengths="three").refusal["field"] == "lengths"
    player.fill(rows="5", columns="7", lengths="3, 2")
    assert (str(player.state.grid), player.document.puzzle.fleet, player.drawer) == ("5x7", (3, 2), None)
    assert player.view["menu"]["chosen"] == "5x7, your own"


DAY = datetime.date(2026, 3, 2)


def editing_the_daily(kind):
    daily = replace(SPECS[kind].opening(), title="Mon 2 Mar 2026, grade 1", daily=DAY)
    return Player(SPECS[kind], daily).press("More", "Edit clues")


def test_a_tap_in_edit_clues_changes_nothing_until_a_shape_is_chosen():
    player = editing_the_daily("bimaru").press("Single", "Done", "More", "Edit clues")
    before = player.document
    assert player.tap("R3C3").document == before


@pytest.mark.parametrize(
    ("kind", "change", "take_back"),
    [
        ("bimaru", lambda p: p.press("Single").tap("R3C3"), lambda p: p.press("Single").tap("R3C3")),
        ("bimaru", lambda p: p.choose("10x10, 10 ships"), lambda p: p.press("Undo")),
        ("nurikabe", lambda p: p.tap("R5C1").press("3"), lambda p: p.tap("R5C1").press("⌫")),
        ("nurikabe", lambda p: p.choose("9x9"), lambda p: p.choose("7x7")),
    ],
)
def test_the_daily_is_the_daily_whenever_it_has_its_own_clues(kind, change, take_back):
    player = editing_the_daily(kind)
    before = player.document
    assert "no longer “Mon 2 Mar 2026, grade 1”" in change(player).notice["text"]
    assert player.document.daily is None
    player = take_back(player.reloaded())
    assert (player.document, player.saved["summary"]["key"]) == (before, "2026-03-02")
