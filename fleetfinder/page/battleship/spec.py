"""The two-player game, as the shared machinery sees it."""

from collections.abc import Mapping
from dataclasses import replace

from fleetfinder.page.battleship.actions import ACTIONS
from fleetfinder.page.battleship.drawers import DRAWERS, odds, review
from fleetfinder.page.battleship.players import opponent
from fleetfinder.page.battleship.state import GameMemory, GameSettings, GameState
from fleetfinder.page.battleship.view import bare_view, view
from fleetfinder.page.saved import Summary
from fleetfinder.page.state import PageSpec
from fleetfinder.page.view import Action, Button, Notice
from fleetfinder.reading import typed_game
from fleetfinder.stored import games, read_document
from fleetfinder.stored.games import Game
from gameboard import InputError
from gameboard.words import counted
from heatmap.game import preset_of

_IS_A_PUZZLE = "That is a puzzle, not a game. Puzzles open on their own tabs."


def _summary(game: Game) -> Summary:
    side = game.mine
    turns = counted(len(side.volleys), "volley") if side.volleys else counted(side.shots_fired, "shot")
    ending = "won in" if side.is_won else "lost after"
    return Summary(
        "Practice" if side.hidden else game.rival.name,
        preset_of(game.rules) or f"{game.rules.grid}, your own rules",
        f"{ending} {turns}" if game.is_finished else turns,
        key=game.rival.name,
        finished=game.is_finished,
        blank=not (side.shots_fired or side.seen or side.sunk_ships or game.theirs),
    )


def _open_text(state: GameState, text: str) -> None:
    game = read_document(text)
    if isinstance(game, Game):
        state.start(game)
    elif game:
        raise InputError(_IS_A_PUZZLE)
    else:
        side, assumptions = typed_game(text, state.document.rules, if_a_puzzle=_IS_A_PUZZLE)
        state.start(Game(mine=side))
        choices = [Button("It is right: play on", Action("copying"))] if side.copying else []
        state.notice = Notice("Check what was read", " ".join(assumptions), choices)


def _from_version_1(game: Game, _cause: str, preferences: Mapping[str, object]) -> tuple[Game, None]:
    """Version 1 kept the rule that every hit names its ship as a setting of the tab."""
    return game.with_rules(replace(game.rules, hits_named=preferences.get("ask_ship") is True)), None


BATTLESHIP = PageSpec(
    name=games.KIND,
    opening=Game,
    to_json=games.game_to_json,
    from_json=games.game_from_json,
    grid=lambda game: game.rules.grid,
    summary=_summary,
    settings=GameSettings,
    memory=GameMemory,
    actions=ACTIONS,
    view=view,
    bare_view=bare_view,
    views={**odds.VIEWS, **review.VIEWS, **opponent.VIEWS},
    way_back="Back to my game",
    open_text=_open_text,
    drawers=DRAWERS,
    from_version_1=_from_version_1,
    carry=lambda settings: replace(settings, draft=None, painting=None),
)
