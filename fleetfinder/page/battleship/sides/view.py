"""What a second side adds to the panel: the other board, the bar, and a tap that chooses before it marks."""

from dataclasses import replace

from fleetfinder.page.battleship.analysis import position_of, quick_odds, wrecks_of
from fleetfinder.page.battleship.sides.calls import answers_in
from fleetfinder.page.battleship.sides.chance import with_chance
from fleetfinder.page.battleship.sides.ending import ending, with_revealed
from fleetfinder.page.battleship.sides.own_sea import as_own_sea, fleet_squares, their_view_switch
from fleetfinder.page.battleship.squares import board_view, chances, marks, with_hulls
from fleetfinder.page.battleship.state import GameState, in_hand, is_two_sided, shows_map, side_of
from fleetfinder.page.view import Action, Button, Square, View
from fleetfinder.stored.games import Game
from gameboard import Cell
from gameboard.words import counted
from heatmap.game import Player, Shot, Side


def with_both_sides(state: GameState, shown: View) -> View:
    game, player = state.document, in_hand(state)
    if game.is_finished and (is_two_sided(state) or game.mine.hidden) and not _is_in_doubt(shown):
        line = ending(game)
        shown = replace(
            shown, headline=line.headline, detail="", on_demand="", notice=state.notice or line.notice
        )
    if not is_two_sided(state):
        return shown
    if not side_of(state).hidden and not game.rules.salvo:
        shown = _choosing_first(state, shown)
    if player is Player.THEM:
        shown = as_own_sea(game, shown)
        if not game.my_fleet:
            shown = replace(shown, drawers=[*their_view_switch(state), *_without_odds(shown)])
    shown = with_chance(state, shown)
    return replace(
        shown, board=player, other=_other_board(state, player.other), stands_left=player is Player.THEM
    )


def _is_in_doubt(shown: View) -> bool:
    return shown.notice is not None and shown.notice.tone == "bad"


def _without_odds(shown: View) -> list[Button]:
    return [button for button in shown.drawers if button.label != "Odds"]


def _choosing_first(state: GameState, shown: View) -> View:
    """A mark passes the turn, so a second tap would land on the other board. A tap only chooses."""
    side, cell = side_of(state), shown.selected
    squares = [
        square if side.shot_at(each) else replace(square, locked=True)
        for each, square in zip(state.grid.cells(), shown.squares, strict=True)
    ]
    if not side.rules.radar:
        return replace(shown, squares=squares)
    is_seen = cell in side.seen_cells
    see = (
        Action("put", {"mark": "" if is_seen else "seen"}, cell) if cell and not side.shot_at(cell) else None
    )
    return replace(shown, squares=squares, buttons=[*shown.buttons, Button("Seen", see, pressed=is_seen)])


def choose(state: GameState, cell: Cell) -> bool:
    """After a tap that marked nothing: make this the square for Miss, Hit and Sunk, if it is unshot."""
    if not is_two_sided(state) or side_of(state).shot_at(cell) or state.document.is_finished:
        return False
    state.selected, state.notice, state.memory.tapped = cell, None, None
    state.end_group()
    return True


def _other_board(state: GameState, player: Player) -> View:
    game, side = state.document, state.document.side(player)
    if player is Player.ME:
        title = "Its sea" if game.rival.computer else "Their sea"
        squares = _shots_at_unknown(game, side, shows_map(state))
        board = board_view(game.rules, with_revealed(side, squares))
    else:
        title = "Your fleet"
        squares = fleet_squares(side, {}) if side.hidden else _shots_at_unknown(game, side, False)
        board = as_own_sea(game, board_view(game.rules, squares))
    names = [f"{title} {name}" for name in board.names]
    return replace(board, names=names, headline=title, detail=_last_move(game, player), board=player)


def _shots_at_unknown(game: Game, side: Side, with_map: bool) -> dict[Cell, Square]:
    """The map is in colours alone, since nothing here says whether its figures are exact."""
    odds = quick_odds(position_of(side))
    heat = chances(side, odds) if with_map and odds.status == "ok" and not game.is_finished else {}
    squares = {cell: Square(style=square.style) for cell, square in heat.items()} | marks(side, odds)
    wrecks = {wreck.placement for wreck in wrecks_of(side, odds) if wreck.placement}
    return with_hulls(side, squares, wrecks.union(side.hidden if game.is_finished else ()))


def _last_move(game: Game, player: Player) -> str:
    answers = answers_in(game.side(player))
    if not answers:
        return "no shot yet"
    if isinstance(last := answers[-1], Shot):
        return f"{game.rules.naming.square(last.cell)}: {last.outcome}"
    return f"volley: {counted(last.hits, 'hit')}"
