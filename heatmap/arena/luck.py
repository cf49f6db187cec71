"""Game lengths with the luck taken out, so that a few hundred games can show a small difference.

A shot finds a ship or does not. That outcome less its true chance averages zero, and so does any multiple
of it that is fixed before the shot. Taking such terms from each game's length leaves the mean as it was.
With the multiples set to the shots that the find would save, it removes most of the spread.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from gameboard import Cell, Placement
from gameboard.arrays import Floats
from heatmap.adviser.expert.hidden_ships import delays_of, hidden_ships
from heatmap.adviser.situation import Situation
from heatmap.adviser.strategy import Strategy
from heatmap.game import Rules
from heatmap.game.position import Opponent, Position
from heatmap.play.turns import play_turns

LUCK_TERMS = 7
"""Three for follow-ups, two for finding a shortest ship, and two for finding any other."""

_OPENING = 16
"""Positions with fewer shots than this recur from game to game."""


class ShotOutlook(NamedTuple):
    """What a shot may do, by the true odds."""

    position: Position
    shot: Cell
    follow_up: float
    """The chance of hitting a ship that is already hit."""
    finds: list[tuple[int, float, float]]
    """For each hidden ship: its index, the chance of finding it, and the shots that this would save."""

    @classmethod
    def of(cls, situation: Situation, shot: Cell) -> Self:
        square, hidden = situation.square(shot), hidden_ships(situation)
        savings = zip(hidden, delays_of(hidden).shots, strict=True)
        finds = [(ship, one.heat[square], saving) for one, saving in savings for ship in one.ships]
        follow_up = situation.chances[square] - sum(chance for _, chance, _ in finds)
        return cls(situation.position, shot, follow_up, finds)

    def luck(self, layout: Sequence[Placement]) -> Floats:
        """The terms of luck that the shot has against this layout. Each averages zero."""
        fleet, terms = self.position.fleet, np.zeros(LUCK_TERMS)
        struck = [ship for ship, placement in enumerate(layout) if self.shot in placement.cells]
        found = [ship for ship in struck if not layout[ship].squares & self.position.hit_squares]
        terms[:3] = (len(struck) - len(found) - self.follow_up) * self.follow_up ** np.arange(3)
        for ship, chance, saving in self.finds:
            first = 3 if fleet[ship] == min(fleet) else 5
            terms[first : first + 2] += ((ship in found) - chance) * np.array([1, saving])
        return terms


class Entrant:
    """A strategy that is not random, whose luck is recorded. It may hold beliefs of its own."""

    def __init__(
        self, strategy: Strategy, touch_weight: float = 1.0, opponent: Opponent | None = None
    ) -> None:
        self._strategy, self._touch_weight, self._opponent = strategy, touch_weight, opponent
        self._openings: dict[Position, ShotOutlook] = {}

    def play(self, position: Position, layout: Sequence[Placement]) -> Floats:
        """The shots taken, and then the terms of luck. `position` says how the layout was really drawn."""
        outlooks: list[ShotOutlook] = []

        def aim(position: Position) -> list[Cell]:
            outlooks.append(self._openings.get(position) or self._consider(position))
            if len(outlooks) <= _OPENING:
                self._openings[position] = outlooks[-1]
            return [outlooks[-1].shot]

        shots = len(list(play_turns(Rules(**position.fleet_rules()), layout, position, aim)))
        return np.concatenate(([shots], sum((one.luck(layout) for one in outlooks), np.zeros(LUCK_TERMS))))

    def _consider(self, position: Position) -> ShotOutlook:
        situation = Situation(replace(position, touch_weight=self._touch_weight, opponent=self._opponent))
        shot = self._strategy(situation)
        if situation.position != position or situation.odds.method != "exact":
            situation = Situation(position, seed=1)  # The draws that chose the shot would flatter it.
        return ShotOutlook.of(situation, shot)


def without_luck(records: Floats) -> Floats:
    """[entrant, game]: the shots, less the luck. `records` holds what `Entrant.play` gave for each."""
    centred = (records - records.mean(axis=1, keepdims=True)).reshape(-1, records.shape[2])
    worth = np.linalg.lstsq(centred[:, 1:], centred[:, 0])[0]
    corrected: Floats = records[..., 0] - records[..., 1:] @ worth
    return corrected
