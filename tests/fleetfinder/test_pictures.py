"""The commands and the library take a picture, and show what they read."""

from dataclasses import replace

import numpy as np
import pytest

import fleetfinder
from benchmarks.puzzles.photos import file_of, pencilled, photo_of, printed
from gameboard import Board, Cell, limits
from solitaire.formats import picture, read_text
from tests.fleetfinder.cli.running import ISLANDS, ISLANDS_SOLVED, answers, refusal, run, start

PUZZLE = read_text(ISLANDS).puzzle


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    """It is larger than a text may be, and has no ending to its name."""
    file = tmp_path_factory.mktemp("pictures") / "monday"
    file.write_bytes(photo_of(PUZZLE) + bytes(limits.INPUT_BYTES))
    return file


def test_a_picture_is_a_source(photo):
    [answer] = answers("solve", photo)
    assert (answer["solution"], answer["picture"]["puzzle"]) == (ISLANDS_SOLVED, PUZZLE.to_json())
    assert run("explain", "--kind=nurikabe", photo).stdout.startswith("Read from the picture.")
    assert "Only puzzles" in refusal("heatmap", photo)
    with start("convert", "--to=puzzlink", "-") as process:
        assert process.communicate(photo.read_bytes())[0].decode().strip().endswith(ISLANDS)


def test_the_library_takes_its_path_or_its_bytes(photo):
    assert fleetfinder.solve(photo)["solution"] == ISLANDS_SOLVED
    assert fleetfinder.convert(photo.read_bytes(), "puzzlink", kind="nurikabe").endswith(ISLANDS)


def test_an_explanation_goes_on_from_the_pencil():
    marks = Board.from_rows(ISLANDS_SOLVED[:3] + ["?????"] * 2).clearing(PUZZLE.start.empty)
    with pytest.warns(fleetfinder.InputWarning, match="taken as your own marks"):
        answer = fleetfinder.explain(file_of(pencilled(PUZZLE, marks, empty="dot")))
    assert (answer["finished"], answer["picture"]["marks"]) == (True, marks.to_rows())
    assert len(answer["steps"]) < len(fleetfinder.explain(ISLANDS)["steps"])


def test_one_of_several_puzzles_is_picked_by_its_number(tmp_path):
    other, file = replace(PUZZLE, clues=PUZZLE.clues[::-1]), tmp_path / "page.png"
    file.write_bytes(file_of(np.vstack([printed(other, 1), printed(PUZZLE, 1)])))
    [first], [second] = answers("solve", file), answers("solve", "--pick=2", file)
    assert (first["picture"]["puzzle"], first["picture"]["puzzles"]) == (other.to_json(), 2)
    assert first["warnings"][0].startswith("The picture shows 2 puzzles: 1, top; 2, bottom. Number 1 was")
    assert (second["solution"], second.get("warnings")) == (ISLANDS_SOLVED, None)
    assert fleetfinder.convert(file, "puzzlink", pick=2).endswith(ISLANDS)
    assert "only from a picture" in refusal("solve", "--pick=2", ISLANDS)


def test_what_is_doubtful_is_shown_and_a_better_reading_is_only_offered(photo, monkeypatch):
    misread = replace(PUZZLE, clues=[[7 if clue == 1 else clue for clue in row] for row in PUZZLE.clues])
    draft = picture.Draft(misread, (picture.Doubt(Cell(1, 1), "R2C2 is unclear.", (1,)),))
    monkeypatch.setattr(picture, "read_picture", lambda *_: draft)
    [answer] = answers("solve", photo)
    assert (answer["status"], answer["picture"]["doubtful"]) == ("none", ["R2C2"])
    assert answer["warnings"][0] == "R2C2 is unclear."
    assert answer["warnings"][1].startswith("R2C2 is 1? With that change")
    assert "[7]" in run("solve", photo).stdout.partition("\n\n")[0]


def test_a_picture_past_its_limit_is_refused(tmp_path):
    file = tmp_path / "large.png"
    file.write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(limits.PICTURE_BYTES))
    assert "30,000,000 bytes" in refusal("solve", file)
