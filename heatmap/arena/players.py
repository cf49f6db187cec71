"""Playing whole games. The referee holds the fleet; a player is shown only the public position."""

import random
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from functools import lru_cache

from gameboard import Cell, Placement
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.situation import Situation
from heatmap.arena.bots import Bot, ask_for_shot, ask_for_volley, cause_of, load_bot, traceback_in_bot
from heatmap.arena.contest import Contest, GameScore
from heatmap.game.position import Opponent, Position
from heatmap.play.turns import play_turns

_WORTH_KEEPING_SECONDS = 0.002
_MOST_KEPT = 50_000
_LONGEST_EXCUSE = 200


class Player:
    """A strategy's name, someone's `module:function`, or a bot itself. Raises `InputError` for a bad name."""

    def __init__(self, who: str | Bot) -> None:
        self._strategy = STRATEGIES.get(who) if isinstance(who, str) else None
        self._bot = who if callable(who) else None if self._strategy else load_bot(who)
        self._openings: dict[tuple[Position, object], tuple[tuple[Cell, ...], float]] = {}

    def play(
        self, contest: Contest, start: Position, layout: Sequence[Placement], seed: int
    ) -> tuple[GameScore, Position]:
        """The score, and the position at the end."""
        position, fired, times = start, list[Cell](), [0.0]
        forfeit = trace = None

        def aim(position: Position) -> tuple[Cell, ...]:
            cells, seconds = self._choose(contest, position, seed)
            times.append(seconds)
            return cells

        if self._bot:
            random.seed(seed)
        try:
            for turn in play_turns(contest.rules, layout, start, aim):
                fired += turn.cells
                position = turn.position
        except (Exception, SystemExit) as error:
            if not self._bot:
                raise
            forfeit = f"Shot {len(fired) + 1}: {cause_of(error)}"[:_LONGEST_EXCUSE]
            trace = traceback_in_bot(error)
        shots = start.grid.rows * start.grid.columns if forfeit else len(fired)
        calls = " ".join(cell.call for cell in fired)
        return GameScore(shots, len(fired), sum(times), max(times), forfeit, calls, trace), position

    def _choose(self, contest: Contest, position: Position, seed: int) -> tuple[tuple[Cell, ...], float]:
        """A strategy that is not random opens every game alike, so its costly turns are remembered."""
        key = position, (contest.rules.salvo, contest.shots_a_turn)
        if known := self._openings.get(key):
            return known
        start = time.process_time()
        cells = self._aim(contest, position, seed)
        seconds = time.process_time() - start
        repeats = self._strategy and not self._strategy.is_random
        recurs = not (position.opponent and position.opponent.games)
        if repeats and recurs and seconds > _WORTH_KEEPING_SECONDS and len(self._openings) < _MOST_KEPT:
            self._openings[key] = cells, seconds
        return cells, seconds

    def _aim(self, contest: Contest, position: Position, seed: int) -> tuple[Cell, ...]:
        told, shots = contest.rules.salvo, contest.shots_a_turn
        if self._strategy:
            situation = Situation(position, seed if self._strategy.is_random else 0)
            return self._strategy.volley(situation, shots, told) if told else (self._strategy(situation),)
        assert self._bot is not None
        if told:
            return ask_for_volley(self._bot, position, min(shots, Situation(position).unshot.bit_count()))
        return (ask_for_shot(self._bot, position),)


def start_of(contest: Contest, earlier: Sequence[Position]) -> Position:
    """The empty board for a game that follows these games of its series."""
    if not contest.series:
        return contest.empty_board
    games = tuple(replace(game, opponent=None, touch_weight=1.0) for game in earlier)
    return replace(contest.empty_board, opponent=Opponent(games, learns_touch=contest.touch_weight == 1))


def play(contest: Contest, who: str | Bot, games: int) -> list[GameScore]:
    """The first so many games of the contest, in this process."""
    player, size = _ready_player(who) if isinstance(who, str) else Player(who), contest.part_size
    parts = (_games(contest, player, first // size, games - first) for first in range(0, games, size))
    return [score for part in parts for score in part]


def play_part(contest: Contest, name: str, part: int, games: int | None = None) -> list[GameScore]:
    """The first so many games of one part. Whatever a bot prints goes to standard error."""
    with redirect_stdout(sys.stderr):
        return list(_games(contest, _ready_player(name), part, games))


def _games(contest: Contest, player: Player, part: int, games: int | None) -> Iterator[GameScore]:
    earlier: list[Position] = []
    for game, layout in enumerate(contest.fleets(part)[:games]):
        if len(earlier) >= contest.series:
            earlier = []
        seed = contest.seed_for(f"game {part * contest.part_size + game}")
        score, end = player.play(contest, start_of(contest, earlier), layout, seed)
        earlier.append(end)
        yield score


@lru_cache(maxsize=16)
def _ready_player(name: str) -> Player:
    if name in STRATEGIES:
        warm_up(name)
    return Player(name)
