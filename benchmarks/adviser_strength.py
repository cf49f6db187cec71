"""Small differences in strength, measured with the luck taken out of each game.

A shot finds a ship or does not. That outcome less its true chance averages zero, and so does any multiple
of it that is fixed before the shot. Taking such terms from each game's length leaves the mean as it was.
With the multiples set to the shots that the find would save, it removes most of the spread.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.report import options, table
from gameboard import Cell, Gap, Placement
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.merit import merit_of
from heatmap.adviser.turn import Strategy, Turn
from heatmap.adviser.unfound import stakes_of, unfound_ships
from heatmap.arena.referee import fire, hide_fleets, is_over
from heatmap.game import PRESETS
from heatmap.game.position import Position
from heatmap.game.presets import TOUCH_WEIGHTS
from heatmap.odds.engines.bits import Floats

_SEED = 2027
_OPENING = 16
"""Positions with fewer shots than this recur from game to game."""


class Entrant:
    """A strategy that believes in one touch weight, against fleets hidden by the true rules."""

    def __init__(self, strategy: Strategy, belief: float = 1.0) -> None:
        self._strategy, self._belief = strategy, belief
        self._openings: dict[Position, tuple[Cell, float, list[tuple[int, float, float]]]] = {}

    def play(self, position: Position, layout: Sequence[Placement]) -> Floats:
        """The shots taken, and then the terms of luck."""
        record = np.zeros(8)
        while not is_over(position):
            shot, follow_up, finds = self._openings.get(position) or self._consider(position)
            struck = [ship for ship, berth in enumerate(layout) if shot in berth.cells]
            fresh = [ship for ship in struck if not layout[ship].squares & position.hit_squares]
            record[0] += 1
            record[1:4] += (len(struck) - len(fresh) - follow_up) * follow_up ** np.arange(3)
            for ship, chance, saving in finds:
                first = 4 if position.fleet[ship] == min(position.fleet) else 6
                record[first : first + 2] += ((ship in fresh) - chance) * np.array([1, saving])
            position = fire(position, layout, shot)
        return record

    def _consider(self, position: Position) -> tuple[Cell, float, list[tuple[int, float, float]]]:
        """The shot, its chance of a ship already hit, and each (ship, chance of finding it, shots saved)."""
        turn = Turn(replace(position, touch_weight=self._belief))
        shot = self._strategy(turn)
        if turn.position != position or turn.odds.method != "exact":
            turn = Turn(position, seed=1)  # The draws that chose the shot would flatter it.
        square, unfound = shot.row * position.grid.stride + shot.column, unfound_ships(turn)
        savings = zip(unfound, stakes_of(unfound).saving, strict=True)
        finds = [(ship, one.heat[square], saving) for one, saving in savings for ship in one.ships]
        considered = shot, turn.chances[square] - sum(chance for _, chance, _ in finds), finds
        if len(position.hits) + len(position.misses) < _OPENING:
            self._openings[position] = considered
        return considered


def rows(rules: Position, entrants: Mapping[str, Entrant], games: int) -> Iterator[tuple[str, ...]]:
    """Each entrant's mean, plain and with the luck taken out, and its paired difference from the first."""
    layouts = hide_fleets(rules, games, _SEED)
    records = np.array([[one.play(rules, layout) for layout in layouts] for one in entrants.values()])
    shots, luck = records[..., 0], records[..., 1:]
    centred = (records - records.mean(axis=1, keepdims=True)).reshape(-1, records.shape[2])
    corrected = shots - luck @ np.linalg.lstsq(centred[:, 1:], centred[:, 0])[0]
    for index, name in enumerate(entrants):
        difference = _estimate(corrected[index] - corrected[0], "+") if index else ""
        yield name, _estimate(shots[index]), _estimate(corrected[index]), difference


def _estimate(values: Floats, sign: str = "") -> str:
    return f"{values.mean():{sign}.2f} ± {values.std(ddof=1) / math.sqrt(len(values)):.2f}"


def _by_merit(turn: Turn) -> Cell:
    return turn.best(merit_of(turn).total)


def _contests() -> dict[str, tuple[Position, dict[str, Entrant]]]:
    def players(**more: Strategy) -> dict[str, Entrant]:
        named = {"greedy": STRATEGIES["greedy"], **more, "expert": STRATEGIES["expert"]}
        return {name: Entrant(strategy) for name, strategy in named.items()}

    def believers(least: float) -> dict[str, Entrant]:
        weights = [weight for weight in TOUCH_WEIGHTS.values() if weight >= least]
        return {f"touch weight {weight:g}": Entrant(STRATEGIES["expert"], weight) for weight in weights}

    return {
        "classic": (Position(), players(merit=_by_merit)),
        "russian": (Position(fleet=PRESETS["Russian Sea Battle"].fleet, gap=Gap.CORNERS), players()),
        "touch-gain": (Position(touch_weight=0), believers(0)),
        "touch-cost": (Position(), believers(1e-9)),
    }


def main() -> None:
    contests, parser = _contests(), options(__doc__)
    parser.add_argument("--contest", choices=contests, action="append", help="without it, all of them")
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    games = 20 if given.quick else given.games
    warm_up()
    for name in given.contest or contests:
        header = (f"{name}, {games:,} games", "Mean shots", "Without luck", "Against the first")
        table(header, rows(*contests[name], games))


if __name__ == "__main__":
    main()
