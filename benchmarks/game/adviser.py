"""How long the expert thinks, beside `greedy` on the same positions: the mean shot and the slowest."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from benchmarks.report import duration, options, table, timed
from gameboard import Gap, Grid
from heatmap.adviser import advise, warm_up
from heatmap.game import PRESETS
from heatmap.game.position import Position
from heatmap.play.habits import hide_fleet
from heatmap.play.referee import fire

_LARGEST = Position(Grid(20, 20), (10, 9, 8, 7, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1))
_RULES = {
    "Classic": Position(),
    "Classic, touch weight 0.1": Position(touch_weight=0.1),
    "Classic, silent sinkings": Position(sinkings_announced=False),
    "Russian": Position(fleet=PRESETS["Russian Sea Battle"].fleet, gap=Gap.CORNERS),
    "German": Position(fleet=PRESETS["German"].fleet, gap=Gap.CORNERS),
    "20x20 with 20 ships": _LARGEST,
}


def positions(rules: Position, games: int) -> Iterator[Position]:
    """Those that the expert meets in seeded games."""
    for seed in range(games):
        position, layout = rules, hide_fleet(rules, seed)
        while not position.is_over and (shot := advise(position).shot):
            yield position
            position = fire(position, layout, shot)


def row(title: str, games: int) -> list[object]:
    met = list(positions(_RULES[title], 1 if _RULES[title] is _LARGEST else games))
    times = [[timed(partial(advise, position, name)) for position in met] for name in ("expert", "greedy")]
    return [title, len(met), *(duration(figure(one)) for one in times for figure in (fmean, max))]


def main() -> None:
    games = 1 if options(__doc__).parse_args().quick else 5
    warm_up()
    header = ("Rules", "Shots", "Expert, mean", "Expert, slowest", "Greedy, mean", "Greedy, slowest")
    table(header, (row(title, games) for title in _RULES))


if __name__ == "__main__":
    main()
