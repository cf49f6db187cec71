"""What the puzzles' views share. A view is a board to look at, which leaves the player's own alone."""

import re
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TypeVar

from fleetfinder.page.actions import drawer_button
from fleetfinder.page.puzzles.drawing import board_view
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.view import Label, Notice, View
from fleetfinder.stored.progress import Progress
from gameboard import Board, union
from solitaire.reasoning.telling import lines_in

Found = TypeVar("Found")

_KEPT = 200
_GLANCE_SECONDS = 0.15
_ABOUT_THE_FLEET = re.compile(r"\b(missing|fleet|placed|too many|too few ships)\b")


def illustrated(notice: Notice, before: Board) -> Notice:
    """A step's message, with what its text is about in view: its lines, the fleet, and its own last sentence.

    It goes by the text alone, since that is what a reload keeps. `before` is the board that the step read.
    """
    lines, keeps_fleet = lines_in(before.grid, notice.text), bool(_ABOUT_THE_FLEET.search(notice.text))
    return replace(
        notice,
        outlines={"in-line": union(line.squares for line in lines), **notice.outlines},
        lines=lines or notice.lines,
        conclusion=last_sentence(notice.text),
        keeps_fleet=keeps_fleet,
        counted_on=before if keeps_fleet else None,
    )


def last_sentence(text: str) -> str:
    return text.rpartition(". ")[2]


def looking(state: PuzzleState, viewing: str, progress: Progress, notice: Notice) -> View:
    board = board_view(progress.puzzle, progress.board, notice)
    return replace(
        board,
        top=[_inert(label) for label in board.top],
        side=[_inert(label) for label in board.side],
        viewing=viewing,
        headline="Just looking",
        detail="Your marks stay as they are",
        drawers=[drawer_button(state, "More")],
    )


def _inert(label: Label) -> Label:
    """A total that is met would fill its line on the player's own board."""
    return Label(label.text, label.style.replace(" open", ""), label.say.partition(". ")[0])


def waiting(state: PuzzleState, viewing: str, progress: Progress) -> View:
    """It stands in for a view until what that shows is `recalled`."""
    return replace(looking(state, viewing, progress, Notice("Working it out again…")), pending=True)


def remember(state: PuzzleState, key: Hashable, found: object) -> None:
    kept = state.memory.found
    kept[key] = found
    if len(kept) > _KEPT:
        del kept[next(iter(kept))]


def recalled(state: PuzzleState, key: Hashable, find: Callable[[], Found]) -> Found | None:
    """What was remembered. After a reload it is found again beside the page, and is None until then."""
    found: Found | None = state.memory.found.get(key)
    if found is None and (found := state.jobs.when_ready("view", key, find, _GLANCE_SECONDS)):
        remember(state, key, found)
    return found
