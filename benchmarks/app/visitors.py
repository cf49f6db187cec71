"""A hosted app with 20 visitors playing while one asks for the most, and work that its visitors leave."""

import os
import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psutil

from benchmarks.app.sat_limits import megabytes
from benchmarks.app.visitor import Visitor
from benchmarks.driver import Server
from benchmarks.report import duration, options, percentile, table, timed
from fleetfinder.hosts.streamlit.background import ThreadedJobs
from fleetfinder.page import hosted
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.page.state import PageSpec, PageState
from fleetfinder.stored.games import game_from_json
from fleetfinder.stored.progress import Progress
from gameboard import Cell, Grid
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.reasoning.explanation import GRADE_NAMES

_PLAYERS = 20
_SECONDS_A_MOVE = 4
_MOVES_A_GAME = 30


def _entry(spec: PageSpec[Any, Any, Any], document: object, **settings: object) -> object:
    state = PageState(spec, ThreadedJobs())
    state.edit(document)
    vars(state.settings).update(settings)
    return state.to_json()


def _counting(port: int, seed: int) -> Visitor:
    """Exact odds for five ships and a miss on a 20x20 board, a count of several seconds."""
    rules = {"size": [20, 20], "fleet": [5, 4, 3, 3, 2]}
    game = game_from_json({"kind": "game", "rules": rules, "shots": [[f"B{3 + seed % 17}", "miss"]]})
    return Visitor(port, entry=_entry(BATTLESHIP, game, method="Exact"))


def _solving(port: int, seed: int) -> Visitor:
    """A 64x64 Nurikabe with sixteen clues of 200, which takes all the time and memory that it is given."""
    grid = Grid(64, 64)
    places = [Cell(8 + 16 * row, 4 + seed % 8 + 16 * column) for row in range(4) for column in range(4)]
    puzzle = Nurikabe.from_sizes(grid, {grid.bit(cell): 200 for cell in places})
    visitor = Visitor(port, "nurikabe", _entry(SPECS["nurikabe"], Progress.fresh(puzzle)))
    visitor.send("hint")
    return visitor


def _generating(port: int, _seed: int) -> Visitor:
    visitor = Visitor(port, "nurikabe")
    visitor.send("custom", answers={"grade": f"3: {GRADE_NAMES[3]}", "size": "12x12"})
    return visitor


def _keep_asking(start: Callable[[int, int], Visitor], port: int, stop: threading.Event) -> None:
    asked = 0
    while not stop.is_set():
        visitor, asked = start(port, asked), asked + 1
        while visitor.is_waiting and not stop.is_set():
            visitor.poll()
        visitor.leave()


def _play(visitor: Visitor, seed: int, stop: threading.Event) -> list[float]:
    """Misses on random squares from the start of a classic game, which is when the counts are slowest."""
    chance, times = random.Random(seed), []
    while not stop.is_set():
        visitor.send("new")
        for cell in chance.sample(Grid(10, 10).cells(), _MOVES_A_GAME):
            if stop.wait(chance.uniform(0, 2 * _SECONDS_A_MOVE)):
                break
            start = time.perf_counter()
            visitor.send("tap", cell, mark="miss")
            times.append(time.perf_counter() - start)
            assert visitor.reply["view"]["squares"][10 * cell.row + cell.column]["mark"] == "miss"
    return times


def _processor_seconds(process: int) -> float:
    times = psutil.Process(process).cpu_times()
    return float(times.user + times.system)


def _crowds(server: Server, seconds: float) -> Iterator[list[object]]:
    players = [Visitor(server.port) for _ in range(_PLAYERS)]
    heavy_work = {
        "Baseline: nothing": None,
        "Exact odds on 20x20": _counting,
        "Making expert Nurikabe": _generating,
        "Hints on a hopeless 64x64 Nurikabe": _solving,
    }
    for round_number, (name, start) in enumerate(heavy_work.items()):
        stop, peak, end = threading.Event(), 0.0, time.monotonic() + seconds
        with ThreadPoolExecutor(_PLAYERS + 1) as pool:
            heavy = pool.submit(_keep_asking, start, server.port, stop) if start else None
            games = [pool.submit(_play, one, 100 * round_number + n, stop) for n, one in enumerate(players)]
            while time.monotonic() < end:
                peak = max(peak, megabytes(psutil.Process(server.process.pid)))
                time.sleep(0.25)
            stop.set()
        if heavy:
            heavy.result()
        times = [click for game in games for click in game.result()]
        median, slow = statistics.median(times), percentile(times, 0.95)
        yield [name, len(times), duration(median), duration(slow), f"{peak:.0f} MB"]


def _departures(server: Server) -> Iterator[tuple[str, str]]:
    def count(seed: int) -> None:
        visitor = _counting(server.port, seed)
        while visitor.is_waiting:
            visitor.poll()

    def three_leave() -> None:
        for visitor in [_counting(server.port, seed) for seed in range(3)]:
            visitor.leave()

    yield "Baseline: one visitor's count on 20x20", duration(timed(lambda: count(4)))
    three_leave()
    yield "The same, just after three others asked for one and left", duration(timed(lambda: count(5)))
    three_leave()
    time.sleep(1)
    before = _processor_seconds(server.process.pid)
    time.sleep(2)
    spent = _processor_seconds(server.process.pid) - before
    yield "Processor time used from 1 s to 3 s after three left", duration(spent)


def main() -> None:
    quick = options(__doc__).parse_args().quick
    os.environ[hosted.VARIABLE] = "1"
    server = Server()
    try:
        for page in ("", "solitaire", "nurikabe"):
            Visitor(server.port, page).leave()
        header = ["One more visitor asks for", "Clicks", "Median", "95th percentile", "Peak memory"]
        table(header, _crowds(server, 10 if quick else 40))
        table(["Work", "Time"], _departures(server))
    finally:
        server.stop()


if __name__ == "__main__":
    main()
