"""A game looked back on: how good each shot was when it was fired, apart from how it turned out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from gameboard import Budget, Cell
from heatmap.adviser.situation import Situation
from heatmap.game.position import Position
from heatmap.odds import Method, Status

Aim: TypeAlias = Cell | tuple[Cell, ...]
"""A shot, or the squares of a volley."""


class Move(NamedTuple):
    """A shot or a volley. It has no figures if the position before it is impossible, or time ran out."""

    shot: Cell
    hit: int
    """How many hits it scored."""
    probability: float | None = None
    """The hits that it could expect, which for one shot is its chance."""
    best_probability: float | None = None
    """The same for as many of the likeliest squares."""
    best: tuple[Cell, ...] = ()
    """The likeliest squares."""
    layouts: int | float | None = None
    """How many layouts fitted before the shot."""
    exact: bool = False
    """Otherwise the figures are estimates."""
    volley: tuple[Cell, ...] = ()
    """The squares of a volley, of which `shot` is the first."""
    variance: float = 0.0
    """Of the number of hits."""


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


def review(moves: Sequence[tuple[Position, Aim, int]], final: Position, seconds: float = math.inf) -> Review:
    """Judge each (position before, shot or volley, hits) by the odds that the player could have known.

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
        luck_spread=math.sqrt(sum(move.variance for move in judged)),
    )


def _judge(position: Position, aim: Aim, hit: int, budget: Budget) -> Move:
    bare = Move(aim, hit) if isinstance(aim, Cell) else Move(aim[0], hit, volley=aim)
    remembered = _memory(position, bare)
    if remembered:
        return remembered[0]
    if budget.out_of_time:
        return bare
    situation = Situation(position, seconds=budget.seconds_left)
    if situation.odds.status is Status.UNKNOWN:
        return bare
    is_possible = situation.odds.status is Status.OK
    move = _with_figures(bare, situation) if is_possible else bare._replace(layouts=0, exact=True)
    if not budget.out_of_time:
        remembered.append(move)
    return move


def _with_figures(move: Move, situation: Situation) -> Move:
    found, cells = situation.odds, move.volley or (move.shot,)
    chances = [min(1.0, float(found.probability[cell])) for cell in cells]
    variance = sum(chance * (1 - chance) for chance in chances)
    if len(cells) > 1 and (sample := situation.hits_by_layout(cells)):
        hits, shares = sample  # The squares of a volley do not hit independently.
        variance = float(shares @ (hits - shares @ hits) ** 2)
    return move._replace(
        probability=sum(chances),
        best_probability=max(sum(chances), float(np.sort(situation.chances)[-len(cells) :].sum())),
        best=tuple(found.best),
        layouts=found.layouts,
        exact=found.method is Method.EXACT,
        variance=variance,
    )


@lru_cache(maxsize=2000)
def _memory(_position: Position, _move: Move) -> list[Move]:
    """The place where this move is kept once it is judged."""
    return []
