"""What the players of an arena run are up against, and the score of one game."""

import random
from dataclasses import replace
from typing import NamedTuple

from gameboard import Placement
from heatmap.arena.referee import Habit, hide_fleets
from heatmap.game.position import Position

PART = 20
"""Games are dealt, played and saved this many at a time."""


class Contest(NamedTuple):
    """All that decides the hidden fleets. Game n has one fleet, whoever plays and for however long."""

    rules: Position
    """The empty board. Its touch weight is what the players believe; it does not steer the hiding."""
    habit: Habit = Habit.UNIFORM
    seed: int = 0

    def fleets(self, part: int) -> list[tuple[Placement, ...]]:
        rules = replace(self.rules, gap=self.rules.strictest_gap, touch_weight=1)
        return hide_fleets(rules, PART, self.seed_for(f"part {part}"), self.habit)

    def seed_for(self, purpose: str) -> int:
        return random.Random(f"{self.seed} {purpose}").getrandbits(62)


class GameScore(NamedTuple):
    """One game. A forfeit scores a shot for every square, so that giving up never pays."""

    shots: int
    fired: int
    seconds: float
    """Processor time spent in choosing shots. A remembered shot counts what it first cost."""
    slowest: float
    forfeit: str | None = None
