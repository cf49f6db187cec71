"""What the players of an arena run are up against, and the score of one game."""

import random
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from heatmap.arena.bots import Hider, hidden_by
from heatmap.game import Position, Rules
from heatmap.play.habits import Habit, Layout

PART = 20
"""Games are dealt, played and saved about this many at a time."""


class Contest(NamedTuple):
    """All that decides the hidden fleets. Game n has one fleet, whoever plays and for however long."""

    rules: Rules
    """A limit on shots is set aside, since the score is the shots that sink the whole fleet."""
    hider: Hider = Habit.UNIFORM
    seed: int = 0
    series: int = 0
    """So many games in a row are against one person, and players get the earlier ones. At 0, none are."""
    volley: int = 0
    """The shots in a turn of Salvo. At 0, one for each ship."""
    touch_weight: float = 1.0
    """What the players believe. It does not steer the hiding."""

    @property
    def empty_board(self) -> Position:
        return Position(**self.rules.fleet_rules(), touch_weight=self.touch_weight)

    @property
    def part_size(self) -> int:
        """A part holds whole series."""
        return self.series * max(1, PART // self.series) if self.series else PART

    @property
    def shots_a_turn(self) -> int:
        return (self.volley or len(self.rules.fleet)) if self.rules.salvo else 1

    def fleets(self, part: int) -> list[Layout]:
        return _fleets(self, part)

    def seed_for(self, purpose: str) -> int:
        return random.Random(f"{self.seed} {purpose}").getrandbits(62)


@lru_cache(maxsize=4)
def _fleets(contest: Contest, part: int) -> list[Layout]:
    rules = replace(contest.empty_board, gap=contest.empty_board.strictest_gap, touch_weight=1)
    if not contest.series:
        return hidden_by(contest.hider, rules, PART, contest.seed_for(f"part {part}"))
    seeds = [contest.seed_for(f"part {part} series {n}") for n in range(contest.part_size // contest.series)]
    return [layout for seed in seeds for layout in hidden_by(contest.hider, rules, contest.series, seed)]


class GameScore(NamedTuple):
    """One game. A forfeit scores a shot for every square, so that giving up never pays."""

    shots: int
    fired: int
    seconds: float
    """Processor time spent in choosing shots. A remembered shot counts what it first cost."""
    slowest: float
    forfeit: str | None = None
    calls: str = ""
    """The squares fired at, in order, with spaces between. A run saved as version 1 has none."""
    traceback: str | None = None
    """Of the exception by which a bot forfeited."""

    def turns(self, contest: Contest) -> int:
        return -(-self.shots // contest.shots_a_turn)
