"""Each move of a game, judged by what the player could have known before it, and not by how it turned out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from gameboard import Cell
from gameboard.arrays import Floats
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.diagnosis.sinkings import reading_of, settled
from heatmap.game import Match, Player, Position, Salvo, Side
from heatmap.odds import Method
from heatmap.play.turns import strategy_under
from heatmap.review.costs import waste_of

AnyMatch = TypeVar("AnyMatch", bound=Match)


class Move(NamedTuple):
    """A shot, or a volley."""

    number: int
    """How many moves came before it."""
    cells: tuple[Cell, ...]
    hits: int


class Options(NamedTuple):
    """What a move had to choose from. The arrays are by row and column."""

    expert: tuple[Cell, ...]
    chances: Floats
    waste: Floats
    """Of a shot at each square. It is in shots, or in Salvo in hits."""
    exact: bool
    """Otherwise the chances were sampled, or rest on a model of the opponent."""

    def expected_hits(self, cells: Sequence[Cell]) -> float:
        return sum(self.chances.item(cell) for cell in cells)

    def cost(self, cells: Sequence[Cell]) -> float:
        """What a move at these squares wastes beyond the expert's."""
        own, experts = (sum(self.waste.item(cell) for cell in aim) for aim in (cells, self.expert))
        return max(0.0, float(own - experts))


def moves_of(side: Side) -> list[Move]:
    """Those that can be reviewed. Shots that were copied in have no order, so they are left out."""
    aims: list[tuple[tuple[Cell, ...], int]] = [((shot.cell,), int(shot.is_hit)) for shot in side.shots]
    aims += [(volley.squares, volley.hits) for volley in side.volleys]
    first = len(side.shots) if side.copying else side.copied
    return [Move(number, *aim) for number, aim in enumerate(aims)][first:]


def side_after(side: Side, moves: int) -> Side:
    """As it stood after so many moves, with the sinkings that its marks then forced."""
    return settled(side.after_moves(moves))


def position_after(side: Side, moves: int) -> Position:
    """What the player knew after so many moves."""
    return reading_of(side_after(side, moves)).position


def match_after(match: AnyMatch, moves: int) -> AnyMatch:
    """Both sides as they stood after so many moves of mine, and whatever they fired before my next."""
    my_places = [place for place, player in enumerate(match.order) if player is Player.ME]
    then = match if moves >= match.mine.moves else match.after(my_places[moves] if match.theirs else moves)
    return replace(then, mine=settled(then.mine), theirs=then.theirs and settled(then.theirs))


def options_of(side: Side, move: Move, seconds: float) -> Options | None:
    """None if no fleet fits the marks before this move, if all of it was hit already, or if time runs out."""
    position = position_after(side, move.number)
    situation = Situation(position, seconds=seconds)
    if not situation.has_chances:
        return None
    strategy = STRATEGIES[strategy_under(side.rules, "expert")]
    expert = strategy.volley(situation, len(move.cells), side.rules.salvo or Salvo.WHICH_SHOTS)
    waste = 1 - situation.chances if side.volleys else waste_of(situation)
    chances, waste = np.reshape([situation.chances, waste], (2, position.grid.rows, -1))
    return Options(expert, chances, waste, situation.odds.method is Method.EXACT and not position.opponent)
