"""Whatever the player does, nothing of theirs goes without a word, and Undo or Redo brings it back."""

import datetime
import random
from dataclasses import replace

import pytest

from fleetfinder.page.puzzles.coaching import verdict
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.progress import Progress
from solitaire.nurikabe.lessons import position
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS

PUZZLES = {"bimaru": SHIPS, "nurikabe": position("_2____ ____1_ _5____ __4__4 ______ ______")[0]}
SIZES = {"bimaru": [("3", "4"), ("4", "4"), ("5", "5")], "nurikabe": [("4", "4"), ("6", "6"), ("5", "6")]}
ELSEWHERE = ("new", "day", "enter", "set", "picture", "no-reader", "help", "export")
"""These are slow, or need more than a press."""
THROUGH_HISTORY = ("undo", "redo")
ON_A_SQUARE = ("tap", "put", "drag", "touch", "type-clue")


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    for limit in "_SLIP_SECONDS", "_LONG_SLIP_SECONDS":
        monkeypatch.setattr(verdict, limit, 0.02)


def belongings(progress):
    """Each mark, clue and total with its place, and what the puzzle goes by."""
    puzzle, board = progress.puzzle, progress.tried
    clues = getattr(puzzle, "pieces", None) or getattr(puzzle, "sizes", {})
    marked = [square for square in map(puzzle.grid.bit, puzzle.grid.cells()) if not square & board.undecided]
    return {
        *(
            (puzzle.grid.cell(square), clues.get(square, "filled" if square & board.filled else "empty"))
            for square in marked
        ),
        *((str(line), total) for line, total in getattr(puzzle, "totals", {}).items()),
        *((name, value) for name, value in [("title", progress.title), ("day", progress.daily)] if value),
    }


def is_meant(player, before, do, place, value):
    """A square's own mark or clue goes when the player changes just that, and so does a total."""
    if do == "type-total":
        return place not in ("title", "day")
    is_clue = value not in ("filled", "empty")
    return do in ON_A_SQUARE and place == player.state.selected and (before.stage == "play" or is_clue)


def make_a_move(player, chance):
    """Returns the name of the action."""
    view, luck = player.view, chance.random()
    if luck < 0.3:
        name = chance.choice(view["names"])
        if view.get("cycle") and not player.square(name).get("locked"):
            player.send(chance.choice(["tap", "put", "drag"]), name, mark=chance.choice(view["cycle"]))
        else:
            player.tap(name)
        return "tap"
    if luck < 0.35 and "menu" in view:
        rows, columns = chance.choice(SIZES[player.state.spec.name])
        player.choose("Another size…").fill(rows=rows, columns=columns)
        return "size"
    if luck < 0.45 and view.get("cycle"):
        player.open("More")  # On a wide screen it stays open, also through a trial.
        return "drawer"
    buttons = [*player.buttons, *view["top"], *player.notice.get("choices", []) * 4]
    actions = [button["action"] for button in buttons if button.get("action")]
    action = chance.choice([action for action in actions if action["do"] not in ELSEWHERE])
    player.act(action)
    return action["do"]


def comes_back(player, before):
    """By Undo; or by Redo, after a move that went back through the history."""
    for button, presses in ("undo", 1), ("redo", len(player.state.history.moments)):
        other = player.reloaded()
        if any(belongings(other.send(button).document) == belongings(before) for _ in range(presses)):
            return True
    return False


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", PUZZLES)
def test_what_is_dropped_is_announced_and_can_be_had_back(kind, seed, caplog):
    chance, announced = random.Random(seed), 0
    daily = replace(Progress.fresh(PUZZLES[kind], "The daily"), daily=datetime.date(2026, 3, 2))
    player = Player(SPECS[kind], daily)
    for _ in range(250):
        before, told, entry = player.document, player.state.notice, player.saved["id"]
        was_viewing = "viewing" in player.view
        do = make_a_move(player, chance)
        assert not caplog.text
        assert player.saved["id"] == entry
        if "viewing" in player.view or (was_viewing and do in ("tap", "leave-view")):
            assert player.document == before
        if player.document.puzzle == daily.puzzle:
            assert player.document.daily == daily.daily
        dropped = belongings(before) - belongings(player.document)
        if do not in THROUGH_HISTORY and not all(is_meant(player, before, do, *each) for each in dropped):
            assert player.state.notice, (do, dropped)
            assert player.state.notice is not told, (do, dropped)
            assert player.notice.get("title") == player.state.notice.title, (do, dropped)
            assert comes_back(player, before), (do, dropped)
            announced += 1
    assert announced
