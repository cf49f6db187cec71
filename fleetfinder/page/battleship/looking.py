"""What the page's views share. A view shows something else on the board, and leaves the game as it is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fleetfinder.page.actions import drawer_button, paging
from fleetfinder.page.battleship.squares import board_view
from fleetfinder.page.battleship.state import GameState, hides_odds
from fleetfinder.page.view import Action, Button, Square, View
from gameboard import Cell


def footer(state: GameState) -> list[Button]:
    return [drawer_button(state, title) for title in (["More"] if hides_odds(state) else ["Odds", "More"])]


def shown(state: GameState, viewing: str, squares: Mapping[Cell, Square], headline: str, detail: str) -> View:
    board = board_view(state.document.rules, squares)
    return replace(board, viewing=viewing, headline=headline, detail=detail, drawers=footer(state))


def paged(view: View, before: Action | None, after: Action | None, between: Sequence[Button] = ()) -> View:
    """With the buttons and keys that step through a series of views."""
    buttons = [Button("Previous", before), *between, Button("Next", after, "main")]
    return replace(view, buttons=buttons, keys=paging(before, after))
