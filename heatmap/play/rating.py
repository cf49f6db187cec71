"""How long a player's own layout should last against each kind of hunter, and which ship gives it away."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gameboard import Placement
from heatmap.adviser.situation import Situation
from heatmap.game import Opponent, Position, Rules
from heatmap.odds import Status
from heatmap.play.corrections import correction_for
from heatmap.play.estimate import Estimate
from heatmap.play.lengths import Lengths, games_for, squares_of
from heatmap.play.playouts import play_out


class Hunter(NamedTuple):
    name: str
    strategy: str
    expects_person: bool = False


HUNTERS = (
    Hunter("A beginner", "hunt"),
    Hunter("A checkerboard player", "parity"),
    Hunter("A usual calculator", "density"),
    Hunter("Our expert", "expert"),
    Hunter("Our expert, expecting a person", "expert", expects_person=True),
)

_GAMES = 500
_DOUBT_OF_ONE_FLEET = 0.15
"""As a share of the misses. The stand-in is right on average, but its blind spots are not the expert's."""


class Rating(NamedTuple):
    shots: dict[Hunter, Estimate]
    games: int
    """Against each hunter."""
    found_after: list[float]
    """By ship: the mean shots until it is first hit, over all the hunters."""
    usually_after: list[float]
    """The same for a ship of its shape anywhere on the board, under the same shots."""

    @property
    def gives_away(self) -> int:
        """The ship that is hit soonest, for its shape."""
        return int(np.argmin(np.divide(self.found_after, self.usually_after)))


def rate(rules: Rules, layout: Sequence[Placement], volley: int = 0, seed: int = 0) -> Rating | None:
    """In Salvo, `volley` is by default one for each ship. None if the odds cannot be had, or the job ends."""
    volley = (volley or len(rules.fleet)) if rules.salvo else 1
    empty = Position(**rules.fleet_rules())
    situations = {False: Situation(empty), True: Situation(replace(empty, opponent=Opponent()))}
    fleets = squares_of(situations[False], layout).repeat(games_for(empty, _GAMES), axis=0)
    lasts, every_game = {}, []
    for hunter in HUNTERS:
        situation = situations[hunter.expects_person]
        if situation.odds.status is not Status.OK:
            return None
        shots = play_out(situation, rules, hunter.strategy, volley, fleets, seed)
        if len(shots) < len(fleets):
            return None
        correction = correction_for(rules, hunter.strategy)
        lengths = Lengths.of(empty, fleets, shots, np.ones(len(fleets)), correction)
        mean, error = lengths.mean_shots(volley)
        doubt = _DOUBT_OF_ONE_FLEET * (mean - sum(rules.fleet)) if hunter.strategy == "expert" else 0.0
        lasts[hunter] = Estimate(mean, math.hypot(error or 0.0, doubt))
        every_game.append(np.where(shots > 0, shots, shots.max(axis=1, keepdims=True)))
    numbers = np.vstack(every_game).astype(np.int16)

    def first_hit(placements: Sequence[Placement]) -> float:
        squares = squares_of(situations[False], placements).reshape(len(placements), -1)
        return float(numbers[:, squares].min(axis=2).mean())

    usually = {hull: first_hit(rules.placements(rules.hulls.index(hull))) for hull in set(rules.hulls)}
    return Rating(
        lasts, len(fleets), [first_hit([ship]) for ship in layout], [usually[hull] for hull in rules.hulls]
    )
