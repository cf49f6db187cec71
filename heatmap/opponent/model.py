"""From an opponent to what the engines take: one weight for each placement, and one touch weight."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gameboard import Budget
from gameboard.arrays import Floats
from gameboard.budget import timed_by
from heatmap import odds as engines
from heatmap.game import Position
from heatmap.odds import Method, Odds, Status
from heatmap.opponent import contact
from heatmap.opponent.clues import Clues, blended, clues_of, explain
from heatmap.opponent.features import Features
from heatmap.opponent.learning import Belief, belief_after, updated
from heatmap.opponent.person import PERSON
from heatmap.opponent.styles import UNIFORM
from heatmap.opponent.table import CancelledError, PlacementColumns, table_for

STILL_LEARNING = "Out of time while learning from the opponent's games."
_LIGHTEST, _HEAVIEST = 0.005, 2000.0
"""Bounds on a placement's weight, where 1 is as by dice. No habit makes a legal fleet impossible."""


class Expectation(NamedTuple):
    """A position with no opponent, and the weights that stand for them."""

    position: Position
    weights: list[Floats] | None = None
    """By ship, and then by placement."""


def odds(
    position: Position,
    *,
    method: str = "auto",
    seconds: float = 10.0,
    samples: int | None = None,
    seed: int | None = None,
    work: float | None = None,
) -> Odds:
    """As `heatmap.odds.odds`, for a fleet hidden by the position's opponent. Learning counts in `seconds`."""
    plain, weights = Expectation(position)
    if position.opponent:
        budget = Budget(seconds)
        if not (expected := expectation_within(position, budget)):
            return Odds(replace(position, opponent=None), Status.UNKNOWN, Method.EXACT, STILL_LEARNING)
        (plain, weights), seconds = expected, budget.seconds_left
    return engines.odds(
        plain, weights=weights, method=method, seconds=seconds, samples=samples, seed=seed, work=work
    )


def expectation_within(position: Position, budget: Budget) -> Expectation | None:
    """None if time ran out. The games that were learned by then are remembered for the next try."""
    try:
        with timed_by(lambda: math.inf if budget.out_of_time else 0.0):
            return _expectation(position, PERSON)
    except CancelledError:
        return None


def expectation_of(position: Position, person: Features = PERSON) -> Expectation:
    """However long it takes to learn. In a job that is cancelled, there are no weights."""
    try:
        return _expectation(position, person)
    except CancelledError:
        return Expectation(replace(position, opponent=None))


def chance_of_no_habit(position: Position) -> float:
    """That the opponent hides as dice do, to judge by the earlier games. 0 if there is no opponent."""
    if position.opponent is None:
        return 0.0
    try:
        belief = belief_after(position.opponent.games, table_for(position, PERSON).rules, PERSON)
    except CancelledError:
        return 0.0
    return float(belief.echoes[0] * belief.styles[UNIFORM] * belief.manners[contact.CARELESS])


def _expectation(position: Position, person: Features) -> Expectation:
    """Weigh the styles by the earlier games and by this one so far, and blend them."""
    opponent = position.opponent
    if opponent is None:
        return Expectation(position)
    plain = replace(position, opponent=None)
    table = table_for(plain, person)
    if not (clues := clues_of(plain, table)):
        return Expectation(plain)
    belief = belief_after(opponent.games, table.rules, person)
    by_ship, huddle = _weights(clues, table, belief), np.ones(len(table.placements))
    if opponent.learns_touch:
        huddle = contact.huddle_weights(table, belief.manners, list(clues.located.values()))
        plain = replace(plain, touch_weight=contact.touch_weight(table, belief.manners))
    weights = [by_ship.get(ship, 1.0) * huddle[columns] for ship, columns in enumerate(table.columns)]
    return Expectation(plain, [np.clip(own, _LIGHTEST, _HEAVIEST) for own in weights])


def _weights(clues: Clues, table: PlacementColumns, belief: Belief) -> dict[int, Floats]:
    """The echoes, once there are any, are so many more styles."""
    chances, ratios, crowding = belief.styles, table.ratios, table.crowding
    if belief.echo_ratios is not None:
        chances = np.concatenate((belief.echoes[0] * chances, belief.echoes[1:]))
        ratios = np.vstack((ratios, belief.echo_ratios), dtype=ratios.dtype)
        crowding = np.concatenate((crowding, np.zeros(len(belief.echo_ratios))))
    why = explain(clues, ratios)
    return blended(clues, ratios, why, updated(chances, why.log_likelihood + clues.progress * crowding))
