"""The engines in Chromium at and past a phone's limits, all in one heap. Run `make site` first.

A case may end in an answer, an estimate or a refusal. This fails if Python dies of one.
"""

from collections.abc import Iterator
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.app.limits import BIG_FLEET, NO_TOTALS, SCATTERED, one_clue
from benchmarks.driver import launch
from benchmarks.game.engines import opening
from benchmarks.report import duration, options, table
from benchmarks.wasm import asking
from benchmarks.wasm.python import BrowserPython

_RUSSIAN, _GERMAN = (opening(preset).to_json() for preset in ("Russian Sea Battle", "German"))
_LARGEST = {"size": [20, 20]}
_BENT_SHIPS = [["#" * arm, *["#".ljust(arm, ".")] * leg] for arm in range(2, 7) for leg in range(1, 5)]
_ISLANDS = [[60 * (row % 10 == 5 == column % 10) for column in range(60)] for row in range(60)]
_CASES: list[tuple[str, str, dict[str, Any]]] = [
    ("Classic opening", "heatmap", {}),
    ("Russian opening", "heatmap", _RUSSIAN),
    ("German opening", "heatmap", _GERMAN),
    ("The Russian fleet on 12x12", "heatmap", _RUSSIAN | {"size": [12, 12]}),
    ("The classic fleet on 20x20", "heatmap", _LARGEST),
    ("20x20, 20 ships, 60 scattered hits", "heatmap", SCATTERED),
    ("20x20, 20 ships, hidden by a person", "advise", _LARGEST | {"fleet": BIG_FLEET, "opponent": "person"}),
    ("20x20, 20 bent ships", "heatmap", _LARGEST | {"fleet": _BENT_SHIPS}),
    ("The German opening again", "heatmap", _GERMAN),
    ("30x30 ship puzzle, no totals", "solve", NO_TOTALS),
    ("64x64 Nurikabe, one clue of 2,200", "solve", one_clue(2200)),
    ("60x60 Nurikabe, 36 clues of 60", "solve", {"clues": _ISLANDS}),
]


def rows(browser: BrowserPython, seconds: float) -> Iterator[tuple[str, ...]]:
    for title, function, subject in _CASES:
        start = browser.processor_seconds
        outcome = browser.call(asking.outcome, function, subject, seconds)
        spent = browser.processor_seconds - start
        yield title, outcome, duration(spent), f"{browser.heap_bytes / 1e6:.0f} MB"


def main() -> None:
    seconds = 10 if options(__doc__).parse_args().quick else 40
    with sync_playwright() as playwright:
        browser = BrowserPython(launch(playwright))
        table(("Work", "Outcome", "Time", "Heap so far"), rows(browser, seconds))


if __name__ == "__main__":
    main()
