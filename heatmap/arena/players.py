"""Playing whole games. The referee holds the fleet; a player is shown only the public position."""

import importlib
import random
import re
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import lru_cache
from typing import Any

from gameboard import Cell, InputError, Placement
from gameboard.errors import quoted
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.situation import Situation
from heatmap.arena.contest import PART, Contest, GameScore
from heatmap.arena.referee import fire
from heatmap.game.position import Position

_WORTH_KEEPING_SECONDS = 0.002
_MOST_KEPT = 50_000
_LONGEST_EXCUSE = 200
_BOT_NAME = re.compile(r"\w[\w.-]*:\w+")


class Player:
    """A built-in strategy, or someone's `module:function`. Raises `InputError` for an unknown name."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._bot = None if name in STRATEGIES else _load_bot(name)
        self._openings: dict[Position, tuple[Cell, float]] = {}

    def play(self, rules: Position, layout: Sequence[Placement], seed: int) -> GameScore:
        position, times = rules, [0.0]
        if self._bot:
            random.seed(seed)
        while not position.is_over:
            try:
                shot, seconds = self._choose(position, seed)
                position = fire(position, layout, shot)
            except (Exception, SystemExit) as error:
                if not self._bot:
                    raise
                excuse = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
                forfeit = f"Shot {len(times)}: {excuse}"[:_LONGEST_EXCUSE]
                return GameScore(
                    rules.grid.rows * rules.grid.columns, len(times) - 1, sum(times), max(times), forfeit
                )
            times.append(seconds)
        return GameScore(len(times) - 1, len(times) - 1, sum(times), max(times))

    def _choose(self, position: Position, seed: int) -> tuple[Cell, float]:
        """A strategy that is not random opens every game alike, so its costly shots are remembered."""
        if known := self._openings.get(position):
            return known
        start, repeats = time.process_time(), not self._bot and not STRATEGIES[self._name].is_random
        if self._bot:
            shot = position.grid.called(self._bot(position.to_json()))
        else:
            shot = STRATEGIES[self._name](Situation(position, 0 if repeats else seed))
        seconds = time.process_time() - start
        if repeats and seconds > _WORTH_KEEPING_SECONDS and len(self._openings) < _MOST_KEPT:
            self._openings[position] = shot, seconds
        return shot, seconds


def play_part(contest: Contest, name: str, part: int, games: int = PART) -> list[GameScore]:
    """The first so many games of one part. Whatever a bot prints goes to standard error."""
    with redirect_stdout(sys.stderr):
        player = _ready_player(name)
        return [
            player.play(contest.rules, layout, contest.seed_for(f"game {part * PART + game}"))
            for game, layout in enumerate(contest.fleets(part)[:games])
        ]


@lru_cache(maxsize=16)
def _ready_player(name: str) -> Player:
    if name in STRATEGIES:
        warm_up(name)
    return Player(name)


def _load_bot(name: str) -> Callable[[dict[str, Any]], object]:
    module, _, function = name.partition(":")
    if not _BOT_NAME.fullmatch(name):
        raise InputError(
            f"There is no strategy {quoted(name)}. Choose from {', '.join(STRATEGIES)}, "
            "or give your own as module:function, such as mybot:shoot for mybot.py in this folder."
        )
    if "" not in sys.path:
        sys.path.append("")
    try:
        with redirect_stdout(sys.stderr):
            bot = getattr(importlib.import_module(module.removesuffix(".py")), function)
    except (Exception, SystemExit) as error:
        raise InputError(
            f"The bot {quoted(name)} cannot be loaded. {type(error).__name__}: {error}"
        ) from None
    if not callable(bot):
        raise InputError(f"The bot {quoted(name)} is not a function.")
    return bot  # type: ignore[no-any-return]
