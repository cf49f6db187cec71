"""The engines in Chromium, beside the native ones without AVX-512. The two take turns at every case.

A figure is the processor time for one call, in the median round. Run `make site` first.
"""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright

import fleetfinder
from benchmarks.checkouts import Script, checkouts
from benchmarks.driver import launch
from benchmarks.game.engines import DRAWS, load, opening
from benchmarks.game.speed import processors
from benchmarks.report import duration, options, table
from benchmarks.wasm import asking
from benchmarks.wasm.python import BrowserPython


class Case(NamedTuple):
    title: str
    function: str
    subjects: Sequence[object]
    """A round calls the function of the API on each of these."""
    options: dict[str, Any]


def cases(positions: Sequence[object]) -> Iterator[Case]:
    exact, drawn = {"method": "exact"}, {"method": "sample", "samples": DRAWS, "seed": 1}
    yield Case("Classic with one miss, exact", "heatmap", [{"misses": ["A2"]}] * 5, exact)
    yield Case(f"{DRAWS:,} draws, mean of {len(positions)} positions", "heatmap", positions, drawn)
    for preset in "Russian Sea Battle", "German":
        yield Case(f"{preset}, opening, exact", "heatmap", [opening(preset).to_json()], exact)
    yield Case(f"The expert's shot, mean of {len(positions)} positions", "advise", positions, {"seed": 1})
    for kind, title in ("bimaru", "Battleship solitaire"), ("nurikabe", "Nurikabe"):
        puzzles = [made["puzzle"] for made in fleetfinder.generate(kind, count=5, grade=2, seed=1)]
        yield Case(f"{title}, grade 2, solved", "solve", puzzles * 4, {})
        yield Case(f"{title}, grade 2, explained", "explain", puzzles, {})


def row(browser: BrowserPython, native: Script, case: Case, rounds: int) -> Sequence[object]:
    """The first round is not counted: it loads modules, and the browser then optimises their code."""
    title, *question = case
    times = []
    for _ in range(1 + rounds):
        start = browser.processor_seconds
        browser.call(asking.ask_all, *question)
        times.append((browser.processor_seconds - start, native.answer(question)))
    there, here = (statistics.median(column[1:]) / len(case.subjects) for column in zip(*times, strict=True))
    return title, duration(there), duration(here), f"{there / here:.1f}"


def main() -> None:
    chosen = options(__doc__).parse_args()
    positions = [position.to_json() for position in load(chosen.data, chosen.quick)]
    with ExitStack() as stack:
        browser = BrowserPython(launch(stack.enter_context(sync_playwright())))
        native = Script(Path(asking.__file__), checkouts(None)[""], processors()["No AVX-512"], stack)
        rows = (row(browser, native, case, 3 if chosen.quick else 9) for case in cases(positions))
        table(("Work", "Chromium", "Native, no AVX-512", "Ratio"), rows)


if __name__ == "__main__":
    main()
