"""The heat map's engines, beside the textbook's rejection sampling."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.report import cases, duration, options, table, timed
from gameboard import Grid, placements
from gameboard.arrays import Floats
from gameboard.shape import shape_placements
from gameboard.words import counted
from heatmap.game import PRESETS, Position
from heatmap.game.fleet_rules import CLASSIC_GRID
from heatmap.odds import Odds, draw_layouts, odds, warm_up
from heatmap.odds.problem.table import listed_placements, spans_for, table_for
from heatmap.play.referee import fire

DRAWS = 300_000
CLICK_SECONDS = 0.25
NO_HURRY = 600
_ENDLESS = 10**12
_FIRST_MAP = """
from heatmap.game import Position
from heatmap.odds import odds, warm_up_counter
warm_up_counter()
odds(Position()).to_json()
"""


def opening(preset: str) -> Position:
    rules = PRESETS[preset]
    return Position(rules.grid, rules.fleet, rules.gap)


EMPTY = "Empty classic board, no cache"
NAMED: list[tuple[str, Position]] = [
    (EMPTY, Position()),
    ("Classic with one miss, so no symmetry", Position.from_json({"misses": ["A2"]})),
    ("Classic with one centre hit", Position.from_json({"hits": ["E5"]})),
    (
        "Four corner hits and one in the middle",
        Position.from_json({"hits": ["A1", "A10", "J1", "J10", "E5"]}),
    ),
    ("Empty Russian board", opening("Russian Sea Battle")),
    ("Empty GamePigeon 9x9", opening("GamePigeon 9x9")),
    ("Empty German board", opening("German")),
]


def answer(position: Position, method: str, seconds: float = NO_HURRY, draws: int | None = DRAWS) -> Odds:
    """From a position to the numbers that a player sees."""
    found = odds(position, method=method, seconds=seconds, samples=draws, seed=1)
    found.to_json()
    return found


def uncached_answer(position: Position) -> Odds:
    """Also rebuilds the tables of placements, which are otherwise made once for each set of rules."""
    for cached in table_for, listed_placements, spans_for, placements, shape_placements:
        cached.cache_clear()
    return answer(position, "exact")


def worst_error(estimate: Floats, exact: Odds) -> float:
    return float(100 * np.abs(estimate - exact.probability).max())


def named_rows(repeats: int, baseline_seconds: float) -> Iterator[Sequence[object]]:
    for name, position in NAMED:
        count = partial(uncached_answer, position) if name == EMPTY else partial(answer, position, "exact")
        seconds, exact = statistics.median(timed(count) for _ in range(repeats)), count()
        sample = partial(answer, position, "sample")
        sampled = f"{duration(timed(sample))}, off by {worst_error(sample().probability, exact):.2f}"
        plain = answer(position, "rejection", baseline_seconds, _ENDLESS)
        rejected = counted(plain.samples, "layout")
        rejected += (
            f", off by {worst_error(plain.probability, exact):.2f}" if plain.status == "ok" else ", no map"
        )
        yield name, duration(seconds), sampled, rejected


def seeded_positions(count: int) -> Iterator[Position]:
    """Random shots at a random fleet: classic two times in three, and otherwise any preset."""
    chance = random.Random(0)
    for seed in range(count):
        position = opening("Classic" if seed % 3 else chance.choice(list(PRESETS)))
        [layout] = draw_layouts(position, 1, seed, NO_HURRY)
        for cell in chance.sample(position.grid.cells(), chance.randint(0, 60)):
            position = fire(position, layout, cell)
        yield position


def collection_rows(positions: Sequence[Position]) -> Iterator[Sequence[object]]:
    def times(chosen: Sequence[Position], method: str) -> list[float]:
        return [timed(partial(answer, position, method)) for position in chosen]

    few = times([one for one in positions if len(one.fleet) <= 5 and one.grid == CLASSIC_GRID], "exact")
    many = times([one for one in positions if len(one.fleet) > 5], "exact")
    yield (
        f"Exact, up to 5 ships on 10x10 ({len(few)} positions), median",
        duration(statistics.median(few)),
    )
    yield "The same, slowest", duration(max(few))
    yield f"Exact, more ships ({len(many)} positions), median", duration(statistics.median(many))
    yield "The same, slowest", duration(max(many))
    sampled = statistics.median(times(positions, "sample"))
    yield f"{DRAWS:,} draws ({len(positions)} positions), median", duration(sampled)


def accuracy_rows(positions: Sequence[Position], seconds: float) -> Iterator[Sequence[object]]:
    """Both samplers get the same time for each position that has a map and no touch weight."""
    exact = [answer(position, "exact") for position in positions if position.touch_weight == 1]
    exact = [one for one in exact if one.status == "ok"]
    for name, method in ("Fleetfinder", "sample"), ("Rejection", "rejection"):
        runs = [(answer(one.position, method, seconds, _ENDLESS), one) for one in exact]
        errors = [worst_error(run.probability, one) for run, one in runs if run.status == "ok"]
        close = sum(error <= 1 for error in errors)
        yield (
            name,
            f"{len(errors)} of {len(exact)}",
            close,
            f"{statistics.median(errors):.2f}",
            f"{max(errors):.1f}",
        )


def click_rows() -> Iterator[Sequence[object]]:
    openings = {name: opening(name) for name in PRESETS}
    for name, position in (
        openings | {"20x20, 20 ships": Position(Grid(20, 20), (6, 5, 4, 3, 2) * 4)}
    ).items():
        click = partial(answer, position, "auto", CLICK_SECONDS, None)
        seconds, found = timed(click), click()
        outcome = found.method if found.status == "ok" else "**no map**"
        yield name, outcome, duration(seconds), f"{100 * found.std_error.max():.2f}"


def start_rows() -> Iterator[Sequence[object]]:
    def start(script: str) -> str:
        command, environment = [sys.executable, "-c", script], os.environ | {"NUMBA_CACHE_DIR": folder}
        return duration(timed(partial(subprocess.run, command, env=environment, check=True)))

    with tempfile.TemporaryDirectory() as folder:
        yield "First start: import, and compile for the first map", start(_FIRST_MAP)
        yield "Then compile every other engine", start("from heatmap.odds import warm_up; warm_up()")
        yield "Later starts, to the first map", start(_FIRST_MAP)


def load(data: Path | None, quick: bool) -> list[Position]:
    if data is None:
        return list(seeded_positions(30 if quick else 240))
    return [Position.from_json(case["position"]) for case in cases(data, "heatmap/positions.jsonl")][
        :: 8 if quick else 1
    ]


def main() -> None:
    chosen = options(__doc__).parse_args()
    warm_up()
    positions, repeats, seconds = (
        load(chosen.data, chosen.quick),
        3 if chosen.quick else 9,
        0.2 if chosen.quick else 1.0,
    )
    print("Samplers are off by their worst square's error, in points of probability.\n")
    header = "Position", "Exact", f"{DRAWS:,} draws", f"Rejection, for {duration(seconds)}"
    table(header, named_rows(repeats, seconds))
    table(
        ("Work", "Time"),
        [*collection_rows(positions), *([] if chosen.quick else start_rows())],
    )
    table(
        ("Sampler, for 50 ms", "Maps", "Within 1 point", "Median error", "Worst error"),
        accuracy_rows(positions, 0.05),
    )
    table((f"Opening, `auto` in {CLICK_SECONDS} s", "Method", "Time", "Largest standard error"), click_rows())


if __name__ == "__main__":
    main()
