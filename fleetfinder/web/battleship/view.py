"""The Battleship panel: the board, the advice, the buttons and the fleet."""

from dataclasses import replace

from fleetfinder.web.actions import HISTORY_KEYS, drawer_button, history_buttons
from fleetfinder.web.battleship.actions import CUSTOM
from fleetfinder.web.battleship.advice import AdviceLine, advice_line, game_over
from fleetfinder.web.battleship.analysis import analyse, wrecks_of
from fleetfinder.web.battleship.ships import has_name, ship_groups, ship_label
from fleetfinder.web.battleship.squares import board_view, chances, greyed, marks, with_hulls
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.view import Action, Button, Hull, Menu, ShipGroup, Square, View
from gameboard import Cell
from gameboard.words import counted
from heatmap.game import PRESETS, Game, preset_of
from heatmap.game.wrecks import Wreck, sunk_ships
from heatmap.odds import Odds

_BUTTONS = (
    Button("Miss", Action("press", {"mark": "miss"}, paints="miss", once=True), mark="miss"),
    Button("Hit", Action("press", {"mark": "hit"}, paints="hit", once=True), mark="hit"),
    Button("Sunk", Action("press", {"mark": "sunk"}, paints="hit", once=True), mark="hit single"),
)
_KEYS = {
    **HISTORY_KEYS,
    "m": Action("key", {"mark": "miss"}, paints="miss", once=True),
    "h": Action("key", {"mark": "hit"}, paints="hit", once=True),
    "s": Action("key", {"mark": "sunk"}, paints="hit", once=True),
    "t": Action("ask-ship"),
    "Delete": Action("key", {"mark": ""}, paints=""),
    "Backspace": Action("key", {"mark": ""}, paints=""),
    "Escape": Action("dismiss"),
}
_FIRE = Action("press", once=True)


def view(state: GameState) -> View:
    game, analysis = state.document, analyse(state)
    wrecks = wrecks_of(game, analysis.odds)
    if game.hidden and not state.settings.map:
        line, heat_map = _blind_line(game), {}
    else:
        line, heat_map = advice_line(state, analysis), _heat_map(state, analysis.odds)
    squares = with_hulls(
        game, heat_map | marks(game), {wreck.placement for wreck in wrecks if wreck.placement}
    )
    notice = state.notice or line.notice
    on_wrecks = sum({wreck.squares for wreck in wrecks})
    for cell, square in squares.items():
        bit = state.grid.bit(cell)
        styles = notice.styles(bit) if notice else []
        if line.is_expert and cell == line.shot:
            styles, square = [*styles, "expert"], replace(square, say=f"{square.say}, the expert's shot")
        if styles or bit & on_wrecks:
            locked = bool(bit & on_wrecks) and not state.in_group(cell)
            squares[cell] = replace(square, style=" ".join([square.style, *styles]), locked=locked)
    selected = state.selected or line.shot
    return replace(
        _controls(state, board_view(game.rules, squares)),
        headline=line.headline,
        detail=line.detail,
        on_demand=line.on_demand,
        selected=selected,
        notice=notice,
        fleet=_fleet(game, sunk_ships(game.position, wrecks)),
        pending=line.pending,
    )


def bare_view(state: GameState) -> View:
    board = _controls(state, board_view(state.document.rules, marks(state.document)))
    return replace(board, headline="No odds", selected=state.selected)


def _heat_map(state: GameState, odds: Odds) -> dict[Cell, Square]:
    """The odds on every unshot square or, while there are none, the last ones in grey."""
    game = state.document
    if odds.status == "ok":
        shot = {shot.cell for shot in game.shots}
        unshot = [cell for cell in state.grid.cells() if cell not in shot]
        state.memory.last_map = (state.grid, fresh := chances(game, odds, unshot))
        return fresh
    last = state.memory.last_map
    return greyed(last[1]) if last and last[0] == state.grid else {}


def _blind_line(game: Game) -> AdviceLine:
    if game.position.is_over:
        return game_over(game)
    last = f"{game.rules.naming.square(game.shots[-1].cell)}: {game.shots[-1].outcome}" if game.shots else ""
    return AdviceLine(last or "Tap a square to fire", counted(len(game.shots), "shot"))


def _controls(state: GameState, board: View) -> View:
    game = state.document
    board = replace(
        board,
        tools=(*history_buttons(state), Button("New", Action("new"), say="New game")),
        starters=(Button("New game", Action("new"), "main"), Button("Practice game", Action("practice"))),
        drawers=(drawer_button(state, "Settings"), drawer_button(state, "More")),
    )
    if game.hidden:
        shown = bool(state.settings.map)
        fire = [Button("Fire", _FIRE, "main")] if shown else []
        others = Button("Hide map" if shown else "Show map", Action("map")), Button("Leave", Action("leave"))
        return replace(board, buttons=(*fire, *others), keys={**HISTORY_KEYS, "f": _FIRE})
    chosen = preset_of(game.rules) or "Your own rules"
    options = list(dict.fromkeys([*PRESETS, chosen, CUSTOM]))
    menu = Menu("Rules", "preset", options, chosen)
    return replace(
        board, menu=menu, cycle=("", "miss", "hit"), right_click="hit", buttons=_BUTTONS, keys=_KEYS
    )


def _fleet(game: Game, sunk: dict[int, Wreck]) -> list[ShipGroup]:
    groups = []
    for ships in ship_groups(game.rules):
        label = ship_label(game.rules, ships[0])
        hulls = [
            Hull(
                game.rules.fleet[ship],
                ship in sunk,
                f"{label}, {'sunk' if ship in sunk else 'afloat'}",
                None if game.hidden else Action("toggle", {"ship": ship}),
            )
            for ship in ships
        ]
        shown_by_guess = has_name(game.rules, ships[0]) and _twin_may_be_sunk(game, ships[0], sunk)
        groups.append(
            ShipGroup(
                f"{label} or its twin" if shown_by_guess else label + f" × {len(ships)}" * (len(ships) > 1),
                hulls,
            )
        )
    return groups


def _twin_may_be_sunk(game: Game, ship: int, sunk: dict[int, Wreck]) -> bool:
    """Whether this ship is ticked off for an unnamed wreck that could as well be another of its length."""
    fleet = game.rules.fleet
    twin_afloat = any(length == fleet[ship] and other not in sunk for other, length in enumerate(fleet))
    return ship in sunk and sunk[ship].ship is None and twin_afloat
