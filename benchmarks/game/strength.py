"""Small differences in strength, measured with the luck taken out of each game."""

from collections.abc import Iterator, Mapping

import numpy as np

from benchmarks.report import options, table
from fitting.expert import by_value
from gameboard import Gap
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.expert.weights import WEIGHTS
from heatmap.adviser.strategy import Strategy
from heatmap.arena.luck import Entrant, without_luck
from heatmap.game import PRESETS
from heatmap.game.position import Position
from heatmap.game.presets import TOUCH_WEIGHTS
from heatmap.play.estimate import Estimate
from heatmap.play.habits import hide_fleets

_SEED = 2027


def rows(rules: Position, entrants: Mapping[str, Entrant], games: int) -> Iterator[tuple[str, ...]]:
    """Each entrant's mean, plain and with the luck taken out, and its paired difference from the first."""
    layouts = hide_fleets(rules, games, _SEED)
    records = np.array([[one.play(rules, layout) for layout in layouts] for one in entrants.values()])
    shots, corrected = records[..., 0], without_luck(records)
    for index, name in enumerate(entrants):
        difference = (
            Estimate.of((corrected[index] - corrected[0]).tolist()).text(signed=True) if index else ""
        )
        yield (
            name,
            Estimate.of(shots[index].tolist()).text(),
            Estimate.of(corrected[index].tolist()).text(),
            difference,
        )


def _contests() -> dict[str, tuple[Position, dict[str, Entrant]]]:
    def players(**more: Strategy) -> dict[str, Entrant]:
        named = {"greedy": STRATEGIES["greedy"], **more, "expert": STRATEGIES["expert"]}
        return {name: Entrant(strategy) for name, strategy in named.items()}

    def believers(least: float) -> dict[str, Entrant]:
        weights = [weight for weight in TOUCH_WEIGHTS.values() if weight >= least]
        return {f"touch weight {weight:g}": Entrant(STRATEGIES["expert"], weight) for weight in weights}

    return {
        "classic": (Position(), players(value=by_value(WEIGHTS))),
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
