"""The chance of sinking the fleet within so many shots, found by playing fleets that fit the position."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gameboard import Budget, Cell, Placement
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.game import Position, Rules
from heatmap.game.volley import Salvo
from heatmap.odds import Status, draw_layouts
from heatmap.play.turns import play_turns

_MOST_GAMES = 400
_FEWEST_GAMES = 20


class FinishChance(NamedTuple):
    chance: float
    std_error: float
    """0 only where the chance is proved to be 0 or 1."""
    games: int
    """How many simulated games it rests on."""


def chance_to_finish(
    position: Position,
    shots_left: int,
    seconds: float = 2.0,
    seed: int = 0,
    *,
    rules: Rules | None = None,
    volley: int = 1,
) -> FinishChance | None:
    """For a player who follows the expert. None if there are no odds, or time allowed too few games."""
    budget, situation = Budget(seconds), Situation(position, seconds=seconds)
    if situation.odds.status is not Status.OK:
        return None
    if _squares_left(position) > shots_left:
        return FinishChance(0.0, 0.0, 0)
    if position.is_over or (situation.unshot & ~situation.odds.proved_water).bit_count() <= shots_left:
        return FinishChance(1.0, 0.0, 0)
    plain, weights = situation.odds.position, situation.odds.weights
    player, wins = _Player(rules or Rules(**position.fleet_rules()), volley, budget), []
    for layout in draw_layouts(plain, _MOST_GAMES, seed, budget.seconds_left / 2, weights=weights):
        won = player.wins(position, layout, shots_left)
        if budget.out_of_time:
            break
        wins.append(won)
    if len(wins) < _FEWEST_GAMES:
        return None
    # Two wins and two losses more keep the error honest when nearly all the games went one way.
    tempered = (sum(wins) + 2) / (len(wins) + 4)
    return FinishChance(sum(wins) / len(wins), math.sqrt(tempered * (1 - tempered) / len(wins)), len(wins))


class _Player:
    """The expert, who works each position out only once."""

    def __init__(self, rules: Rules, volley: int, budget: Budget) -> None:
        self._rules, self._budget = rules, budget
        self._volley = volley if rules.salvo else 1
        self._aim = cache(self._choose)

    def wins(self, start: Position, layout: Sequence[Placement], shots_left: int) -> bool:
        def aim(position: Position) -> tuple[Cell, ...]:
            left = shots_left - (position.fired_squares & ~start.fired_squares).bit_count()
            hopeless = _squares_left(position) > left or self._budget.out_of_time
            return () if hopeless else self._aim(position, min(self._volley, left))

        return any(turn.position.is_over for turn in play_turns(self._rules, layout, start, aim))

    def _choose(self, position: Position, shots: int) -> tuple[Cell, ...]:
        situation = Situation(position, seconds=self._budget.seconds_left)
        return STRATEGIES["expert"].volley(situation, shots, self._rules.salvo or Salvo.WHICH_SHOTS)


def _squares_left(position: Position) -> int:
    return sum(position.fleet) - position.hit_count
