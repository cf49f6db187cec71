"""The two-player game, as the shared machinery sees it."""

from fleetfinder.stored import games
from fleetfinder.web.battleship.actions import ACTIONS
from fleetfinder.web.battleship.drawers import DRAWERS
from fleetfinder.web.battleship.state import GameMemory, GameSettings
from fleetfinder.web.battleship.view import bare_view, view
from fleetfinder.web.saved import Summary
from fleetfinder.web.state import PageSpec
from gameboard.words import counted
from heatmap.game import Game, preset_of


def _summary(game: Game) -> Summary:
    shots, is_won = counted(len(game.shots), "shot"), bool(game.shots) and game.position.is_over
    return Summary(
        "Practice" if game.hidden else "",
        preset_of(game.rules) or f"{game.rules.grid}, your own rules",
        f"won in {shots}" if is_won else shots,
        finished=is_won,
        blank=not game.shots,
    )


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
    drawers=DRAWERS,
    from_version_1=lambda game, _cause, _preferences: (game, None),
)
