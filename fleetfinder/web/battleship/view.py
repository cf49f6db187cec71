"""The Battleship panel: the board, the advice, the buttons and the fleet."""

from dataclasses import replace

from fleetfinder.web.battleship.actions import CUSTOM
from fleetfinder.web.battleship.advice import AdviceLine, advice_line, game_over
from fleetfinder.web.battleship.analysis import analyse, wrecks_of
from fleetfinder.web.battleship.ships import has_name, ship_groups, ship_label
from fleetfinder.web.battleship.squares import board_view, chances, greyed, marks, with_hulls
from fleetfinder.web.desk import HISTORY_KEYS, Desk
from fleetfinder.web.view import Action, Button, Hull, Menu, ShipGroup, Square, View, index_of
from gameboard import Cell
from gameboard.words import counted
from heatmap.game import PRESETS, Game, preset_of
from heatmap.game.wrecks import Wreck, sunk_ships
from heatmap.odds import Odds

_BUTTONS = (
    Button("Miss", Action("press", "miss", "miss", then_follow=True), mark="miss"),
    Button("Hit", Action("press", "hit", "hit", then_follow=True), mark="hit"),
    Button("Sunk", Action("press", "sunk", "hit", then_follow=True), mark="hit single"),
)
_KEYS = {
    **HISTORY_KEYS,
    "m": Action("key", "miss", "miss"),
    "h": Action("key", "hit", "hit"),
    "s": Action("key", "sunk", "hit"),
    "t": Action("ask-ship"),
    "Delete": Action("key", "", ""),
    "Backspace": Action("key", "", ""),
    "Escape": Action("dismiss"),
}
_FIRE = Action("press", then_follow=True)


def view(desk: Desk[Game]) -> View:
    game, analysis = desk.document, analyse(desk)
    wrecks = wrecks_of(game, analysis.odds)
    if game.hidden and not desk.preferences["map"]:
        line, heat_map = _blind_line(game), {}
    else:
        line, heat_map = advice_line(desk, analysis), _heat_map(desk, analysis.odds)
    squares = with_hulls(
        game, heat_map | marks(game), {wreck.placement for wreck in wrecks if wreck.placement}
    )
    notice = desk.notice or line.notice
    on_wrecks = sum({wreck.squares for wreck in wrecks})
    for cell, square in squares.items():
        bit = desk.grid.bit(cell)
        styles = notice.styles(bit) if notice else []
        if line.is_expert and cell == line.shot:
            styles, square = [*styles, "expert"], replace(square, say=f"{square.say}, the expert's shot")
        if styles or bit & on_wrecks:
            locked = bool(bit & on_wrecks) and not desk.in_run(cell)
            squares[cell] = replace(square, style=" ".join([square.style, *styles]), locked=locked)
    selected = desk.selected or line.shot
    return replace(
        _controls(desk, board_view(game.rules, squares)),
        headline=line.headline,
        detail=line.detail,
        on_demand=line.on_demand,
        selected=selected and index_of(desk.grid, selected),
        following=desk.selected is None,
        notice=notice,
        fleet=_fleet(game, sunk_ships(game.position, wrecks)),
        pending=line.pending,
    )


def bare_view(desk: Desk[Game]) -> View:
    board = _controls(desk, board_view(desk.document.rules, marks(desk.document)))
    return replace(board, headline="No odds", selected=desk.selected and index_of(desk.grid, desk.selected))


def _heat_map(desk: Desk[Game], odds: Odds) -> dict[Cell, Square]:
    """The odds on every unshot square or, while there are none, the last ones in grey."""
    game = desk.document
    if odds.status == "ok":
        shot = {shot.cell for shot in game.shots}
        unshot = [cell for cell in desk.grid.cells() if cell not in shot]
        desk.scratch["last map"] = (desk.grid, fresh := chances(game, odds, unshot))
        return fresh
    last = desk.scratch.get("last map")
    return greyed(last[1]) if isinstance(last, tuple) and last[0] == desk.grid else {}


def _blind_line(game: Game) -> AdviceLine:
    if game.position.is_over:
        return game_over(game)
    last = f"{game.rules.naming.square(game.shots[-1].cell)}: {game.shots[-1].outcome}" if game.shots else ""
    return AdviceLine(last or "Tap a square to fire", counted(len(game.shots), "shot"))


def _controls(desk: Desk[Game], board: View) -> View:
    game = desk.document
    board = replace(
        board,
        tools=(*desk.history_buttons(), Button("New", Action("new", then_follow=True), say="New game")),
        drawers=(desk.drawer_button("Settings"), desk.drawer_button("More")),
    )
    if game.hidden:
        shown = bool(desk.preferences["map"])
        fire = [Button("Fire", _FIRE, "main")] if shown else []
        others = Button("Hide map" if shown else "Show map", Action("map")), Button("Leave", Action("leave"))
        return replace(
            board, title="Practice game", buttons=(*fire, *others), keys={**HISTORY_KEYS, "f": _FIRE}
        )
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
                None if game.hidden else Action("toggle", ship, then_follow=True),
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
