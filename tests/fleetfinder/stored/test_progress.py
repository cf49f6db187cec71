import datetime
from dataclasses import replace
from pathlib import Path

import pytest

from fleetfinder.stored import read_document
from fleetfinder.stored.progress import Progress
from gameboard import Board, InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.puzzle import Nurikabe

SAMPLES = Path(__file__).parent / "samples" / "v2"
TRYING = Progress(
    Nurikabe(((2, 0, 0), (0, 0, 1))), Board.from_rows(["??#", "???"]), trial=Board.from_rows(["?.?", "#??"])
)
KEPT = {
    "nurikabe-in-a-trial": TRYING,
    "ships-of-a-day": Progress(
        Bimaru((2,), (2, 0), (1, None)),
        Board.from_rows(["#?", "?."]),
        "Sat 14 Mar 2026, grade 4",
        daily=datetime.date(2026, 3, 14),
        hints=3,
        answer_shown=True,
    ),
}


@pytest.mark.parametrize("suffix", ["json", "link"])
@pytest.mark.parametrize("name", KEPT)
def test_version_2_opens_whole(name, suffix):
    assert read_document((SAMPLES / f"{name}.{suffix}").read_text(encoding="utf-8")) == KEPT[name]
    assert Progress.from_json(KEPT[name].to_json()) == KEPT[name]


def test_a_trial_that_has_no_marks_yet_is_still_a_trial():
    begun = replace(TRYING, trial=Board(TRYING.puzzle.grid))
    assert Progress.from_json(begun.to_json()) == begun


def test_a_trial_leaves_the_firm_marks_alone():
    assert TRYING.tried.to_rows() == ["..#", "#?."]
    changed = TRYING.showing(Board.from_rows([".#.", "??."]))
    assert (changed.marks, changed.tried.to_rows()) == (TRYING.marks, [".##", "??."])


@pytest.mark.parametrize(
    ("key", "value"), [("trial", ["?"]), ("daily", "soon"), ("daily", 3), ("hints", -1), ("answer_shown", 1)]
)
def test_a_bad_part_is_named(key, value):
    with pytest.raises(InputError, match=key):
        Progress.from_json(TRYING.to_json() | {key: value})
