"""Choosing an opponent, dealing both fleets, and the way back to the game that was left."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from fleetfinder.page import hosted
from fleetfinder.page.battleship.players.earlier import all_that_teaches
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, Section, open_drawer
from fleetfinder.stored.games import Game, Level, Rival
from heatmap.game import Opponent, Player, Side, preset_of
from heatmap.game.position_json import MOST_GAMES
from heatmap.play.habits import hide_fleet

DRAWER = "Play the computer"
OPENER = Button(DRAWER, open_drawer(DRAWER))


class Character(NamedTuple):
    label: str
    note: str


CHARACTERS = {
    Level.BEGINNER: Character("Beginner", "fires anywhere, then follows up"),
    Level.ORDINARY: Character("Ordinary", "about as strong as a person"),
    Level.EXPERT: Character("Expert", "plays by the true odds"),
    Level.LEARNER: Character("Learning", "the expert, who learns how you hide"),
}


def sections(state: GameState) -> list[Section]:
    rules = preset_of(state.document.rules) or "your own rules"
    text = f"It knows only what it is told, as you do. The rules are {rules}, until you choose others."
    levels = [
        Button(label, Action("computer", {"level": level}), "row", note)
        for level, (label, note) in CHARACTERS.items()
    ]
    alone = Button("Fire alone", Action("computer"), "row", "nobody fires back; beat par")
    return [Section(text=text, buttons=[*levels, alone])]


def start(state: GameState, level: Level | None = None) -> None:
    """With no level, the player fires alone. The rules and an unused fleet carry over, but no habit."""
    last, left_before = state.document, _left(state)
    game = Game(Side(last.rules), rival=Rival(computer=level))
    game = dealt(game if last.order else game.with_my_fleet(last.my_fleet))
    state.start(game)
    state.settings.left = _real_game_before(state) or left_before
    if level is Level.LEARNER:
        theirs = replace(game.side(Player.THEM), opponent=_what_it_has_learned(state))
        state.amend(game.with_side(Player.THEM, theirs))


def dealt(last: Game) -> Game:
    """A new game under this one's rules, against the same computer. A fleet of mine stays if it is unshot.

    The computer hides at random, so the map is true of it.
    """
    hosted.check_fleet(last.rules.shapes)
    empty = Side(last.rules, last.mine.touch_weight)
    mine = with_sighting(replace(empty, hidden=hide_fleet(empty.position)))
    game = Game(mine, rival=Rival(computer=last.rival.computer))
    if not last.rival.computer:
        return game
    before, theirs = last.side(Player.THEM), Side(last.rules)
    fleet = before.hidden if before.hidden and not last.order else hide_fleet(theirs.position)
    return game.with_side(Player.THEM, replace(theirs, hidden=fleet, opponent=before.opponent))


def with_sighting(side: Side) -> Side:
    """Where the page is the referee, a radar shows one square of the fleet before the first shot."""
    if not side.rules.radar or side.moves or side.seen:
        return side
    return side.with_seen([Random(seed_of(side)).choice([c for ship in side.hidden for c in ship.cells])])


def seed_of(side: Side) -> int:
    """From the fleet that is fired at, so that it differs from game to game but not after an undo."""
    return zlib.crc32(" ".join(cell.call for ship in side.hidden for cell in ship.cells).encode())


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


def _real_game_before(state: GameState) -> str:
    """The entry that was open last, unless it was blank or the computer hid its fleet."""
    previous = state.shelf.get(state.previous)
    return state.previous if previous and previous.document and not previous.document.mine.hidden else ""


def _left(state: GameState) -> str:
    """The game that the player came from, by the list or else when this one was started."""
    return _real_game_before(state) or state.settings.left


def _leave(state: GameState) -> None:
    if _left(state) in state.shelf:
        state.resume(_left(state))
    else:
        state.start(Game(Side(state.document.rules)))


ACTIONS: dict[str, Callable[..., None]] = {"computer": start, "play-again": _play_again, "leave": _leave}
