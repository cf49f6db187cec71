"""The review's cost of a shot, beside what playouts say of it, and the power that fits them best."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from benchmarks.game.review import played, player
from benchmarks.report import options, table
from gameboard.arrays import Floats
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.situation import Situation
from heatmap.game import PRESETS, Position, Rules, Side
from heatmap.odds import draw_layouts
from heatmap.play.estimate import Estimate
from heatmap.play.habits import Layout, hide_fleets
from heatmap.play.lengths import squares_of
from heatmap.play.playouts import play_out
from heatmap.play.referee import after, answer_shot
from heatmap.review import position_after
from heatmap.review.costs import waste_of

_SEED = 2029
_RULES = ("Classic", "Classic without touching")
_LAYOUTS, _SHOTS_TRIED, _EVERY = 150, 3, 7
_BANDS = (0, 0.05, 0.2, 0.35, 0.65, 1.01)
_POWERS = np.arange(1, 3, 0.1)


class _Trial(NamedTuple):
    """One shot against the expert's."""

    by_playouts: float
    by_review: float
    by_power: Floats


def _mean_length(rules: Rules, situation: Situation, square: int, layouts: Sequence[Layout]) -> float:
    """Of the games that begin with a shot at this square."""
    position, by_answer = situation.position, defaultdict[Position, list[Layout]](list)
    for layout in layouts:
        by_answer[after(position, answer_shot(rules, layout, position, situation.cell(square)))].append(
            layout
        )
    later_shots = 0
    for answered, fitting in by_answer.items():
        if not answered.is_over:
            fleets = np.vstack([squares_of(situation, layout) for layout in fitting])
            later_shots += play_out(Situation(answered), rules, "expert", 1, fleets, _SEED).max(axis=1).sum()
    return 1 + later_shots / len(layouts)


def _trials(rules: Rules, games: int) -> Iterator[_Trial]:
    """Random shots that could hit, in positions from games of `parity`."""
    random = np.random.default_rng(_SEED)
    for seed, hidden in enumerate(hide_fleets(Side(rules).position, games, _SEED)):
        side = played(rules, hidden, player("parity", seed))
        for moves in range(seed % _EVERY, side.moves, _EVERY):
            situation = Situation(position_after(side, moves))
            layouts = draw_layouts(situation.position, _LAYOUTS, seed)
            best = situation.square(STRATEGIES["expert"](situation))
            shortest = _mean_length(rules, situation, best, layouts)
            waste = np.array([waste_of(situation, power) for power in (None, *_POWERS)])
            costs = np.maximum(0, waste - waste[:, [best]])
            for square in random.choice(situation.ranked, _SHOTS_TRIED).tolist():
                longer = _mean_length(rules, situation, square, layouts) - shortest
                yield _Trial(longer, costs[0, square], costs[1:, square])


def _rows(trials: Sequence[_Trial]) -> Iterator[Sequence[object]]:
    for low, high in pairwise(_BANDS):
        if band := [trial for trial in trials if low <= trial.by_review < high]:
            by_playouts = Estimate.of([trial.by_playouts for trial in band]).text()
            yield f"{np.mean([trial.by_review for trial in band]):.2f}", by_playouts, len(band)


def main() -> None:
    games = 10 if options(__doc__).parse_args().quick else 80
    warm_up()
    for name in _RULES:
        trials = list(_trials(PRESETS[name], games))
        misfit = sum((trial.by_power - trial.by_playouts) ** 2 for trial in trials)
        print(f"{name}: the best power is {_POWERS[np.argmin(misfit)]:.1f}.\n")
        table(("Cost by the review", "By playouts", "Shots"), _rows(trials))


if __name__ == "__main__":
    main()
