"""A whole game in shots. Par is played out, the choices are priced one by one, and luck is what is left."""

import math
from typing import NamedTuple

from gameboard import Budget
from heatmap.game import Position, Side
from heatmap.play.estimate import Estimate
from heatmap.play.lengths import par
from heatmap.review.moves import Move, Options, moves_of, options_of, position_after

SLIGHT_SHOTS, SLIGHT_HITS = 0.2, 0.5
"""A shot or a volley that costs less than this is no mistake."""

_WORST = 3
_SHARED_ERROR, _OWN_ERROR = 0.15, 0.1
"""What all the costs of a game may be out by together, as a share, and each by itself, in shots."""


class Review(NamedTuple):
    """Lengths are in moves: shots, or in Salvo turns. They start after any shots that were copied in."""

    moves: list[Move]
    options: list[Options | None]
    """By move. None where it could not be judged."""
    is_salvo: bool
    par: Estimate | None
    """What the expert needs on average from the start. None if that cannot be told."""
    to_come: Estimate | None
    """The same from where the game stands."""

    @property
    def costs(self) -> list[float]:
        """By move, and 0 for one that was not judged. In Salvo: the expected hits that it passed up."""
        pairs = zip(self.moves, self.options, strict=True)
        return [options.cost(move.cells) if options else 0.0 for move, options in pairs]

    @property
    def slight(self) -> float:
        return SLIGHT_HITS if self.is_salvo else SLIGHT_SHOTS

    @property
    def worst(self) -> list[int]:
        """The places in `moves` of the three costliest mistakes, in the order played."""
        costs = self.costs
        mistakes = [place for place, cost in enumerate(costs) if cost >= self.slight]
        return sorted(sorted(mistakes, key=costs.__getitem__, reverse=True)[:_WORST])

    @property
    def unjudged(self) -> int:
        return sum(options is None for options in self.options)

    @property
    def over_par(self) -> float | None:
        """For a game that is not won, as if the expert finished it."""
        if self.par is None or self.to_come is None:
            return None
        return len(self.moves) + self.to_come.mean - self.par.mean

    @property
    def choices(self) -> float | None:
        """What the judged shots cost. The squares of a volley work together, so Salvo has no such figure."""
        return None if self.is_salvo or self.unjudged == len(self.moves) else sum(self.costs)

    @property
    def luck(self) -> float | None:
        """Above 0 is bad luck. Over many games it averages 0, however one plays."""
        if self.over_par is None or self.choices is None or self.unjudged:
            return None
        return self.over_par - self.choices

    @property
    def error(self) -> float:
        """Of `luck`, and so at most that of `choices`."""
        costs = [cost for cost in self.costs if cost]
        playouts = [length.std_error or 0.0 for length in (self.par, self.to_come) if length]
        return math.hypot(_SHARED_ERROR * sum(costs), _OWN_ERROR * math.sqrt(len(costs)), *playouts)


def review(side: Side, seconds: float = math.inf) -> Review:
    """What there is no time for is left unjudged."""
    budget, moves = Budget(seconds), moves_of(side)
    if not moves:
        return Review([], [], bool(side.volleys), None, None)
    start, end = (position_after(side, count) for count in (moves[0].number, side.moves))
    at_first, to_come = (_moves_needed(side, moves, position) for position in (start, end))
    options = [None if budget.out_of_time else options_of(side, move, budget.seconds_left) for move in moves]
    return Review(moves, options, bool(side.volleys), at_first, to_come)


def _moves_needed(side: Side, moves: list[Move], position: Position) -> Estimate | None:
    """By the expert, with volleys of the player's size. None if that changed before the last."""
    if position.is_over:
        return Estimate(0.0, 0.0)
    volley = len(moves[0].cells)
    if any(len(move.cells) != volley for move in moves[:-1]) or len(moves[-1].cells) > volley:
        return None
    shots = par(position, side.rules, volley)
    return shots and Estimate(shots.mean / volley, (shots.std_error or 0.0) / volley)
