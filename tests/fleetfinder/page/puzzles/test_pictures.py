"""The page's part in reading a picture. A stand-in for the reader gives the drafts."""

import base64

import pytest

from fleetfinder.page.puzzles.entering import picture
from fleetfinder.page.puzzles.spec import SPECS
from gameboard import Cell, Grid, InputError
from solitaire.formats.picture import HOW_TO_INSTALL, Crop, Doubt, Draft, offers
from solitaire.nurikabe.lessons import position
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS

PHOTO = base64.b64encode(b"\xff\xd8\xff and the rest of a photo").decode()
PRINTED, _ = position("_2____ ____1_ _5____ __4__4 ______ ______")
MISREAD, _ = position("_2____ ____1_ _6____ __4__4 ______ ______")
DRAFT = Draft(MISREAD, (Doubt(Cell(2, 1), "It may be a 5.", (5,)),), ("A corner is cut off.",), b"straight")


@pytest.fixture
def asked(monkeypatch):
    """The sizes that the reader was asked for."""
    sizes = []

    def read(_data, _kind, size, crop):
        sizes.append(size)
        return DRAFT

    monkeypatch.setattr(picture, "can_read", lambda: True)
    monkeypatch.setattr(picture, "read_picture", read)
    monkeypatch.setattr(picture, "offers", lambda draft: offers(draft, 600))
    return sizes


def drafting():
    return Player(SPECS["nurikabe"]).press("Enter my puzzle").send("picture", picture=PHOTO)


def test_a_second_reading_is_offered_and_never_taken_unasked(asked):
    player = drafting()
    assert (player.document.puzzle, player.styled("doubtful")) == (MISREAD, {"R3C2"})
    assert player.notice["text"].startswith("A corner is cut off.")
    assert player.view["photo"]
    assert not player.press("R3C2 is 5?").styled("doubtful")
    assert player.press("Looks right").notice["title"] == "Exactly one solution"
    assert (player.document.puzzle, player.state.memory.picture) == (PRINTED, None)


def test_a_doubt_outlasts_a_reload_until_it_is_typed_over(asked):
    player = Player(SPECS["nurikabe"], saved=drafting().saved)
    assert player.tap("R3C2").notice["text"] == "It may be a 5."
    assert not player.press("5").styled("doubtful")
    assert player.document.puzzle == PRINTED


def test_a_ship_draft_gets_no_piece_that_was_not_meant(asked, monkeypatch):
    doubts = tuple(Doubt(Cell(row, 0), "It is faint.", ()) for row in range(3))
    monkeypatch.setattr(picture, "read_picture", lambda *_, **__: Draft(SHIPS, doubts, (), b"straight"))
    player = Player(SPECS["bimaru"]).press("Enter my puzzle", "Next", "Single").send("picture", picture=PHOTO)
    assert player.tap("R1C1", "R2C1", "R4C4", "R3C1", "R3C1").document.puzzle == SHIPS
    assert player.press("Water").tap("R2C1").notice["title"] == "R2C1 is doubtful"
    assert player.document.puzzle == SHIPS
    assert player.tap("R2C1").document.puzzle.givens[1] == "~???"
    player.send("piece", piece="<").tap("R1C1", "R1C1")
    assert (player.document.puzzle.givens[0], player.styled("doubtful"), player.notice) == (
        "<???",
        {"R3C1"},
        {},
    )


def test_a_second_reading_says_that_it_replaces_corrections(asked):
    assert "corrections" not in drafting().choose("7x7").notice["text"]
    player = drafting().tap("R3C2").press("5").choose("7x7")
    assert "corrections" in player.notice["text"]
    assert player.press("Undo").document.puzzle == PRINTED


def test_another_size_reads_the_picture_again(asked):
    player = drafting()
    entry = player.saved["id"]
    assert player.choose("7x7").saved["id"] == entry
    assert asked == [None, Grid(7, 7)]


def test_a_crop_and_a_size_are_checked_and_read_again(asked):
    player = drafting().press("Crop or size")
    assert (player.field("crop")["value"], player.field("crop")["photo"][-8:]) == ("0 0 100 100", PHOTO[-8:])
    assert player.fill(crop="60 0 40 100").refusal["field"] == "crop"
    assert player.fill(rows="6").refusal["field"] == "columns"
    assert player.fill(crop="10 20 90 100", rows="6", columns="7").drawer is None
    assert (asked, player.state.memory.picture.crop) == ([None, Grid(6, 7)], Crop(0.1, 0.2, 0.9, 1))
    assert player.press("Crop or size").field("crop")["value"] == "10 20 90 100"


def test_a_photo_is_taken_straight_from_new_puzzle(asked):
    player = Player(SPECS["nurikabe"]).press("New puzzle").upload("From a photo", base64.b64decode(PHOTO))
    assert (player.document.puzzle, player.drawer) == (MISREAD, None)


def test_a_picture_never_replaces_what_was_typed(asked):
    player = Player(SPECS["nurikabe"]).press("Enter my puzzle").tap("R1C1").press("3")
    typed = player.document
    assert player.send("picture", picture=PHOTO).press("Correct it", "Cancel").document == typed


def test_a_picture_with_no_grid_can_be_cropped(asked, monkeypatch):
    def refuse(*_arguments, **_options):
        raise InputError("No grid was found.")

    monkeypatch.setattr(picture, "read_picture", refuse)
    player = drafting()
    assert (player.notice["text"], player.choices) == (
        "No grid was found.",
        ["Another picture", "Crop or size"],
    )
    assert "damaged" in player.send("picture", picture="?").notice["text"]


def test_without_the_reader_the_button_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(picture, "can_read", lambda: False)
    player = Player(SPECS["bimaru"]).press("Enter my puzzle", "From a photo")
    assert player.notice["text"] == HOW_TO_INSTALL
    assert player.send("picture", picture=PHOTO).notice["text"] == HOW_TO_INSTALL
