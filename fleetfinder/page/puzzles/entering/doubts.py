"""The squares and totals of a draft that the picture left in doubt, until the player settles each."""

from collections.abc import Iterable

from fleetfinder.page.puzzles.state import Doubted, PuzzleState
from fleetfinder.page.view import Notice
from gameboard import Cell, Line
from gameboard.words import capitalised
from solitaire.formats.picture import Doubt


def standing(state: PuzzleState) -> dict[Cell | Line, str]:
    """Each doubtful place on the board, and why."""
    if not state.settings.doubts:
        return {}
    places: list[Cell | Line] = [*state.grid.cells(), *state.grid.lines]
    reasons = dict(state.settings.doubts)
    return {place: reasons[str(place)] for place in places if str(place) in reasons}


def raise_doubts(state: PuzzleState, doubts: Iterable[Doubt]) -> None:
    state.settings.doubts = tuple(Doubted(str(doubt.place), doubt.reason) for doubt in doubts)


def settle(state: PuzzleState, place: Cell | Line) -> None:
    state.settings.doubts = tuple(doubt for doubt in state.settings.doubts if doubt.place != str(place))


def notice_for(state: PuzzleState, place: Cell | Line) -> Notice | None:
    reason = standing(state).get(place)
    return Notice(f"{capitalised(str(place))} is doubtful", reason) if reason else None
