"""From an opponent to what the engines take: one weight for each placement, and one touch weight."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats
from heatmap import odds as engines
from heatmap.game import Position
from heatmap.odds import Odds
from heatmap.opponent import contact
from heatmap.opponent.clues import blended, clues_of, explain
from heatmap.opponent.features import Features
from heatmap.opponent.learning import belief_after, updated
from heatmap.opponent.person import PERSON
from heatmap.opponent.table import CancelledError, PlacementTable, table_for

_LIGHTEST, _HEAVIEST = 0.005, 2000.0
"""Bounds on a placement's weight, where 1 is as by dice. No habit makes a legal fleet impossible."""


class Expectation(NamedTuple):
    """A position with no opponent, and the weights that stand for them."""

    position: Position
    weights: list[Floats] | None = None
    """By ship, and then by placement."""


class _Mixture(NamedTuple):
    """The styles and the echoes together, a row for each."""

    chances: Floats
    ratios: Floats
    crowding: Floats


def odds(
    position: Position,
    *,
    method: str = "auto",
    seconds: float = 10.0,
    samples: int | None = None,
    seed: int | None = None,
    work: float | None = None,
) -> Odds:
    """As `heatmap.odds.odds`, for a fleet hidden by the position's opponent."""
    plain, weights = expectation_of(position)
    return engines.odds(
        plain, weights=weights, method=method, seconds=seconds, samples=samples, seed=seed, work=work
    )


def expectation_of(position: Position, person: Features = PERSON) -> Expectation:
    """Weigh the styles by the earlier games and by this one so far, and blend them."""
    opponent = position.opponent
    if opponent is None:
        return Expectation(position)
    plain = replace(position, opponent=None)
    try:
        table = table_for(plain, person)
        if not (clues := clues_of(plain, table)):
            return Expectation(plain)
        manners, mixture = belief_after(opponent.games, table).manners, _mixture(opponent.games, table)
    except CancelledError:
        return Expectation(plain)
    why = explain(clues, mixture.ratios)
    belief = updated(mixture.chances, why.log_likelihood + clues.progress * mixture.crowding)
    by_ship = blended(clues, mixture.ratios, why, belief)
    huddle = np.ones(len(table.placements))
    if opponent.learns_touch:
        huddle = contact.huddle_weights(table, manners, list(clues.located.values()))
        plain = replace(plain, touch_weight=contact.touch_weight(table, manners))
    weights = [by_ship.get(ship, 1.0) * huddle[columns] for ship, columns in enumerate(table.columns)]
    return Expectation(plain, [np.clip(own, _LIGHTEST, _HEAVIEST) for own in weights])


@lru_cache(maxsize=4)
def _mixture(games: tuple[Position, ...], table: PlacementTable) -> _Mixture:
    styles, echoes, _, memory = belief_after(games, table)
    if not memory.games:
        return _Mixture(styles, table.ratios, table.crowding)
    return _Mixture(
        chances=np.concatenate((echoes[0] * styles, echoes[1:])),
        ratios=np.vstack((table.ratios, memory.ratios(table, styles @ table.ratios))),
        crowding=np.concatenate((table.crowding, np.zeros(len(echoes) - 1))),
    )
