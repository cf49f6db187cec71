"""The Battleship panel: the board, the advice, the buttons and the fleet."""

from dataclasses import replace

from fleetfinder.page.actions import history_buttons
from fleetfinder.page.battleship import ahead
from fleetfinder.page.battleship.advice import AdviceLine, advice_line
from fleetfinder.page.battleship.analysis import analyse, wrecks_of
from fleetfinder.page.battleship.computer import par, playing
from fleetfinder.page.battleship.drawers import rules
from fleetfinder.page.battleship.fleet import fleet_view
from fleetfinder.page.battleship.looking import footer
from fleetfinder.page.battleship.marks import copying
from fleetfinder.page.battleship.marks.marking import takes_no_more, target_of, with_marking
from fleetfinder.page.battleship.players.painting import painting_view
from fleetfinder.page.battleship.salvo.view import volley_button, volley_line, with_aim, with_volley_controls
from fleetfinder.page.battleship.sides import calls, own_sea, turn
from fleetfinder.page.battleship.sides.ending import with_revealed
from fleetfinder.page.battleship.sides.view import with_both_sides
from fleetfinder.page.battleship.squares import board_view, chances, greyed, marks, water_around, with_hulls
from fleetfinder.page.battleship.state import GameState, in_hand, is_two_sided, shows_map, side_of
from fleetfinder.page.view import Action, Button, Notice, Square, View
from gameboard import Cell, Squares, union
from heatmap.game import Player
from heatmap.game.wrecks import Wreck
from heatmap.odds import Odds

_WELCOME = Notice(
    "Fleetfinder: true odds for Battleship",
    "Fire at a yellow square, then press the answer.",
    [copying.START],
)


def view(state: GameState) -> View:
    ahead.collect(state)
    if painting := state.settings.painting:
        return painting_view(state, painting)
    if state.document.mine.copying:
        turn.turn_to(state, Player.ME)
    if side_of(state).copying:
        return replace(_with_bar(state, copying.copying_view(state)), drawers=())
    playing.reply(state)
    shown = turn.with_sinking_question(state, _board_in_hand(state))
    if turn.follow_turn(state, shown):
        shown = _board_in_hand(state)
    return par.with_par(state, with_both_sides(state, playing.with_computer(state, shown)))


def _board_in_hand(state: GameState) -> View:
    if calls.is_answering(state):
        return _with_bar(state, own_sea.own_fleet_view(state))
    side = side_of(state)
    if in_hand(state) is Player.ME and not shows_map(state):
        wrecks = wrecks_of(side)
        squares = water_around(side, wrecks) | marks(side)
        return _sea(state, playing.blind_line(state.document), squares, wrecks, side.position.is_over)
    analysis = analyse(state)
    odds, line = analysis.odds, advice_line(state, analysis)
    if in_hand(state) is Player.THEM:
        line = own_sea.recording_line(state, line, odds)
    is_won = side.position.is_over and odds.status != "impossible"
    has_map = not is_won and (in_hand(state) is Player.ME or state.settings.their_view)
    squares = (_heat_map(state, odds) if has_map else {}) | marks(side, odds)
    if not side.rules.salvo and odds.status == "ok" and (target := target_of(state, line.shot)):
        ahead.think(state, target, odds.probability[target])
    return _sea(state, line, squares, wrecks_of(side, odds), is_won)


def _sea(
    state: GameState, line: AdviceLine, squares: dict[Cell, Square], wrecks: list[Wreck], is_won: bool
) -> View:
    """The board of a fleet that the shooter cannot see, with its wrecks, its message and its controls."""
    side = side_of(state)
    lost_to = side.hidden if state.document.is_finished else ()
    squares = with_hulls(side, squares, {*(wreck.placement for wreck in wrecks if wreck.placement), *lost_to})
    squares = with_revealed(side, squares)
    if side.rules.salvo:
        line = volley_line(state, line)
        squares = with_aim(state, squares)
    question = line.shot and copying.wreck_question(state)
    notice = state.notice or line.notice or question or _guidance(state)
    squares = _pointed_out(state, squares, line, notice, _locked(state, wrecks))
    return replace(
        _controls(state, board_view(side.rules, squares), line.shot),
        headline=line.headline,
        detail=line.detail,
        on_demand=line.on_demand,
        notice=notice,
        fleet=fleet_view(side, wrecks, is_won),
        pending=line.pending,
    )


