"""The chance of winning in Chromium: how soon it follows a click, and whether the map waits for it."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack

from playwright.sync_api import Locator, sync_playwright

from benchmarks.app.clicks import WARM_UP_SECONDS
from benchmarks.driver import Server, Tab, launch
from benchmarks.report import duration, options, percentile, table
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Cell
from heatmap.game import Position
from heatmap.play.habits import hide_fleet

_TIMED_CLICK = """async (panel, target) => {
  const frameWith = (state) => new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!panel.matches(state)) return;
      watcher.disconnect();
      requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
    });
    watcher.observe(panel, { attributeFilter: ["aria-busy", "data-pending"] });
  });
  const start = performance.now();
  const frames = ['[aria-busy="false"]', '[aria-busy="false"][data-pending="false"]'].map(frameWith);
  target.click();
  return Promise.all(frames);
}"""
_TURNS = 15
_PAUSE_SECONDS = 1
"""Between choosing a square and hearing the answer, in which the page thinks ahead."""
_BASELINE = "Baseline: my miss with one side, to its map"


def _click(tab: Tab, target: Locator) -> list[float]:
    """The seconds until the server's answer is drawn, and until all that follows it is."""
    seconds: list[float] = tab.panel.evaluate(_TIMED_CLICK, target.element_handle())
    return seconds


def _square(tab: Tab, cell: Cell) -> Locator:
    """On the board whose turn it is."""
    return tab.panel.locator(f'.stage .cell[data-index="{10 * cell.row + cell.column}"]')


def _game(tab: Tab, seed: int, pause: float) -> Iterator[tuple[str, float]]:
    """Early misses, when playouts are longest. No position recurs, so the server remembers none."""
    dice, board = random.Random(seed), Position()
    tab.open(f"/?g={BATTLESHIP.link(Game())}")
    for cell in dice.sample(board.grid.cells(), _TURNS):
        yield _BASELINE, _click(tab, _square(tab, cell))[0]
    fleet = hide_fleet(board, seed)
    water = [cell for cell in board.grid.cells() if all(cell not in ship.cells for ship in fleet)]
    tab.open(f"/?g={BATTLESHIP.link(Game().with_my_fleet(fleet))}")
    for mine, theirs in zip(dice.sample(board.grid.cells(), _TURNS), dice.sample(water, _TURNS), strict=True):
        _click(tab, _square(tab, mine))  # With both sides, this only chooses the square.
        time.sleep(pause)
        to_map, to_chance = _click(tab, tab.button("Miss"))
        assert "%" in tab.text("balance")
        when = "after a pause" if pause else "at once"
        yield f"My miss with both sides, {when}, to its map", to_map
        yield f"The same {when}, to the chance of winning", to_chance
        yield "Their miss, to the chance of winning", _click(tab, _square(tab, theirs))[1]
    assert len(tab.marks()) == _TURNS


def main() -> None:
    games, times = 1 if options(__doc__).parse_args().quick else 3, defaultdict[str, list[float]](list)
    with ExitStack() as stack:
        browser, server = launch(stack.enter_context(sync_playwright())), Server()
        stack.callback(server.stop)
        tab = Tab(browser.new_page(), server.address).open()
        time.sleep(WARM_UP_SECONDS)
        for seed, pause in enumerate([0, _PAUSE_SECONDS] * games):
            for work, seconds in _game(tab, seed, pause):
                times[work].append(seconds)
    medians = {work: statistics.median(own) for work, own in times.items()}
    rows = (
        (
            work,
            duration(median),
            duration(percentile(times[work], 0.95)),
            f"{median / medians[_BASELINE]:.1f}",
        )
        for work, median in medians.items()
    )
    table(("From a click", "Median", "95th percentile", "In clicks"), rows)


if __name__ == "__main__":
    main()
