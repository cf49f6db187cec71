import random
from dataclasses import replace

import pytest

from fleetfinder.stored.links import pack
from fleetfinder.web.battleship.mode import BATTLESHIP
from fleetfinder.web.puzzles.mode import MODES
from gameboard import Grid
from heatmap.game import Game, Rules
from tests.fleetfinder.web.player import Player

SMALL = Game(Rules(Grid(5, 5), (3, 2, 2)))


@pytest.fixture
def player():
    return Player(BATTLESHIP, SMALL).tap("A1")


def test_an_event_that_is_sent_twice_is_applied_once(player):
    message = {"epoch": player.inbox.epoch, "events": [{"seq": 2, "do": "press", "value": "miss"}]}
    player.inbox.receive(message)
    player.inbox.receive(message)
    assert len(player.document.shots) == 2


def test_a_new_server_takes_up_the_history_that_the_browser_kept(player):
    player.tap("B2").press("Undo")
    reborn = Player(BATTLESHIP, saved=player.saved)
    assert reborn.document == player.document
    assert len(reborn.press("Redo").document.shots) == 2


def test_a_link_opens_over_the_kept_game_and_undo_brings_that_back(player):
    visitor = Player(BATTLESHIP, Game(), saved=player.saved)
    assert visitor.document == Game()
    assert visitor.press("Undo").document == player.document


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
    ("event", "cause"),
    [
        (("tap", 25, "hit"), "from 0 to 24"),
        (("tap", 3, "boom"), "'boom' is not a mark"),
        (("toggle", None, 7), "from 0 to 2"),
        (("explode",), "'explode' is not an action"),
        (("tap", 3, ["hit"]), "makes no sense"),
    ],
)
def test_a_bad_edit_is_named_and_changes_nothing(player, event, cause):
    before = player.document
    assert cause in player.send(*event).notice["text"]
    assert player.document == before


def test_marks_survive_an_engine_that_fails(caplog):
    def broken(_desk):
        raise ZeroDivisionError

    player = Player(replace(BATTLESHIP, view=broken), SMALL).tap("A1", "B2")
    assert player.square("B2")["mark"] == "miss"
    assert player.notice["title"] == "Something went wrong"
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("name", ["game", "bimaru", "nurikabe"])
def test_no_run_of_events_fails_or_leaves_a_link_that_will_not_open(name, caplog):
    chance = random.Random(name)
    mode = MODES.get(name, BATTLESHIP)
    player = Player(mode, SMALL if name == "game" else None)
    slow = ("new", "today", "preset", "enter", "size")  # These lead to large boards.
    actions = sorted({*mode.actions, "undo", "redo", "select"}.difference(slow))
    values = [
        None,
        "",
        "hit",
        "miss",
        "sunk",
        "ship",
        "water",
        "wall",
        "?",
        "o",
        "3",
        "1 2",
        "7",
        0,
        1,
        2,
        -1,
    ]
    for _ in range(300):
        offered = [
            choice["action"]
            for choice in player.notice.get("choices", ())
            if choice["action"]["do"] not in slow
        ]
        action = chance.choice(offered) if offered and chance.random() < 0.5 else None
        cell = chance.randrange(len(player.view["squares"]))
        if action:
            player.send(action["do"], cell, action.get("value"))
        elif chance.random() < 0.4 and "cycle" in player.view:
            player.send("tap", cell, chance.choice(player.view["cycle"]))
        else:
            player.send(chance.choice(actions), cell, chance.choice(values))
        assert not caplog.text
        assert player.desk.opened(player.desk.history.link) == player.document