def bare_view(state: GameState) -> View:
    turn.turn_to(state, Player.ME)
    board = board_view(state.document.rules, marks(side_of(state)))
    return replace(_controls(state, board, None), headline="No odds")


def _guidance(state: GameState) -> Notice | None:
    """What to do before the first mark, for a first visitor or with two boards, and with a radar."""
    if not state.memory.wants_guidance:
        return None
    side = side_of(state)
    if is_two_sided(state):
        is_needless = state.document.order or state.document.my_fleet or in_hand(state) is Player.THEM
        return None if is_needless else own_sea.OFFER_OF_A_FLEET
    if side.rules.radar and not (side.seen or side.rules.salvo or side.hidden):
        return Notice("Saw a ship? Tap its square three times")
    return None if side.shots_fired or side.seen or side.hidden or state.saved() else _WELCOME


def _locked(state: GameState, wrecks: list[Wreck]) -> Squares:
    """A tap cycles no mark on a wreck that the player sank, nor in the open sea once the game is over."""
    side = side_of(state)
    locked = union(wreck.squares for wreck in wrecks if wreck.ship not in side.inferred)
    if takes_no_more(state.document, side):
        locked |= state.grid.everything & ~side.position.fired_squares
    return locked


def _heat_map(state: GameState, odds: Odds) -> dict[Cell, Square]:
    """The odds on every unshot square or, while there are none, the last ones in grey."""
    if odds.status == "ok":
        state.memory.last_map = (state.grid, fresh := chances(side_of(state), odds))
        return fresh
    last = state.memory.last_map
    return greyed(last[1]) if last and last[0] == state.grid else {}


def _pointed_out(
    state: GameState, squares: dict[Cell, Square], line: AdviceLine, notice: Notice | None, locked: Squares
) -> dict[Cell, Square]:
    """Add the notice's outlines. A tap on a shaded square is about that, and cycles no mark."""
    special = locked | (notice.outlines.get("shaded", 0) if notice else 0)
    outlined = union(notice.outlines.values()) if notice else 0
    drawn = dict(squares)
    for cell in state.grid.cells(special | outlined):
        bit, square = state.grid.bit(cell), squares.get(cell, Square())
        styles = notice.styles(bit) if notice else []
        say = square.say + ", flip it to repair" * ("shaded" in styles)
        is_locked = bool(bit & special) and not state.in_group(cell)
        drawn[cell] = replace(square, say=say, style=" ".join([square.style, *styles]), locked=is_locked)
    if line.is_expert and line.shot:
        square = drawn[line.shot]
        drawn[line.shot] = replace(
            square, say=f"{square.say}, the expert's shot", style=f"{square.style} expert"
        )
    return drawn


def _with_bar(state: GameState, board: View) -> View:
    side = state.document.mine
    return replace(
        board,
        menu=None if side.hidden and side.moves else rules.menu(side),
        tools=(*history_buttons(state), Button("New", Action("new"), say="New game")),
        starters=[Button("New game", Action("new"), "main")],
    )


def _controls(state: GameState, board: View, advised: Cell | None) -> View:
    side = side_of(state)
    board = replace(_with_bar(state, board), selected=state.selected or advised, drawers=footer(state))
    if side.rules.salvo:
        board = with_volley_controls(state, board)
        return playing.with_practice(state, board, volley_button(state)) if side.hidden else board
    if not side.hidden:
        return with_marking(state, board, advised)
    target = None if state.document.is_finished else target_of(state, advised)
    fire = target and Button(
        "Fire", Action("fire", cell=target, once=True), "main", side.rules.naming.square(target)
    )
    return playing.with_practice(state, board, fire)
