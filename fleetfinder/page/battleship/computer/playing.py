"""My shots at the computer's fleet, and its replies."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fleetfinder.page.actions import HISTORY_KEYS
from fleetfinder.page.battleship.advice import AdviceLine
from fleetfinder.page.battleship.computer.starting import seed_of, with_sighting
from fleetfinder.page.battleship.ships import ship_name
from fleetfinder.page.battleship.sides.calls import answers_in, fired_at, squares_of
from fleetfinder.page.battleship.sides.own_sea import latest_moves, latest_squares
from fleetfinder.page.battleship.state import GameState, in_hand, shows_map
from fleetfinder.page.view import Action, Button, Notice, View
from fleetfinder.stored.games import Game
from gameboard import Cell
from gameboard.words import counted, joined
from heatmap.game import Outcome, Player, Shot
from heatmap.play.turns import next_shots

_GLANCE_SECONDS = 0.05


def is_thinking(game: Game) -> bool:
    return bool(game.rival.computer) and game.turn is Player.THEM and not game.is_finished


def fire(state: GameState, cell: Cell) -> None:
    """A second shot at a square changes nothing. While the computer thinks, a tap only takes aim."""
    reply(state)
    game = state.document
    state.selected = None
    if not game.mine.hidden or game.mine.shot_at(cell) or game.is_finished:
        return
    if is_thinking(game):
        state.selected = cell
    else:
        state.edit(game.with_side(Player.ME, fired_at(game.mine, [cell])))


def reply(state: GameState) -> None:
    """Make the computer's moves, as far as it has thought. They are part of the edit that they answer."""
    while is_thinking(game := state.document):
        side = with_sighting(game.side(Player.THEM))
        count = side.shots_in_a_volley if game.rules.salvo else 1
        told = (side.position, game.rules, game.their_strategy, count, seed_of(game.mine))
        cells = state.jobs.when_ready("computer", told, partial(next_shots, *told), _GLANCE_SECONDS)
        if cells is None:
            return
        state.amend(game.with_side(Player.THEM, fired_at(side, cells)))
        state.notice = None if state.document.is_finished else _with_losses(state.notice, state.document)


def _with_losses(notice: Notice | None, game: Game) -> Notice | None:
    """A volley's answer keeps its place, and the ships that the reply sank are added to it."""
    side, latest = game.side(Player.THEM), game.rules.grid.squares(latest_squares(game))
    lost = [
        f"your {ship_name(game.rules, ship)}"
        for ship, one in enumerate(side.hidden)
        if one.squares & latest and not one.squares & ~side.position.fired_squares
    ]
    if not lost:
        return notice
    words = f"It sank {joined(lost)}"
    return replace(notice, text=f"{words}.") if notice and game.rules.salvo else Notice(words)


def blind_line(game: Game) -> AdviceLine:
    """Without the map: only the last answer, and what the computer then did."""
    side, left = game.mine, game.mine.shots_left
    headline = _answer_in_words(game, side.shots[-1]) if side.shots else "Tap a square to fire"
    shots = counted(side.shots_fired, "shot") if left is None else f"{counted(left, 'shot')} left"
    is_answered = game.rival.computer and game.order[-1:] == (Player.THEM,)
    is_extra_shot = game.rival.computer and game.rules.hit_shoots_again and side.last_move_hit
    if not (is_answered or is_extra_shot):
        return AdviceLine(headline, shots)
    news = _reply_in_words(game) if is_answered else "Fire again"
    return AdviceLine(headline, news if left is None else f"{news}\n{shots}")


def _answer_in_words(game: Game, shot: Shot) -> str:
    square = game.rules.naming.square(shot.cell)
    if shot.ship is None:
        return f"{square}: {shot.outcome}"
    verb = "sank" if shot.outcome is Outcome.SUNK else "hit"
    return f"{square} {verb} the {ship_name(game.rules, shot.ship)}"


def _reply_in_words(game: Game) -> str:
    moves = answers_in(game.side(Player.THEM))[-latest_moves(game) :]
    fleet = {cell for ship in game.my_fleet for cell in ship.cells}
    fired = [cell for move in moves for cell in squares_of(move)]
    if hits := [game.rules.naming.square(cell) for cell in fired if cell in fleet]:
        return f"It hit {joined(hits, most=3)}"
    return f"It missed at {game.rules.naming.square(fired[0])}" if len(fired) == 1 else "It missed"


def with_practice(state: GameState, board: View, fire_button: Button | None) -> View:
    if fire_button and is_thinking(state.document):
        fire_button = replace(fire_button, action=None)
    switch = Button("Hide map" if shows_map(state) else "Show map", Action("map"))
    in_play = [] if state.document.is_finished else [*filter(None, [fire_button]), switch]
    return replace(
        board,
        buttons=(*in_play, Button("Leave", Action("leave"))),
        keys={**HISTORY_KEYS, "f": fire_button.action if fire_button else None},
    )


def with_computer(state: GameState, shown: View) -> View:
    """Say that it is thinking and, before the first shot, offer another fleet."""
    game = state.document
    if is_thinking(game):
        return replace(shown, detail="It is thinking…", on_demand="", pending=True)
    if not game.rival.computer or game.order or state.notice:
        return shown
    choices = [
        Button("Redraw", Action("hide", {"habit": "uniform"})),
        Button("Enter my own", Action("paint", {"whose": "mine"})),
    ]
    title = "This is your fleet" if in_hand(state) is Player.THEM else "Your fleet is ready"
    return replace(shown, notice=Notice(title, _advantage(game), choices))


def _advantage(game: Game) -> str:
    """What the computer knows before its first shot."""
    learned = game.side(Player.THEM).opponent
    sentences = ["The radar shows each of you one square."] if game.rules.radar else []
    if learned and learned.games:
        sentences.append(f"It has studied {counted(len(learned.games), 'fleet')} of yours.")
    elif learned:
        sentences.append("Enter your own, and it will learn your habits.")
    return " ".join(sentences)


def _switch_map(state: GameState) -> None:
    settings = state.settings
    if state.document.rival.computer:
        settings.peeks = not settings.peeks
    else:
        settings.map = not settings.map
    settings.draft = None


ACTIONS: dict[str, Callable[..., None]] = {"fire": fire, "map": _switch_map}
