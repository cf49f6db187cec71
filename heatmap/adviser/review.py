"""A game looked back on: how good each shot was when it was fired, apart from how it turned out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gameboard import Budget, Cell
from heatmap.adviser.situation import Situation
from heatmap.game.position import Position


class Move(NamedTuple):
    """One shot. Its figures are None where the position before it is impossible, or time ran out."""

    shot: Cell
    hit: bool
    probability: float | None = None
    best_probability: float | None = None
    best: tuple[Cell, ...] = ()
    """The likeliest squares."""
    layouts: int | float | None = None
    """How many layouts fitted before the shot."""
    exact: bool = False
    """Otherwise the figures are estimates."""


class Review(NamedTuple):
    """The totals are over the moves that have figures."""

    moves: list[Move]
    layouts_left: int | float | None
    """How many layouts fit after the last shot."""
    skill: float | None
    """The hits that these shots could expect, as a share of what the likeliest squares could: 0 to 1."""
    luck: float
    """The hits scored, less the hits that these shots could expect. Over many games it averages 0."""
    luck_spread: float
    """The standard deviation of `luck`: within this of 0 is an ordinary game."""


def review(
    moves: Sequence[tuple[Position, Cell, bool]], final: Position, seconds: float = math.inf
) -> Review:
    """Judge each (position before, shot, whether it hit) by the odds that the player could have known.

    Moves are remembered, so a call that ran out of time gets further when it is made again.
    """
    budget = Budget(seconds)
    judged = [_judge(position, shot, hit, budget) for position, shot, hit in moves]
    known = [
        (move.hit, move.probability, move.best_probability)
        for move in judged
        if move.probability is not None and move.best_probability is not None
    ]
    expected, on_offer = sum(chance for _, chance, _ in known), sum(best for _, _, best in known)
    return Review(
        moves=judged,
        layouts_left=_judge(final, Cell(0, 0), False, budget).layouts,
        skill=expected / on_offer if on_offer else None,
        luck=sum(hit for hit, _, _ in known) - expected,
        luck_spread=math.sqrt(sum(chance * (1 - chance) for _, chance, _ in known)),
    )


def _judge(position: Position, shot: Cell, hit: bool, budget: Budget) -> Move:
    remembered = _memory(position, shot, hit)
    if not remembered and not budget.out_of_time:
        situation = Situation(position, seconds=budget.seconds_left)
        found = situation.odds
        if found.status == "ok":
            chance = min(1.0, float(found.probability[shot]))
            best = max(chance, float(situation.chances.max()))
            remembered.append(
                Move(shot, hit, chance, best, tuple(found.best), found.layouts, found.method == "exact")
            )
        elif found.status == "impossible":
            remembered.append(Move(shot, hit, layouts=0, exact=True))
    return remembered[0] if remembered else Move(shot, hit)


@lru_cache(maxsize=2000)
def _memory(_position: Position, _shot: Cell, _hit: bool) -> list[Move]:
    """The place where this move is kept once it is judged."""
    return []
