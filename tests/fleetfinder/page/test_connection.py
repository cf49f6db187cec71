import random
import secrets
from dataclasses import replace

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.games import Game
from fleetfinder.stored.links import pack
from gameboard import Grid
from heatmap.game import Rules, Side
from heatmap.play import habits
from tests.fleetfinder.page.player import Player

SMALL = Game(Side(Rules(Grid(5, 5), (3, 2, 2))))
SLOW = ("new", "today", "enter")
"""These lead to large boards."""


@pytest.fixture
def player():
    return Player(BATTLESHIP, SMALL).tap("A1")


def test_an_event_that_is_sent_twice_is_applied_once(player):
    player.tap("B2")
    message = {"epoch": player.connection.epoch, "events": [{"seq": 3, "do": "undo"}]}
    player.connection.receive(message)
    player.connection.receive(message)
    assert len(player.document.mine.shots) == 1


def test_a_new_server_takes_up_the_history_that_the_browser_kept(player):
    player.tap("B2").press("Undo")
    reborn = Player(BATTLESHIP, saved=player.saved)
    assert reborn.document == player.document
    assert len(reborn.press("Redo").document.mine.shots) == 2


def test_a_link_starts_its_own_entry_and_the_kept_game_stays(player):
    theirs = Player(BATTLESHIP, SMALL).tap("B2").document
    visitor = Player(BATTLESHIP, theirs, saved=player.saved)
    assert visitor.document == theirs
    assert visitor.saved["id"] != player.saved["id"]
    assert [saved.document for saved in visitor.state.saved()] == [player.document]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("1.abc", "damaged"),
        (pack({"kind": "game", "shots": [["K1", "hit"]]}), "K1 is off the board"),
        (pack({"kind": "game", "colour": 1}), "unknown key 'colour'"),
        (pack({"kind": "game", "shots": [["A1", "hit"], ["a1", "miss"]]}), "A1 is shot more than once"),
    ],
)
def test_a_bad_link_is_named_and_loses_nothing(player, link, cause):
    visitor = Player(BATTLESHIP, saved=player.saved, link=link)
    assert cause in visitor.notice["text"]
    assert visitor.document == player.document


@pytest.mark.parametrize(
    ("do", "cell", "args", "cause"),
    [
        ("tap", (5, 0), {"mark": "hit"}, "no square [5, 0]"),
        ("tap", (0, 3), {"mark": "boom"}, "'boom' makes no sense"),
        ("tap", (0, 3), {"mark": ["hit"]}, "makes no sense"),
        ("tap", (0, 3), {"mark": "hit", "force": 1}, "makes no sense"),
        ("tap", (0, 3), {}, "'mark' is missing"),
        ("sink", None, {"ship": 7}, "from 0 to 2"),
        ("sink", None, {"ship": True}, "True makes no sense"),
        ("explode", None, {}, "'explode' is not an action"),
    ],
)
def test_a_bad_edit_is_named_and_changes_nothing(player, do, cell, args, cause):
    before = player.document
    assert cause in player.send(do, cell, **args).notice["text"]
    assert player.document == before


def test_marks_survive_an_engine_that_fails(caplog):
    def broken(_desk):
        raise ZeroDivisionError

    player = Player(replace(BATTLESHIP, view=broken), SMALL).tap("A1", "B2")
    assert player.square("B2")["mark"] == "miss"
    assert player.notice["title"] == "Something went wrong"
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("name", ["game", "bimaru", "nurikabe"])
def test_no_run_of_events_fails_or_leaves_an_entry_that_will_not_open(name, caplog, monkeypatch):
    chance, spec = random.Random(name), SPECS.get(name, BATTLESHIP)
    hide = habits.hide_fleets
    monkeypatch.setattr(habits, "hide_fleets", lambda rules, count, _, *more: hide(rules, count, 1, *more))
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
    player = Player(spec, SMALL if name == "game" else None)
    seen = []  # An action may arrive long after the view that offered it.
    for _ in range(200):
        offered = [
            button.get("action") for button in player.buttons if button not in player.view.get("starters", ())
        ]
        offered = [action for action in offered if action and action["do"] not in SLOW]
        seen += [*offered, *filter(None, player.view.get("keys", {}).values())]
        if chance.random() < 0.3:
            player.tap(chance.choice(player.view["names"]))
        else:
            player.act(chance.choice(offered if chance.random() < 0.6 else seen))
        assert not caplog.text
        assert spec.opened(player.saved["link"]) == player.document
    assert Player(spec, saved=player.saved).saved == player.saved
