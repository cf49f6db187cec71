"""The machinery that every page shares: histories, entries, typed values and slow work."""

import datetime
import json
import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.history import History, Moment
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.page.values import as_json, checked
from fleetfinder.page.view import Notice, hull_shape
from fleetfinder.stored.games import Game
from gameboard import Cell, Grid, InputError
from heatmap.game import Outcome, Rules, Side
from tests.fleetfinder.page.player import JobsAtOnce, Player

SMALL = Game(Side(Rules(Grid(5, 5), (3, 2, 2))))
BACKUP = Path(__file__).parents[1] / "stored" / "samples" / "v2" / "browser.backup"


@pytest.fixture
def player():
    return Player(BATTLESHIP, SMALL).tap("A1")


@dataclass(frozen=True)
class Everything:
    cells: tuple[Cell, ...]
    outcome: Outcome | None = None
    day: datetime.date | None = None
    side: Literal["top", "left"] = "top"
    share: float = 0.5


def test_typed_values_come_back_as_they_went():
    value = Everything((Cell(0, 1), Cell(2, 2)), Outcome.SUNK, datetime.date(2026, 3, 2), "left", 0.25)
    assert checked(Everything, json.loads(json.dumps(as_json(value))), Grid(3, 3)) == value


@pytest.mark.parametrize(
    "wrong", [{"cells": [[0]]}, {"cells": [[0, 3]]}, {"outcome": "boom"}, {"day": "soon"}, {"share": True}]
)
def test_a_value_of_another_type_is_refused(wrong):
    with pytest.raises(InputError):
        checked(Everything, {"cells": [], **wrong}, Grid(3, 3))


def test_a_long_history_of_a_large_board_is_stored_small_and_around_the_present():
    chance = random.Random(1)
    marks, moments = chance.choices("#.?", k=64 * 64), []
    for number in range(500):
        marks[chance.randrange(len(marks))] = "!"
        moments.append(Moment.of("".join(marks), number))
    stored = History(tuple(moments), 300).to_json()
    opened = History.from_json(stored["moments"], stored["at"])
    assert opened.moments[opened.at - 100 : opened.at + 100] == tuple(moments[200:400])
    assert len(json.dumps(stored)) < 33_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"moments": ["AAAA"]}, "damaged"), ({"at": 9}, "from 0 to 1"), ({"version": 3}, "version 3")],
)
def test_a_damaged_entry_is_named_and_never_written_over(player, damage, cause):
    visitor = Player(BATTLESHIP, saved={**player.saved, "state": player.saved["state"] | damage})
    assert cause in visitor.notice["text"]
    assert visitor.saved["id"] != player.saved["id"]


def test_settings_stay_with_their_entry_and_an_unknown_one_is_passed_over(player):
    first = player.state.id
    player.state.settings.method = "Exact"
    player.state.start(SMALL)
    assert player.state.settings.method == "Exact"
    player.state.settings.method = "Monte Carlo"
    player.state.resume(first)
    assert player.send("poll").state.settings.method == "Exact"
    player.saved["state"]["settings"] |= {"colour": "red", "expert": "perhaps"}
    assert Player(BATTLESHIP, saved=player.saved).state.settings == player.state.settings


def test_version_2_of_the_browsers_store_opens_whole():
    game, puzzle = json.loads(BACKUP.read_text(encoding="utf-8"))["entries"]
    player = Player(BATTLESHIP, saved=game)
    assert (player.document.rules.grid, player.state.settings.method) == (Grid(5, 5), "Exact")
    assert [shot.cell.call for shot in player.press("Redo").document.mine.shots] == ["A1", "B2", "C3"]
    assert not player.press("Undo", "Undo", "Undo").document.mine.shots
    solver = Player(SPECS["nurikabe"], saved=puzzle)
    assert solver.square("R6C1")["mark"] == "wall"
    assert "mark" not in solver.press("Undo").square("R6C1")


class HeldJobs(JobsAtOnce):
    is_held = True

    def when_ready(self, *job, **options):
        return None if self.is_held else super().when_ready(*job, **options)


@pytest.mark.parametrize("lasting", [False, True])
def test_an_edit_cancels_slow_work_unless_it_is_lasting(lasting):
    jobs, results = HeldJobs(), []
    player = Player(BATTLESHIP, SMALL, jobs=jobs)
    player.state.work("Working…", partial(bool, 1), results.append, lasting)
    assert player.send("poll").working == "Working…"
    player.tap("A1")
    jobs.is_held = False
    player.send("poll")
    assert results == [True] * lasting


def refuse():
    raise InputError("No such puzzle.")


def test_slow_work_that_fails_says_why_once(player):
    with player.state.guarded():
        player.state.work("Working…", refuse, print)
    assert player.send("poll").notice["text"] == "No such puzzle."
    assert not player.send("dismiss").notice


@pytest.mark.parametrize(("is_sheet", "drawer"), [(True, ""), (False, "More")])
def test_a_message_closes_only_a_drawer_that_would_cover_it(player, is_sheet, drawer):
    state = player.press("More").state
    state.drawer_is_sheet = is_sheet
    with state.guarded():
        state.notice = Notice("Look")
    assert state.drawer == drawer


def test_a_bent_ship_is_drawn_square_by_square():
    grid, cells = Grid(2, 3), [Cell(0, 2), Cell(1, 2), Cell(1, 1), Cell(1, 0)]
    shapes = [hull_shape(grid, grid.squares(cells), grid.bit(cell)) for cell in cells]
    assert shapes == ["top", "joins-n-w-", "across", "left"]
