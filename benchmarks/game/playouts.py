"""Compiled playouts beside the expert itself, and the time of each figure that rests on them."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from benchmarks.report import duration, options, table
from gameboard import Cell
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.game import PRESETS, Match, Position, Rules, Side
from heatmap.play.habits import hide_fleet, hide_fleets
from heatmap.play.lengths import QUICK, Shooter, chance_to_finish
from heatmap.play.playouts import warm_up
from heatmap.play.race import chance_of_winning
from heatmap.play.rating import rate
from heatmap.play.turns import play_turns

_LIMITED = Rules(shot_limit=45)
_TITLES = ("Classic", "Russian Sea Battle", "GamePigeon 8x8", "German", "Salvo", "Salvo: hits counted")


def _processor_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _by_the_expert(side: Side, games: int) -> None:
    """At its quickest: it works each position out once, and leaves a game that it can no longer finish."""

    @cache
    def aim(position: Position) -> Sequence[Cell]:
        misses_allowed = (side.rules.shot_limit or 0) - sum(position.fleet)
        return [STRATEGIES["expert"](Situation(position))] if len(position.misses) <= misses_allowed else []

    for layout in hide_fleets(side.position, games, 0):
        list(play_turns(side.rules, layout, side.position, aim))


def _speeds(games: int, runs: int) -> Iterator[Sequence[object]]:
    """Both times include the odds, and drawing the layouts."""
    side = Side(_LIMITED)
    slow = games / _processor_seconds(partial(_by_the_expert, side, games))
    times = [_processor_seconds(partial(chance_to_finish, Shooter.of(side), seed)) for seed in range(runs)]
    fast = QUICK.games / statistics.median(times)
    yield "Baseline: the expert itself", f"{slow:,.0f}", 1
    yield "Playouts", f"{fast:,.0f}", f"{fast / slow:,.0f}"


def _figures(runs: int) -> Iterator[Sequence[object]]:
    """From the empty board, where games are longest. A new seed leaves nothing remembered."""
    for title in _TITLES:
        rules = replace(PRESETS[title], title="")
        fleet = hide_fleet(Side(rules).position, 0)
        race = partial(chance_of_winning, Match(Side(rules)).with_my_fleet(fleet), "parity")
        racing = statistics.median(_processor_seconds(partial(race, seed)) for seed in range(runs))
        found = race(0)
        assert found is not None
        rating = _processor_seconds(partial(rate, rules, fleet))
        yield title, duration(racing), f"{100 * found.std_error:.1f}", duration(rating)


def main() -> None:
    games, runs = (50, 3) if options(__doc__).parse_args().quick else (200, 9)
    warm_up()
    table(
        ("The chance of finishing a classic game in 45 shots", "Games a second", "Times"),
        _speeds(games, runs),
    )
    table(("Rules", "The chance of winning", "Its error, in points", "Rate it"), _figures(runs))


if __name__ == "__main__":
    main()
