import datetime
import json
from dataclasses import replace
from pathlib import Path

import pytest

from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored import read_document
from fleetfinder.stored.progress import Progress
from gameboard import Board, Grid, InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.puzzle import Nurikabe
from tests.fleetfinder.page.player import Player

SAMPLES = Path(__file__).parent / "samples"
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
KEPT_3 = {
    "fleet-being-drawn": Progress(
        Bimaru.blank(Grid(2, 3), (2, 1)), Board.from_rows(["##?", "???"]), stage="fleet"
    ),
    "ships-being-set": Progress(
        Bimaru((2,), (2, 0), (1, None), ("<?", "?~")), Board.from_rows(["##", "??"]), stage="setting"
    ),
    "daily-in-a-trial": replace(KEPT["ships-of-a-day"], trial=Board.from_rows(["?#", "??"])),
}


@pytest.mark.parametrize("suffix", ["json", "link"])
@pytest.mark.parametrize("name", KEPT | KEPT_3)
def test_versions_2_and_3_open_whole(name, suffix):
    sample, kept = SAMPLES / ("v2" if name in KEPT else "v3") / f"{name}.{suffix}", (KEPT | KEPT_3)[name]
    assert read_document(sample.read_text(encoding="utf-8")) == kept
    assert Progress.from_json(kept.to_json()) == kept


def test_a_backup_with_practice_opens_with_its_record_and_its_time():
    backup = json.loads((SAMPLES / "v3" / "practice.backup").read_text(encoding="utf-8"))
    solved, drafted = backup["entries"]
    player = Player(SPECS["bimaru"], saved=solved).open("Drills")
    assert player.view["detail"] == "1:05"
    player._post(do="shelve", changed=[], removed=[], practice=backup["practice"]["bimaru"])
    notes = {row["label"]: row["note"] for row in player.sections[1]["buttons"] if "note" in row}
    assert notes == {"Counting a line": "1 hint", "Water round ships": "1 of 2 right"}
    assert Player(SPECS["bimaru"], saved=drafted).document == KEPT_3["ships-being-set"]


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
