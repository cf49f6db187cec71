import datetime

import pytest

from fleetfinder.batch import Request
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.page.puzzles.starting import fresh
from gameboard import InputError
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS, playing

MONDAY = datetime.date(2026, 3, 2)


@pytest.fixture(autouse=True)
def on_a_monday(monkeypatch):
    monkeypatch.setattr(fresh, "today", lambda: MONDAY)


def test_todays_puzzle_resumes_its_marks_and_replaces_nothing():
    player = playing(SHIPS).tap("R2C1").press("Today's puzzle")
    assert player.document.title == "Mon 2 Mar 2026, grade 1"
    marked = player.press("Explain").document
    assert player.press("Today's puzzle").document == marked
    assert player.press("New puzzle", "Easy").document.title == "Easy, grade 1"
    assert player.press("Today's puzzle").document == marked
    titles = [
        entry["summary"]["title"] for entry in player.entries.values() if not entry["summary"].get("blank")
    ]
    assert sorted(titles) == ["", "Easy, grade 1", "Mon 2 Mar 2026, grade 1"]


def test_a_future_day_is_refused():
    player = playing(SHIPS).send("day", day="2026-03-03")
    assert player.notice["text"] == "The puzzle of Tue 3 Mar 2026 is not out yet."
    assert player.document.puzzle == SHIPS


def test_a_level_with_another_grade_does_not_keep_its_name():
    player = playing(SHIPS)
    fresh.generate(player.state, Request("bimaru", "easy", grade=2, seed=1))
    assert player.send("poll").document.title == "6x6, grade 2"


def test_pasted_text_opens_only_on_its_own_tab():
    player = Player(SPECS["nurikabe"])
    fresh.open_text(player.state, '{"kind": "nurikabe", "clues": [[2, 0, 0]]}')
    assert player.document.puzzle.clues == ((2, 0, 0),)
    with pytest.raises(InputError, match="Battleship solitaire"):
        fresh.open_text(player.state, '{"kind": "bimaru", "fleet": [1], "rows": [1], "columns": [1]}')


def test_a_link_that_was_cut_short_is_called_that():
    player = Player(SPECS["nurikabe"])
    fresh.open_text(player.state, "https://puzz.link/p?nurikabe/5/5/i4h1i")
    assert "cut short" in player.send("poll").notice["text"]
    assert player.notice["title"] != "No solution"
