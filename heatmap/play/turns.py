"""One game, turn by turn. The referee holds the fleet, and a player is shown only what they were told."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from gameboard import Cell, Placement
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.game import Position, Rules, Salvo
from heatmap.play.referee import Answer, after, answer_turn

Aim: TypeAlias = Callable[[Position], Sequence[Cell]]
"""A player: from what they know to the squares of their next turn, or to none if they stop."""

_LIKELIER = 0.85
"""An opening square has at least this share of the best chance."""


class Turn(NamedTuple):
    cells: Sequence[Cell]
    answer: Answer
    position: Position
    """After the answer."""


def play_turns(rules: Rules, layout: Sequence[Placement], position: Position, aim: Aim) -> Iterator[Turn]:
    """Until the fleet is sunk or the player stops. Raises `InputError` for a shot that is not allowed."""
    while not position.is_over and (cells := aim(position)):
        answer = answer_turn(rules, layout, position, cells)
        position = after(position, answer)
        yield Turn(cells, answer, position)


def strategy_under(rules: Rules, strategy: str) -> str:
    """Where a volley follows the ships afloat, the expert fires at the likeliest squares.

    Its own volleys end a game in fewer shots, but sink the first ships late, so the other side fires more.
    """
    return "greedy" if strategy == "expert" and rules.salvo and rules.salvo_follows_ships else strategy


def next_shots(position: Position, rules: Rules, strategy: str, count: int, seed: int) -> tuple[Cell, ...]:
    """So many squares for a computer's turn, or all that are left. The same `seed` gives the same ones.

    A strategy that is not random would play every game alike, and a fleet that beat it once would always do
    so. It therefore opens with one of the likelier squares at random.
    """
    chosen = STRATEGIES[strategy_under(rules, strategy)]
    situation = Situation(position, seed if chosen.is_random else 0)
    cells = chosen.volley(situation, count, rules.salvo or Salvo.WHICH_SHOTS)
    if position.fired_squares or position.seen or chosen.is_random or not (cells and situation.has_chances):
        return cells
    likelier = np.flatnonzero(situation.chances >= _LIKELIER * situation.chances.max()).tolist()
    opening = situation.cell(random.Random(seed).choice(likelier))
    return cells if opening in cells else (*cells[:-1], opening)
