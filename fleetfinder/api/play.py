"""The exported ways to play: a referee for one game, and the arena for many."""

import copy
import random
import statistics
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self, TypeAlias

from fleetfinder import settings
from fleetfinder.api.inputs import Given, plain, rules_of
from fleetfinder.notebook import game as boards
from fleetfinder.notebook.display import shown_as
from fleetfinder.stored import local_address
from gameboard import InputError
from gameboard.errors import listed, quoted, whole_number
from heatmap.game import Position, Salvo

Contestant: TypeAlias = str | Callable[..., object]
Hider: TypeAlias = str | Callable[..., object]

_MOST_GAMES = 100_000


class Referee:
    """Hides a fleet, and answers shots at it as the rules require.

    `rules` is the title of a preset, or a position whose rules to use. `fleets` is the way of hiding:
    a habit, or a function from the empty board and a seed to the squares of each ship.
    """

    def __init__(
        self, rules: Given = "Classic", *, fleets: Hider = "uniform", seed: int | None = None
    ) -> None:
        from heatmap.arena.bots import checked_hider, hidden_by

        hider = checked_hider(fleets)
        self._rules, touch_weight = rules_of(rules)
        self._position = Position(**self._rules.fleet_rules(), touch_weight=touch_weight)
        [self._layout] = hidden_by(hider, self._position, 1, settings.check_seed(seed))

    def copy(self) -> Self:
        """The same fleet and the same shots so far. Firing at one leaves the other as it was."""
        return copy.copy(self)

    @property
    def legal_squares(self) -> list[str]:
        """The squares that may be fired at, in reading order. There are none once the game is over."""
        grid = self._position.grid
        unshot = 0 if self.is_over else grid.everything & ~self._position.fired_squares
        return [cell.call for cell in grid.cells(unshot)]

    @property
    def position(self) -> dict[str, Any]:
        """All that the shooter knows, with every key. `heatmap` and `advise` take it as it is."""
        from heatmap.arena.bots import shown_to_bot

        position = self._position
        return shown_as(shown_to_bot(position), lambda: boards.game_so_far(position))

    @property
    def layout(self) -> list[list[str]]:
        """The hidden fleet: the squares of every ship."""
        return [[cell.call for cell in ship.cells] for ship in self._layout]

    @property
    def shots(self) -> int:
        """How many have been fired."""
        return self._position.fired_squares.bit_count()

    @property
    def is_over(self) -> bool:
        """Whether the fleet is sunk, or the rules' limit on shots is reached."""
        return self._position.is_over or self.shots == self._rules.shot_limit

    def fire(self, square: str | Sequence[int]) -> str:
        """Fire at `B3`, or at `(1, 2)`, and be told `miss`, `hit` or `sunk`."""
        from heatmap.play.referee import after, answer_shot

        self._check_turn(volley=False)
        cell = self._position.grid.called(square)
        shot = answer_shot(self._rules, self._layout, self._position, cell)
        self._position = after(self._position, shot)
        return shot.outcome.value

    def fire_volley(self, squares: Iterable[str | Sequence[int]]) -> int:
        """Under Salvo: fire at these together, and be told how many hit. `position` has all that was said."""
        from heatmap.play.referee import after, answer_volley

        self._check_turn(volley=True)
        before, told = self._position, self._rules.salvo or Salvo.WHICH_SHOTS
        cells = [before.grid.called(square) for square in listed(plain(squares), "A volley")]
        whole_number(len(cells), "The number of shots", 1, (self._rules.shot_limit or 10**4) - self.shots)
        volley = answer_volley(told, self._layout, before, cells)
        self._position = after(before, volley)
        return volley.hits

    def _check_turn(self, *, volley: bool) -> None:
        if self.is_over:
            raise InputError("The game is over.")
        if volley != bool(self._rules.salvo):
            raise InputError(f"Under these rules, use {'fire' if volley else 'fire_volley'}.")

    def _repr_html_(self) -> str:
        return boards.game_so_far(self._position)


def arena(
    players: Contestant | Sequence[Contestant] | Mapping[str, Contestant],
    *,
    games: int = 100,
    seed: int = 0,
    rules: Given = "Classic",
    fleets: Hider = "uniform",
    series: int = 0,
) -> list[dict[str, Any]]:
    """Play everyone against the same hidden fleets, and give a row for each game, as pandas reads them.

    A player is a strategy's name, or a function from a position to a square. A dict gives them other names.
    `fleets` is as for a `Referee`. `wins` is a game's share of its matches against the other players.
    """
    from heatmap.arena.bots import checked_hider
    from heatmap.arena.contest import Contest
    from heatmap.arena.players import Player, play
    from heatmap.arena.records import records_of
    from heatmap.arena.scores import matches, scores

    named = _named(players)
    games = whole_number(games, "The number of games", 1, _MOST_GAMES)
    seed = whole_number(seed, "The seed", 0, settings.LARGEST_SEED)
    series = whole_number(series, "The games in a series", 0, settings.LONGEST_SERIES)
    hider = checked_hider(fleets)
    given, touch_weight = rules_of(rules)
    contest = Contest(given, hider, seed, series, touch_weight=touch_weight)
    for player in named.values():
        Player(player)  # A wrong name is refused before anyone plays.
    state = random.getstate()  # Each game seeds `random` for the bots.
    try:
        played = {name: play(contest, player, games) for name, player in named.items()}
    finally:
        random.setstate(state)
    won = {name: list(matches(played, name, contest).values()) for name in played}
    rows = [
        {
            "strategy": name,
            "game": number,
            "shots": score.shots,
            "turns": score.turns(contest),
            "wins": statistics.fmean(rival[number - 1] for rival in won[name]) if won[name] else None,
            "seconds": score.seconds,
            "forfeit": score.forfeit,
            "traceback": score.traceback,
            "link": local_address(record),
        }
        for name, results in played.items()
        for number, (score, record) in enumerate(zip(results, records_of(contest, results), strict=True), 1)
    ]
    _warn_of_forfeits(rows)
    return shown_as(rows, lambda: boards.standings(scores(played, contest)))


def _named(players: object) -> dict[str, Contestant]:
    if isinstance(players, Mapping):
        pairs = list(players.items())
    else:
        each = (
            [players]
            if isinstance(players, str) or callable(players)
            else listed(plain(players), "The players")
        )
        pairs = [
            (one if isinstance(one, str) else getattr(one, "__name__", type(one).__name__), one)
            for one in each
        ]
    for name, player in pairs:
        if not isinstance(name, str) or not (isinstance(player, str) or callable(player)):
            raise InputError(f"A player is a strategy's name or a function, not {quoted(player)}.")
    if not pairs or len(dict(pairs)) < len(pairs):
        raise InputError("Give one player or more, each with a name of its own. A dict can name them.")
    return dict(pairs)


def _warn_of_forfeits(rows: list[dict[str, Any]]) -> None:
    """A forfeit scores the whole board, which would otherwise pass for poor play."""
    first = {row["strategy"]: row for row in reversed(rows) if row["forfeit"]}
    for name, row in first.items():
        lines = f"{name} forfeited game {row['game']}. {row['forfeit']}", row["traceback"]
        warnings.warn("\n".join(filter(None, lines)), RuntimeWarning, stacklevel=3)
