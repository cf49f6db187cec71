from dataclasses import replace

import pytest

from fleetfinder.page.puzzles.coaching import verdict
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.lessons import position
from solitaire.nurikabe.puzzle import Nurikabe
from tests.fleetfinder.page.puzzles.playing import TWO_WAYS, playing

PRINTED = Bimaru(
    (3, 2, 2, 1, 1, 1),
    (2, 2, 2, 1, 3, 0),
    (2, 1, 1, 3, 2, 1),
    ("??????", "??????", "????~?", *["??????"] * 3),
)


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(verdict, "_COUNTING_SECONDS", 600)
    monkeypatch.setattr(verdict, "_SLIP_SECONDS", 600)


def numbers(player):
    return [square["text"] for square in player.view["squares"] if "text" in square]


def test_swapped_totals_are_offered_and_mended_with_the_marks_kept():
    player = playing(replace(PRINTED, rows=(2, 2, 2, 1, 0, 3))).tap("R1C1").send("verdict")
    assert player.press("Swap rows 5 and 6").notice["title"] == "Exactly one solution"
    assert (player.document.puzzle, player.square("R1C1")["mark"]) == (PRINTED, "water")


def test_a_missed_piece_is_shaded_and_gives_nothing_away():
    player = playing(replace(PRINTED, givens=())).tap("R6C1").send("verdict")
    assert player.notice["title"] == "Several solutions: a typo?"
    assert "R3C5" in player.styled("shaded")
    assert (numbers(player), player.square("R6C1")["mark"]) == ([], "water")
    assert "R3C5" in player.press("Edit clues").styled("shaded")


def test_the_map_comes_on_request_and_keeps_the_marks_in_sight():
    player = playing(TWO_WAYS).tap("R2C2").send("verdict").press("Show the map", "Show it")
    assert player.notice["title"] == "2 solutions"
    assert (numbers(player)[:3], player.square("R2C2")["mark"]) == (["50", "0", "50"], "water")
    assert player.send("answer").notice["title"] == "One of several solutions"
    assert player.styled("look") == {"R1C1", "R1C3", "R3C1", "R3C3"}


@pytest.mark.parametrize("labels", [["Hint"], ["Check"], ["Explain"], ["Solve", "Show the answer"]])
def test_every_button_leads_from_no_solution_to_the_typo(labels):
    player = playing(position("22_ ___")[0]).press(*labels)
    assert player.notice["title"] == "No solution: a typo?"
    assert "R1C1" in player.press("Why?").notice["text"]


def test_the_map_says_what_it_gives_away_and_waits():
    player = playing(TWO_WAYS).tap("R2C2").send("verdict").press("Show the map")
    assert player.notice["text"] == "It gives away 4 of your 8 open squares."
    assert (numbers(player), player.state.settings.hints) == ([], 0)
    assert "Show the map" in player.press("Not yet").choices
    assert "Show the map" in player.press("Show the map", "Show it", "Back to my board").choices


def test_a_number_too_large_to_be_tried_is_owned_up_to():
    player = playing(Nurikabe(((0,) * 8 + (1,), (0,) * 9))).send("verdict")
    assert player.notice["text"].endswith("Numbers above 5 were not tried, so it may be elsewhere.")


@pytest.mark.parametrize("rows", [(2, 2, 2, 1, 0, 3), (6, 4, 0, 0, 0, 0)], ids=["offers", "none"])
def test_a_search_says_whether_it_was_cut_short(monkeypatch, rows):
    player = playing(replace(PRINTED, rows=rows))
    assert "Only single slips were tried" in player.send("verdict").notice["text"]
    monkeypatch.setattr(verdict, "_SLIP_SECONDS", 0)
    monkeypatch.setattr(verdict, "_LONG_SLIP_SECONDS", 600)
    assert "The search was cut short" in player.send("verdict").notice["text"]
    assert "cut short" not in player.send("slips").press("Look longer").notice["text"]


def test_with_no_likely_slip_the_clash_is_named():
    player = playing(position("99_ _99")[0]).send("verdict")
    assert (player.notice["title"], player.styled("wrong")) == ("No solution", {"R1C1"})


def test_an_offer_does_not_outlive_its_clues():
    player = playing(replace(PRINTED, rows=(2, 2, 2, 1, 0, 3))).send("verdict")
    mended = player.send("mend", number=0).document
    assert "changed" in player.send("mend", number=0).notice["text"]
    assert player.document == mended
