"""Whether the review charges players what their choices really cost, and finds a planted blunder."""

import time
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from benchmarks.report import duration, options, table
from gameboard import Cell
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.situation import Situation
from heatmap.game import PRESETS, Position, Rules, Shot, Side
from heatmap.play.estimate import Estimate
from heatmap.play.habits import Layout, hide_fleets
from heatmap.play.turns import Aim, play_turns
from heatmap.review import review

_SEED = 2028
_PLAYERS = ("expert", "density", "parity", "hunt")
_PLANTED, _ON_OFFER = (0.015, 0.025), (0.16, 0.18)
_FLEETS_FOR_A_PLANT = 5


def played(rules: Rules, layout: Layout, aim: Aim) -> Side:
    """To the last hit, whatever the limit on shots."""
    turns = play_turns(rules, layout, Side(rules).position, aim)
    return Side(rules, shots=tuple(turn.answer for turn in turns if isinstance(turn.answer, Shot)))


def player(strategy: str, seed: int) -> Aim:
    return lambda position: [STRATEGIES[strategy](Situation(position, seed))]


def _accounts(rules: Rules, games: int) -> Iterator[Sequence[object]]:
    """Every player meets the same fleets."""
    layouts, experts = hide_fleets(Side(rules).position, games, _SEED), np.zeros(games)
    for strategy in _PLAYERS:
        sides = [played(rules, layout, player(strategy, seed)) for seed, layout in enumerate(layouts)]
        start = time.process_time()
        reviews = [review(side) for side in sides]
        seconds, shots = (time.process_time() - start) / games, np.array([side.moves for side in sides])
        experts = shots if strategy == "expert" else experts
        choices, luck = np.array([(found.choices, found.luck) for found in reviews], np.float64).T
        means = (Estimate.of(values.tolist()).text() for values in (shots - experts, choices, luck))
        yield f"`{strategy}`", *means, duration(seconds)


class _Planter:
    """Plays as a strategy does, but once takes a shot of 2% where 17% is on offer."""

    def __init__(self, strategy: str, seed: int) -> None:
        self._usual = player(strategy, seed)
        self.planted: int | None = None

    def __call__(self, position: Position) -> Sequence[Cell]:
        if self.planted is None:
            situation = Situation(position)
            chances = situation.chances
            poor = np.flatnonzero((_PLANTED[0] <= chances) & (chances <= _PLANTED[1]))
            if len(poor) and _ON_OFFER[0] <= chances.max() <= _ON_OFFER[1]:
                self.planted = position.fired_squares.bit_count()
                return [situation.cell(poor[0])]
        return self._usual(position)


def _plants_found(strategy: str, games: int) -> Iterator[bool]:
    """For each game that had a moment for such a shot: whether it is among the three worst."""
    rules = PRESETS["Classic"]
    for seed, layout in enumerate(hide_fleets(Position(), _FLEETS_FOR_A_PLANT * games, _SEED + 1)):
        planter = _Planter(strategy, seed)
        side = played(rules, layout, planter)
        if planter.planted is not None:
            yield planter.planted in review(side).worst


def _plants(games: int) -> Iterator[Sequence[object]]:
    for strategy in "expert", "parity":
        found = list(islice(_plants_found(strategy, games), games))
        yield f"`{strategy}`", len(found), sum(found)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--measure", choices=("choices", "plants"), help="without it, both")
    parser.add_argument(
        "--rules", choices=[title for title in PRESETS if not PRESETS[title].salvo], default="Classic"
    )
    chosen = parser.parse_args()
    games = 20 if chosen.quick else 200
    warm_up()
    if chosen.measure != "plants":
        header = (
            f"{chosen.rules}, {games} games",
            "Behind the expert, paired",
            "Choices",
            "Luck",
            "A review",
        )
        table(header, _accounts(PRESETS[chosen.rules], games))
    if chosen.measure != "choices":
        header_of_plants = ("Player of the other shots", "Games", "Planted shot among the three worst")
        table(header_of_plants, _plants(games // 2))


if __name__ == "__main__":
    main()
