"""An opponent's earlier games, gathered from the browser's saved ones.

A game carries copies of the earlier games, so that its link gives the same map anywhere. The next game takes
each afresh from its saved entry, and keeps the copy of any that this browser does not have.
"""

from collections.abc import Mapping
from dataclasses import replace

from fleetfinder.page.battleship.state import GameState
from fleetfinder.stored.games import Game
from heatmap.game import Opponent, Position, Side
from heatmap.game.position_json import MOST_GAMES


def known_names(state: GameState) -> list[str]:
    """The opponent met last comes first."""
    names = [*(saved.key for saved in state.saved()), state.document.rival.name]
    return [name for name in dict.fromkeys(reversed(names)) if name]


def games_against(state: GameState, name: str) -> dict[str, Game]:
    """The other saved games, by entry, oldest first."""
    games = {saved.id: saved.document for saved in state.saved(name)}
    return {
        entry: game for entry, game in games.items() if game and not (game.mine.hidden or game.rival.left_out)
    }


def copies_in(game: Game) -> dict[str, Position]:
    """The earlier games that this one learns from, by entry. A file may give them without their entries."""
    copies = game.mine.opponent.games if game.mine.opponent else ()
    entries = game.rival.earlier_entries
    if len(set(entries)) != len(copies) or len(entries) != len(copies):
        entries = tuple(f"copy-{number}" for number in range(len(copies)))
    return dict(zip(entries, copies, strict=True))


def on_offer(game: Game, saved: Mapping[str, Game]) -> dict[str, Position]:
    """All that a game could learn from, left out or not: its own copies, and the saved games."""
    inherited = {entry: copy for entry, copy in copies_in(game).items() if entry not in saved}
    played = {entry: one for entry, one in saved.items() if one.mine.shots_fired or one.mine.revealed}
    fresh = {
        entry: all_that_teaches(one.mine) for entry, one in played.items() if not _is_snapshot(entry, played)
    }
    return inherited | fresh


def learning_from(game: Game, offered: Mapping[str, Position]) -> Game:
    kept = [(entry, one) for entry, one in offered.items() if entry not in game.rival.left_out_entries][
        -MOST_GAMES:
    ]
    opponent = replace(game.mine.opponent or Opponent(), games=tuple(one for _, one in kept))
    rival = game.rival._replace(earlier_entries=tuple(entry for entry, _ in kept))
    return replace(game, mine=replace(game.mine, opponent=opponent), rival=rival)


def all_that_teaches(side: Side) -> Position:
    """Once every square of the fleet is found the misses add nothing, and they would double a link."""
    position = side.as_earlier_game
    is_all_found = not position.volleys and len(position.hits) + len(position.seen) == sum(position.fleet)
    return replace(position, misses=()) if is_all_found else position


def _is_snapshot(entry: str, games: Mapping[str, Game]) -> bool:
    """An old link opens as a second entry. Counted twice, its fleet would seem to have come back."""
    game = games[entry]
    return any(
        (other.mine.shots_fired, other_entry) > (game.mine.shots_fired, entry)
        and other.rival.earlier_entries == game.rival.earlier_entries
        and other.mine.shots[: len(game.mine.shots)] == game.mine.shots
        and other.mine.volleys[: len(game.mine.volleys)] == game.mine.volleys
        for other_entry, other in games.items()
    )
