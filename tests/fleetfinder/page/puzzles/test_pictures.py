"""The page's part in reading a picture. A stand-in for the reader gives the drafts."""

import base64
from dataclasses import replace

import pytest

from fleetfinder.page.puzzles.entering import picture
from fleetfinder.page.puzzles.spec import SPECS
from gameboard import Board, Cell, Grid, InputError
from solitaire.formats.picture import HOW_TO_INSTALL, Crop, Doubt, Draft, offers
from solitaire.nurikabe.lessons import position
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS

PHOTO = base64.b64encode(b"\xff\xd8\xff and the rest of a photo").decode()
PRINTED, _ = position("_2____ ____1_ _5____ __4__4 ______ ______")
MISREAD, _ = position("_2____ ____1_ _6____ __4__4 ______ ______")
DRAFT = Draft(MISREAD, (Doubt(Cell(2, 1), "It may be a 5.", (5,)),), ("A corner is cut off.",), b"straight")
BARE = replace(SHIPS, givens=())
SIGNS = ("<>~~", *BARE.givens[1:])
TOP_ROW = Board.from_rows(["##..", *BARE.givens[1:]])


@pytest.fixture
def asked(monkeypatch):
    """The sizes that the reader was asked for."""
    sizes = []

    def read(_data, _kind, _number, size, crop):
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
        ["Another photo", "Crop or size"],
    )
    assert "damaged" in player.send("picture", picture="?").notice["text"]


def ship_draft(monkeypatch, **read):
    """Two ship squares and two of water stand in the top row, and the reader gives one draft."""
    draft = Draft(**{"puzzle": BARE, "straightened": b"straight", "signs": SIGNS, **read})
    monkeypatch.setattr(picture, "read_picture", lambda *_, **__: draft)
    monkeypatch.setattr(picture, "offers", lambda _: [])
    return Player(SPECS["bimaru"]).press("Enter my puzzle").send("picture", picture=PHOTO)


def test_a_mark_that_was_printed_becomes_a_clue_in_its_own_shape_after_a_reload_too(asked, monkeypatch):
    player = ship_draft(monkeypatch, marks=TOP_ROW).press("Which are printed?").reloaded()
    assert player.tap("R1C1", "R1C3", "R1C4", "R1C4", "R3C3").view["detail"] == "2 printed\n2 yours"
    assert player.styled("printed") == {"R1C1", "R1C3"}
    done = player.press("Done").document
    assert (done.puzzle.givens[0], done.marks.to_rows()[0], done.stage) == ("<?~?", "?#?.", "play")


def test_where_print_and_marks_look_alike_all_start_as_the_players(asked, monkeypatch):
    alike = replace(BARE, givens=SIGNS)
    player = ship_draft(monkeypatch, puzzle=alike, may_hold_marks=True).press("Tap the printed ones")
    assert (player.document.puzzle, player.document.marks) == (BARE, TOP_ROW)
    assert player.press("All printed").document.puzzle == alike


def test_a_mark_can_be_settled_erased_or_covered_by_a_clue(asked, monkeypatch):
    player = ship_draft(monkeypatch, marks=TOP_ROW, doubts=(Doubt(Cell(0, 3), "It is faint."),))
    assert not player.tap("R1C4").press("Ship").styled("doubtful")
    player.press("Erase").tap("R1C3").send("piece", piece="<").tap("R1C1")
    assert (player.document.puzzle.givens[0], player.document.marks.to_rows()[0]) == ("<???", "?#?#")


def test_marks_show_in_a_draft_but_not_when_the_clues_are_edited_later(asked, monkeypatch):
    player = ship_draft(monkeypatch, marks=TOP_ROW)
    assert player.square("R1C1")["mark"] == "ship"
    assert not player.press("Looks right").send("edit-clues").square("R1C1").get("mark")


def test_the_player_says_which_of_several_puzzles_is_theirs(asked, monkeypatch):
    def read(_data, _kind, number, **_options):
        return Draft(PRINTED if number == 2 else MISREAD, places=("left", "right"), number=number or 1)

    monkeypatch.setattr(picture, "read_picture", read)
    player = drafting()
    assert (player.notice["title"], player.choices) == ("2 puzzles in this picture", ["Left", "Right"])
    assert (player.press("Right").document.puzzle, player.notice["title"]) == (PRINTED, "Read as 6x6")
    assert player.press("Another puzzle", "Left").document.puzzle == MISREAD


def test_another_photo_takes_the_place_of_the_draft(asked, monkeypatch):
    player = drafting()
    entry = player.saved["id"]
    monkeypatch.setattr(picture, "read_picture", lambda *_, **__: Draft(PRINTED))
    player.upload("Another photo", b"\xff\xd8\xff and a better one")
    assert (player.document.puzzle, player.saved["id"], player.styled("doubtful")) == (PRINTED, entry, set())
    assert player.press("Undo").document.puzzle == MISREAD


def test_without_the_reader_the_button_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(picture, "can_read", lambda: False)
    player = Player(SPECS["bimaru"]).press("Enter my puzzle", "From a photo")
    assert player.notice["text"] == HOW_TO_INSTALL
    assert player.send("picture", picture=PHOTO).notice["text"] == HOW_TO_INSTALL
