"""Choosing an opponent, dealing both fleets, and the way back to the game that was left."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from fleetfinder.page.battleship.players.earlier import all_that_teaches
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, Section, open_drawer
from fleetfinder.stored.games import Game, Level, Rival
from heatmap.game import Opponent, Player, Side, preset_of
from heatmap.opponent.learning import MOST_GAMES
from heatmap.play.habits import hide_fleet

DRAWER = "Play the computer"
OPENER = Button(DRAWER, open_drawer(DRAWER))


class Character(NamedTuple):
    label: str
    note: str
    strategy: str


CHARACTERS = {
    Level.BEGINNER: Character("Beginner", "fires anywhere, then follows up", "hunt"),
    Level.ORDINARY: Character("Ordinary", "about as strong as a person", "parity"),
    Level.EXPERT: Character("Expert", "plays by the true odds", "expert"),
    Level.LEARNER: Character("Learning", "the expert, who learns how you hide", "expert"),
}


def strategy_of(game: Game) -> str:
    """How the opponent fires. A person is taken for an ordinary player."""
    return CHARACTERS[game.rival.computer or Level.ORDINARY].strategy


def sections(state: GameState) -> list[Section]:
    rules = preset_of(state.document.rules) or "your own rules"
    text = f"It knows only what it is told, as you do. The rules are {rules}, until you choose others."
    levels = [
        Button(label, Action("computer", {"level": level}), "row", note)
        for level, (label, note, _) in CHARACTERS.items()
    ]
    alone = Button("Fire alone", Action("computer"), "row", "nobody fires back; beat par")
    return [Section(text=text, buttons=[*levels, alone])]


def start(state: GameState, level: Level | None = None) -> None:
    """With no level, the player fires alone."""
    last = state.document
    left = state.settings.left if last.mine.hidden else state.id
    game = dealt(Game(last.mine, rival=Rival(computer=level)))
    state.start(game)
    state.settings.left = left
    if level is Level.LEARNER:
        theirs = replace(game.side(Player.THEM), opponent=_what_it_has_learned(state))
        state.amend(game.with_side(Player.THEM, theirs))


def dealt(last: Game) -> Game:
    """A new game under this one's rules, against the same computer. A fleet of mine stays if it is unshot.

    The computer hides at random, so the map is true of it.
    """
    empty = Side(last.rules, last.mine.touch_weight)
    game = Game(replace(empty, hidden=hide_fleet(empty.position)), rival=Rival(computer=last.rival.computer))
    if not last.rival.computer:
        return game
    before, theirs = last.side(Player.THEM), Side(last.rules)
    fleet = before.hidden if before.hidden and not last.order else hide_fleet(theirs.position)
    return game.with_side(Player.THEM, replace(theirs, hidden=fleet, opponent=before.opponent))


def _what_it_has_learned(state: GameState) -> Opponent:
    """What the computer, at any level, found of the player's latest fleets."""
    games = (saved.document for saved in reversed(state.saved("")))
    sides = (
        game.side(Player.THEM) for game in games if game and game.rival.computer and not game.rival.left_out
    )
    found = islice((all_that_teaches(side) for side in sides if side.moves), MOST_GAMES)
    return Opponent(tuple(found)[::-1])


def _play_again(state: GameState) -> None:
    start(state, state.document.rival.computer)


def _leave(state: GameState) -> None:
    if state.settings.left in state.shelf:
        state.resume(state.settings.left)
    else:
        state.start(Game(Side(state.document.rules, state.document.mine.touch_weight)))


ACTIONS: dict[str, Callable[..., None]] = {"computer": start, "play-again": _play_again, "leave": _leave}
