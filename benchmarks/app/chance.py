"""The chance of winning in Chromium: how soon it follows a click, and whether the map waits for it."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack

from playwright.sync_api import sync_playwright

from benchmarks.driver import Server, Tab, launch
from benchmarks.report import duration, options, percentile, table
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Cell
from heatmap.game import Player, Position
from heatmap.play.habits import hide_fleet

_TIMED_CLICK = """async (panel, selector) => {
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
  panel.querySelector(selector).click();
  return Promise.all(frames);
}"""
_TURNS = 15
_WARM_UP_SECONDS = 20
"""A new server loads its other engines behind the first page."""
_BASELINE = "Baseline: my miss with one side, to its map"


def _click(tab: Tab, player: Player, cell: Cell) -> list[float]:
    """The seconds until the server's answer is drawn, and until all that follows it is."""
    in_hand = (tab.panel.get_attribute("data-board") or Player.ME) == player
    selector = f'{".stage" if in_hand else ".other"} .cell[data-index="{10 * cell.row + cell.column}"]'
    seconds: list[float] = tab.panel.evaluate(_TIMED_CLICK, selector)
    return seconds


def _game(tab: Tab, seed: int) -> Iterator[tuple[str, float]]:
    """Early misses, when playouts are longest. No position recurs, so the server remembers none."""
    dice, board = random.Random(seed), Position()
    tab.open(f"/?g={BATTLESHIP.link(Game())}")
    for cell in dice.sample(board.grid.cells(), _TURNS):
        yield _BASELINE, _click(tab, Player.ME, cell)[0]
    fleet = hide_fleet(board, seed)
    water = [cell for cell in board.grid.cells() if all(cell not in ship.cells for ship in fleet)]
    tab.open(f"/?g={BATTLESHIP.link(Game().with_my_fleet(fleet))}")
    for mine, theirs in zip(dice.sample(board.grid.cells(), _TURNS), dice.sample(water, _TURNS), strict=True):
        to_map, to_chance = _click(tab, Player.ME, mine)
        assert "%" in tab.text("balance")
        yield "My miss with both sides, to its map", to_map
        yield "The same, to the chance of winning", to_chance
        yield "Their miss, to the chance of winning", _click(tab, Player.THEM, theirs)[1]


def main() -> None:
    games, times = 1 if options(__doc__).parse_args().quick else 4, defaultdict[str, list[float]](list)
    with ExitStack() as stack:
        browser, server = launch(stack.enter_context(sync_playwright())), Server()
        stack.callback(server.stop)
        tab = Tab(browser.new_page(), server.address).open()
        time.sleep(_WARM_UP_SECONDS)
        for seed in range(games):
            for work, seconds in _game(tab, seed):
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
