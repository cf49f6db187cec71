"""The two-player game, as the shared machinery sees it."""

from collections.abc import Mapping
from dataclasses import replace

from fleetfinder.page.battleship.actions import ACTIONS
from fleetfinder.page.battleship.computer.starting import CHARACTERS
from fleetfinder.page.battleship.drawers import DRAWERS, odds
from fleetfinder.page.battleship.players import opponent
from fleetfinder.page.battleship.review import steps
from fleetfinder.page.battleship.sides.turn import turn_to
from fleetfinder.page.battleship.state import GameMemory, GameSettings, GameState
from fleetfinder.page.battleship.view import bare_view, view
from fleetfinder.page.saved import Result, Summary
from fleetfinder.page.state import PageSpec
from fleetfinder.page.view import Notice
from fleetfinder.reading import typed_game
from fleetfinder.stored import games, read_document
from fleetfinder.stored.games import Game
from gameboard import InputError
from gameboard.words import counted
from heatmap.game import Player, preset_of

_IS_A_PUZZLE = "That is a puzzle, not a game. Puzzles open on their own tabs."
_RESULTS: dict[Player | None, Result] = {Player.ME: "won", Player.THEM: "lost", None: ""}


def _summary(game: Game) -> Summary:
    side, level = game.mine, game.rival.computer
    turns = counted(len(side.volleys), "volley") if side.volleys else counted(side.shots_fired, "shot")
    is_drawn = game.winner is None and game.side(Player.THEM).moves > 0
    ending = "won in" if game.winner is Player.ME else "drawn after" if is_drawn else "lost after"
    is_begun = side.shots_fired or (not side.hidden and (side.seen or side.sunk_ships or game.theirs))
    return Summary(
        f"{CHARACTERS[level].label} computer" if level else "Practice" if side.hidden else game.rival.name,
        preset_of(game.rules) or f"{game.rules.grid}, your own rules",
        f"{ending} {turns}" if game.is_finished else turns,
        key=game.rival.name,
        finished=game.is_finished,
        blank=not is_begun,
        result=_RESULTS[game.winner] if level or game.rival.name else "",
    )


def _open_text(state: GameState, text: str) -> None:
    game = read_document(text)
    if isinstance(game, Game):
        state.start(game)
    elif game:
        raise InputError(_IS_A_PUZZLE)
    else:
        side, assumptions = typed_game(text, state.document.rules, if_a_puzzle=_IS_A_PUZZLE)
        open_game = state.document
        if open_game.mine.moves or open_game.mine.hidden or side.rules != open_game.rules:
            state.start(Game(side))
        else:
            mine = replace(side, opponent=open_game.mine.opponent, touch_weight=open_game.mine.touch_weight)
            state.edit(open_game.with_side(Player.ME, mine))
            state.drawer = ""
        state.notice = Notice("Check what was read", " ".join(assumptions))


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
    views={**odds.VIEWS, **steps.VIEWS, **opponent.VIEWS},
    way_back="Back to my game",
    open_text=_open_text,
    drawers=DRAWERS,
    from_version_1=_from_version_1,
    carry=lambda settings: GameSettings(settings.method, settings.expert, settings.map),
    turn_to=turn_to,
    public=games.without_fleets,
)
