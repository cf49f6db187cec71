"""My own board: their shots, my fleet if the page knows it, and on request the odds that they could have."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from fleetfinder.page.actions import HISTORY_KEYS, drawer_button
from fleetfinder.page.battleship.advice import AdviceLine
from fleetfinder.page.battleship.analysis import analyse
from fleetfinder.page.battleship.fleet import fleet_view
from fleetfinder.page.battleship.salvo.draft import held_draft
from fleetfinder.page.battleship.ships import ship_name
from fleetfinder.page.battleship.sides.calls import answers_in, squares_of
from fleetfinder.page.battleship.squares import board_view, chances
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.view import Action, Button, Notice, Square, View, hull_shape
from fleetfinder.stored.games import Game
from gameboard import Cell
from gameboard.words import capitalised, counted, percent
from heatmap.game import Player, Side
from heatmap.game.wrecks import Wreck
from heatmap.odds import Odds

_MOST_NAMES = 6
OFFER_OF_A_FLEET = Notice(
    "Given your fleet, the page tells you what to say",
    choices=[
        Button("Hide one for me", Action("hide", {"habit": "hard"})),
        Button("Enter mine", Action("paint", {"whose": "mine"})),
    ],
)


def own_fleet_view(state: GameState) -> View:
    """The board in hand, when it holds my fleet. Only their view asks anything of the engines."""
    game, side = state.document, side_of(state)
    analysis = analyse(state) if state.settings.their_view and not game.is_finished else None
    odds = analysis.odds if analysis and analysis.odds.status == "ok" else None
    notice = state.notice
    squares = fleet_squares(side, chances(side, odds) if odds else {})
    squares = styled(squares, _aim(state), "aimed under-odds", "aimed at")
    if notice:
        squares = styled(squares, side.rules.grid.cells(notice.outlines.get("changed", 0)), "changed")
    fired = side.position.fired_squares
    wrecks = [Wreck(ship, None, (one,)) for ship, one in enumerate(side.hidden) if not one.squares & ~fired]
    line = _line(state, odds)
    return replace(
        _with_controls(state, board_view(side.rules, squares)),
        selected=state.selected,
        headline=line.headline,
        detail=line.detail,
        notice=notice,
        fleet=fleet_view(side, wrecks, False),
        pending=bool(analysis and analysis.counting),
    )


def fleet_squares(side: Side, odds: dict[Cell, Square]) -> dict[Cell, Square]:
    """My ships, with what each shot truly did. Over `odds` they are only outlined."""
    grid, fired = side.rules.grid, side.position.fired_squares
    squares = odds | dict.fromkeys(grid.cells(fired), Square("miss", "miss"))
    for ship, placement in enumerate(side.hidden):
        name, is_afloat = f"your {ship_name(side.rules, ship)}", bool(placement.squares & ~fired)
        for cell in placement.cells:
            shape = hull_shape(grid, placement.squares, grid.bit(cell))
            if fired & grid.bit(cell):
                say = f"{name}, {'hit' if is_afloat else 'sunk'}"
                squares[cell] = Square("hit", say, shape=shape, style="afloat" * is_afloat)
            elif under := odds.get(cell):
                squares[cell] = Square(
                    "ship", f"{name}, {under.say}", under.text, shape, f"{under.style} under-odds"
                )
            else:
                squares[cell] = Square("ship", name, shape=shape)
    return squares


def styled(
    squares: dict[Cell, Square], cells: Iterable[Cell], style: str, say: str = ""
) -> dict[Cell, Square]:
    drawn = dict(squares)
    for cell in cells:
        old = drawn.get(cell, Square())
        drawn[cell] = replace(old, style=f"{old.style} {style}", say=", ".join(filter(None, [old.say, say])))
    return drawn


def as_own_sea(game: Game, board: View) -> View:
    """Tint the water, so that this board is never taken for the other, and ring their latest shots."""
    latest = latest_squares(game)
    squares = [
        replace(square, style=f"{square.style} own-sea" + " latest" * (cell in latest))
        for cell, square in zip(game.rules.grid.cells(), board.squares, strict=True)
    ]
    return replace(board, squares=squares)


def latest_moves(game: Game) -> int:
    """How many moves their latest turn had: several, where a hit shoots again."""
    order = "".join("t" if player is Player.THEM else "m" for player in game.order).rstrip("m")
    return len(order) - len(order.rstrip("t"))


def latest_squares(game: Game) -> set[Cell]:
    answers = answers_in(game.side(Player.THEM))
    return {cell for answer in answers[len(answers) - latest_moves(game) :] for cell in squares_of(answer)}


def _aim(state: GameState) -> tuple[Cell, ...]:
    draft = held_draft(state) if state.document.rules.salvo else None
    return draft.squares if draft else ()


def _with_controls(state: GameState, frame: View) -> View:
    game, side = state.document, side_of(state)
    frame = replace(frame, drawers=[drawer_button(state, "More")])
    buttons, keys = their_view_switch(state), {**HISTORY_KEYS, "Escape": Action("dismiss")}
    if game.rival.computer:
        return replace(
            frame, buttons=[Button("Back to its sea", Action("pass-turn"), "main"), *buttons], keys=keys
        )
    if not side.rules.salvo:
        return replace(frame, buttons=buttons, keys=keys)
    answer = Action("answer-volley", once=True) if _aim(state) else None
    size = replace(drawer_button(state, "Volleys"), label=counted(side.shots_in_a_volley, "shot"))
    return replace(
        frame,
        buttons=[Button("What do I say?", answer, "main"), *buttons],
        drawers=[size, *frame.drawers],
        keys={**keys, "f": answer},
    )


def their_view_switch(state: GameState) -> list[Button]:
    """A game that is over has no odds."""
    switch = Button("Their view", Action("their-view"), pressed=state.settings.their_view)
    return [] if state.document.is_finished else [switch]


def _switch_their_view(state: GameState) -> None:
    state.settings.their_view = not state.settings.their_view


def recording_line(state: GameState, advice: AdviceLine, odds: Odds) -> AdviceLine:
    """With my fleet on paper: the page advises them nothing, but still has its questions about the marks."""
    if odds.status == "impossible":
        return advice
    asked = advice.notice if advice.notice and advice.notice.choices else _offer_of_a_fleet(state)
    shown = odds if state.settings.their_view and odds.status == "ok" else None
    return replace(_line(state, shown), notice=asked, pending=advice.pending)


def _offer_of_a_fleet(state: GameState) -> Notice | None:
    return None if side_of(state).moves or state.selected or _aim(state) else OFFER_OF_A_FLEET


def _line(state: GameState, odds: Odds | None) -> AdviceLine:
    game, side, aim = state.document, side_of(state), _aim(state)
    if aim:
        names = (
            " ".join(map(side.rules.naming.square, aim)) if len(aim) <= _MOST_NAMES else "The round squares"
        )
        return AdviceLine(names, f"{len(aim)} of {side.shots_in_a_volley}")
    if odds and odds.best:
        return _danger(side, odds)
    if game.rival.computer:
        return AdviceLine("Your fleet", f"{game.ships_afloat(Player.ME)} afloat")
    wanted = f"the {counted(side.shots_in_a_volley, 'square')}" if side.rules.salvo else "the square"
    left = "" if side.shots_left is None else f"{side.shots_left} left"
    return AdviceLine(f"Tap {wanted} they call", left)


def _danger(side: Side, odds: Odds) -> AdviceLine:
    """The ship of mine with the square that looks best to them or, without my fleet, that square itself."""
    grid, fired = side.rules.grid, side.position.fired_squares
    owners = {cell: ship for ship, one in enumerate(side.hidden) for cell in grid.cells(one.squares & ~fired)}
    cell = max(owners or odds.best, key=odds.probability.item)
    chance = percent(odds.probability[cell], bool(odds.proved_ship & grid.bit(cell)))
    is_exact = odds.method == "exact" and not side.opponent
    where = f"{side.rules.naming.square(cell)}: {'' if is_exact else 'about '}{chance}%"
    if not owners:
        return AdviceLine(f"Their best is {where}")
    return AdviceLine(f"{capitalised(ship_name(side.rules, owners[cell]))} most at risk", where)


ACTIONS: dict[str, Callable[..., None]] = {"their-view": _switch_their_view}
