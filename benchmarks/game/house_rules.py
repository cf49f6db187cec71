"""The app's quarter second, on every turn of whole games: Salvo in its three forms, shapes, and weights."""

import random
import statistics
import time
from collections.abc import Iterator, Sequence

from benchmarks.game.engines import CLICK_SECONDS, NO_HURRY
from benchmarks.report import duration, options, table
from heatmap.game.position import Position
from heatmap.game.salvo import after_volley
from heatmap.game.volley import Salvo
from heatmap.odds import Odds, draw_layouts, odds, warm_up
from heatmap.play.referee import answer_volley

_DRAWS = 100_000
_SHAPES = [["#####", "#####"], ["###", ".#."], ["#.", "#.", "##"], ["##", "##"], 3]
_EDGES = [[1.4 if {row, column} & {0, 9} else 1 for column in range(10)] for row in range(10)]
_GAMES: list[tuple[str, dict[str, object], Salvo, int]] = [
    *((f"Salvo, told {salvo}", {}, salvo, 5) for salvo in Salvo),
    ("Five shaped ships", {"fleet": _SHAPES}, Salvo.WHICH_SHOTS, 1),
    ("Weights and a touch weight", {"square_weights": _EDGES, "touch_weight": 0.1}, Salvo.WHICH_SHOTS, 1),
]


def turns(rules: dict[str, object], salvo: Salvo, shots: int, seed: int) -> Iterator[tuple[Odds, float]]:
    """Each turn's odds and their seconds. Even games fire at the likeliest squares, odd ones at random."""
    position, chance = Position.from_json(rules), random.Random(seed)
    [layout] = draw_layouts(position, 1, seed, NO_HURRY)
    while not position.is_over:
        start = time.perf_counter()
        found = odds(position, seconds=CLICK_SECONDS, seed=seed)
        found.to_json()
        yield found, time.perf_counter() - start
        cells = position.grid.cells(position.grid.everything & ~position.fired_squares)
        chance.shuffle(cells)
        if seed % 2 == 0:
            cells.sort(key=(-found.probability).item)
        position = after_volley(position, answer_volley(salvo, layout, position, cells[:shots]))


def row(name: str, played: Sequence[tuple[Odds, float]]) -> Sequence[object]:
    """The sampler is also run by itself on each turn, and held against the answer if that is exact."""
    answers, seconds = zip(*played, strict=True)
    worth, within = [], []
    for seed, found in enumerate(answers):
        sampled = odds(found.position, method="sample", samples=_DRAWS, seed=seed, seconds=NO_HURRY)
        worth.append(sampled.effective_samples)
        if found.method == "exact":
            open_squares = (found.probability > 0.01) & (found.probability < 0.99)
            within += (abs(sampled.probability - found.probability) <= 3 * sampled.std_error)[
                open_squares
            ].tolist()
    return (
        name,
        f"{sum(found.status == 'ok' for found in answers)} of {len(answers)}",
        sum(found.method == "exact" for found in answers),
        duration(statistics.median(seconds)),
        duration(max(seconds)),
        f"{100 * max(found.std_error.max() for found in answers):.2f}",
        f"{min(worth):,.0f}",
        f"{statistics.mean(within):.1%}",
    )


def rows(games: int) -> Iterator[Sequence[object]]:
    for name, rules, salvo, shots in _GAMES:
        seeds = range(games if shots > 1 else max(games // 4, 1))
        yield row(name, [turn for seed in seeds for turn in turns(rules, salvo, shots, seed)])


def main() -> None:
    chosen = options(__doc__).parse_args()
    warm_up()
    header = "Game", "Turns with a map", "Exact", "Median", "Slowest", "Largest standard error, points"
    table(
        (*header, f"Least worth of {_DRAWS:,} draws", "Squares within 3 SE"), rows(4 if chosen.quick else 40)
    )


if __name__ == "__main__":
    main()
