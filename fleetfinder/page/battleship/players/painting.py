"""Marking a whole fleet on the board: the opponent's after a lost game, or the player's own."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.page.battleship.analysis import may_fit
from fleetfinder.page.battleship.sides.calls import use_fleet
from fleetfinder.page.battleship.squares import board_view, marks
from fleetfinder.page.battleship.state import GameState, Painting, Whose, is_two_sided
from fleetfinder.page.view import Action, Button, Notice, Square, View
from gameboard import Cell, InputError, Placement
from heatmap.game import Position, Rules
from heatmap.odds import draw_layouts

_SECONDS = 3
_SPLITS_TRIED = 50
_HELP = {
    "mine": "Tap or drag over your ships' squares",
    "theirs": "Tap or drag where the rest of their fleet lay",
}


def begin(state: GameState, whose: Whose) -> None:
    game = state.document
    own = [cell for placement in game.my_fleet for cell in placement.cells]
    state.settings.painting = Painting(whose, tuple(own) if whose == "mine" else game.mine.revealed)
    state.selected, state.drawer, state.notice = None, "", Notice(_HELP[whose])


def paint(state: GameState, cell: Cell, mark: str) -> None:
    painting = state.settings.painting
    if painting and cell not in _known(state, painting):
        others = tuple(other for other in painting.cells if other != cell)
        state.settings.painting = replace(painting, cells=(*others, cell) if mark else others)
        state.notice = None


def _cancel(state: GameState) -> None:
    state.settings.painting = state.notice = None


def _clear(state: GameState) -> None:
    if painting := state.settings.painting:
        state.settings.painting, state.notice = replace(painting, cells=()), None


def _finish(state: GameState) -> None:
    """What does not fit stays on the board, to be corrected."""
    painting, game = state.settings.painting, state.document
    if not painting:
        return
    cells = _marked(state, painting)
    if painting.whose == "mine":
        was_on_show = is_two_sided(state)
        use_fleet(state, splits_of(game.rules, cells))
        state.drawer = "" if was_on_show else "My fleet"
    else:
        shown = replace(game, mine=replace(game.mine, revealed=cells))
        if not may_fit(shown.mine.as_earlier_game):
            raise InputError("No fleet fits these squares and your shots. Look for one that is out of place.")
        state.edit(shown)
    state.settings.painting = None


def _concede(state: GameState, lost: bool) -> None:
    game = state.document
    mine = game.mine if lost else replace(game.mine, revealed=())
    state.edit(replace(game, mine=mine, conceded=lost))
    state.selected, state.drawer = None, ""


def splits_of(rules: Rules, cells: tuple[Cell, ...]) -> list[tuple[Placement, ...]]:
    """The ways to read these squares as the fleet: several, where ships touch. Raises `InputError`."""
    if len(cells) != sum(rules.fleet):
        raise InputError(f"The fleet has {sum(rules.fleet)} squares, and you have marked {len(cells)}.")
    layouts = draw_layouts(Position(**rules.fleet_rules(), seen=cells), _SPLITS_TRIED, 0, _SECONDS)
    if not layouts:
        raise InputError(
            "These squares do not make up the fleet. Check each ship's size, and whether ships may touch."
        )
    return sorted({frozenset(layout): layout for layout in layouts}.values(), key=sorted)


def _known(state: GameState, painting: Painting) -> dict[Cell, Square]:
    """The squares that the shots have settled. One of a volley may yet be shown to have hit."""
    squares = marks(state.document.mine) if painting.whose == "theirs" else {}
    return {cell: replace(square, locked=True) for cell, square in squares.items() if square.mark}


def _marked(state: GameState, painting: Painting) -> tuple[Cell, ...]:
    known = _known(state, painting)
    return tuple(sorted({cell for cell in painting.cells if cell in state.grid and cell not in known}))


def painting_view(state: GameState, painting: Painting) -> View:
    game, known, cells = state.document, _known(state, painting), _marked(state, painting)
    count = len(cells) + sum(square.mark != "miss" for square in known.values())
    is_mine = painting.whose == "mine"
    buttons = [
        Button("Done", Action("paint-done"), "main"),
        Button("Clear", Action("paint-clear") if cells else None),
        Button("Cancel", Action("paint-cancel")),
    ]
    return replace(
        board_view(game.rules, dict.fromkeys(cells, Square("ship", "ship")) | known),
        headline=f"{'Your' if is_mine else 'Their'} fleet: {count} of {sum(game.rules.fleet)} squares",
        cycle=("", "ship"),
        drags=True,
        selected=state.selected,
        buttons=buttons,
        notice=state.notice,
        keys={"Escape": Action("dismiss")},
    )


ACTIONS: dict[str, Callable[..., None]] = {
    "concede": _concede,
    "paint": begin,
    "paint-done": _finish,
    "paint-clear": _clear,
    "paint-cancel": _cancel,
}
