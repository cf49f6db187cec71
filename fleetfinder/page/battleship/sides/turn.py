"""Which of the two boards is in hand. It follows the turn, and the player may take up the other at will."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from fleetfinder.page.battleship.salvo.drawers import sinkings_are_entered
from fleetfinder.page.battleship.ships import ship_groups, ship_label
from fleetfinder.page.battleship.state import GameState, in_hand, is_two_sided, side_of
from fleetfinder.page.values import checked
from fleetfinder.page.view import Action, Button, Notice, View
from fleetfinder.stored.games import Game
from heatmap.game import Player, Side


def turn_to(state: GameState, board: str) -> None:
    """Take up the board with this player's shots, and stay there until the next move."""
    player, settings, memory = checked(Player, board), state.settings, state.memory
    if player is settings.firing:
        return
    settings.firing, settings.draft, settings.other_draft = player, settings.other_draft, settings.draft
    state.selected = state.notice = memory.tapped = memory.last_map = None
    memory.followed = state.document.order
    state.end_group()


def follow_turn(state: GameState, shown: View) -> bool:
    """After a move, take up the board of whoever fires next. True if `shown` is then out of date."""
    game, memory = state.document, state.memory
    if not is_two_sided(state):
        turn_to(state, Player.ME)
        memory.followed = game.order
        return False
    if memory.followed == game.order or _has_question(state, shown):
        return False
    due, notice = _board_due(state), state.notice
    is_other = due is not in_hand(state)
    turn_to(state, due)
    memory.followed, state.notice = game.order, notice
    return is_other


def _board_due(state: GameState) -> Player:
    game, memory = state.document, state.memory
    is_opened_unanswered = memory.followed is None and not game.side(Player.THEM).moves
    if game.rival.computer or is_opened_unanswered:
        return Player.ME
    is_correction = memory.tapped is not None
    if game.is_finished or is_correction:
        return in_hand(state)
    return game.order[-1] if _is_catching_up(game) else game.turn


def _is_catching_up(game: Game) -> bool:
    """One side's earlier moves are being entered: several turns in a row, and it is still behind."""
    if not game.order:
        return False
    last = game.order[-1]
    side, in_a_row = game.side(last), len(list(takewhile(lambda mover: mover is last, reversed(game.order))))
    is_behind = side.turns_ended() < game.side(last.other).turns_ended()
    return is_behind and side.turns_ended(side.moves - in_a_row) > 1


def _has_question(state: GameState, shown: View) -> bool:
    """Where the page gives the answers itself, it has nothing to ask."""
    notice = shown.notice
    return bool(notice and (notice.choices or notice.tone == "bad") and not side_of(state).hidden)


def with_sinking_question(state: GameState, shown: View) -> View:
    """A volley's sinkings are entered after its hits, so they are asked for before the turn passes."""
    game, side, memory = state.document, side_of(state), state.memory
    is_new = memory.followed is not None and len(memory.followed) < len(game.order)
    if not (is_two_sided(state) and is_new and side.rules.salvo) or _has_question(state, shown):
        return shown
    ships = [
        Button(ship_label(side.rules, ship), Action("sink", {"ship": ship}, once=True))
        for ship in _may_have_sunk(side)
    ]
    if not ships:
        return shown
    title = f"Did that volley sink {'another' if side.volleys[-1].sank else 'a'} ship?"
    return replace(shown, notice=Notice(title, choices=[Button("No", Action("pass-turn"), "main"), *ships]))


def _may_have_sunk(side: Side) -> list[int]:
    """One ship of each group that the last volley could have completed, to judge by the squares alone."""
    if not side.volleys or not sinkings_are_entered(side):
        return []
    volley, position, grid = side.volleys[-1], side.position, side.rules.grid
    missed = grid.squares([*position.misses, *(c for v in side.volleys if not v.hits for c in v.squares)])
    struck, latest = position.fired_squares & ~missed, grid.squares(volley.squares)
    spare_hits = position.hit_count - sum(position.fleet[ship] for ship in position.named_sunk)
    afloat = ([ship for ship in group if not side.is_sunk(ship)] for group in ship_groups(side.rules))
    return [
        ships[0]
        for ships in afloat
        if ships
        and volley.hits > len(volley.sank)
        and position.fleet[ships[0]] <= spare_hits
        and any(one.squares & latest and not one.squares & ~struck for one in side.rules.placements(ships[0]))
    ]


def _pass_turn(state: GameState) -> None:
    turn_to(state, Player.ME if state.document.rival.computer else state.document.turn)
    state.memory.followed = state.document.order


def _switch_following(state: GameState) -> None:
    """When it stops, their shots go. A fleet of mine stays, as a layout to look at."""
    game, follows = state.document, not is_two_sided(state)
    if game.rival.computer:
        return
    if follows:
        state.edit(game.with_side(Player.THEM, game.side(Player.THEM)))
    else:
        alone = replace(game, theirs=None, order=())
        state.edit(alone.with_my_fleet(game.my_fleet) if game.my_fleet else alone)
    state.settings.follows, state.drawer = follows, ""
    turn_to(state, Player.THEM if follows else Player.ME)


def _stay(state: GameState) -> None:
    """A tap on the other board. The event names that board, so it is in hand by now."""
    state.memory.followed = state.document.order


ACTIONS: dict[str, Callable[..., None]] = {
    "turn-to": _stay,
    "pass-turn": _pass_turn,
    "follow": _switch_following,
}
