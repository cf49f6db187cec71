"""The app in Chromium: from a click to new numbers, and the server's memory.

With --baseline, another release is served too, and the two take turns at each game.
"""

import itertools
import json
import random
import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.checkouts import checkouts, with_baseline_option
from benchmarks.driver import Server, Tab, launch
from benchmarks.game.opponents import known_from
from benchmarks.report import duration, options, percentile, table
from fleetfinder.hosts.streamlit.background import ThreadedJobs
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.battleship.state import edit_side
from fleetfinder.page.state import PageState
from fleetfinder.stored.links import pack
from heatmap.game import PRESETS, Outcome, Position
from heatmap.play.habits import Habit, hide_fleets

_Row = tuple[str, int, str, str]

_TIMED_PRESS = """async (panel, selector) => {
  const target = panel.querySelector(selector);
  const start = performance.now();
  const answered = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (panel.ariaBusy !== "false") return;
      watcher.disconnect();
      requestAnimationFrame(resolve);
    });
    watcher.observe(panel, { attributeFilter: ["aria-busy"] });
  });
  target.click();
  await answered;
  return (performance.now() - start) / 1000;
}"""
_SHOTS_A_GAME = 30
WARM_UP_SECONDS = 20
"""A new server loads its other engines behind the first page."""
_SAVED_GAMES = 200
_EARLIER_GAMES = 50
_SHOTS_A_SAVED_GAME = 50
_STORE = "texts => Object.entries(texts).forEach(([key, text]) => localStorage.setItem(key, text))"


def _saved_games(chance: random.Random) -> dict[str, str]:
    """What localStorage holds after so many games, each with all of its undo."""
    texts = {}
    for number in range(_SAVED_GAMES):
        state = PageState(BATTLESHIP, ThreadedJobs())
        for cell in chance.sample(state.grid.cells(), _SHOTS_A_SAVED_GAME):
            edit_side(state, state.document.mine.marking(cell, Outcome.MISS))
        entry = {
            "page": "game",
            "name": "",
            "started": number,
            "played": number,
            "revision": "0",
            "holds": {},
        }
        texts[f"fleetfinder:entry:{state.id}"] = json.dumps(entry | state.to_json(), separators=(",", ":"))
    return texts


def timed_click(tab: Tab, selector: str) -> float:
    seconds: float = tab.panel.evaluate(_TIMED_PRESS, selector)
    return seconds


def _misses(tab: Tab, seed: int) -> list[float]:
    """Misses on random squares, which keep the count as large, and so as slow, as it can be."""
    squares = random.Random(seed).sample(range(100), _SHOTS_A_GAME)
    return [timed_click(tab, f'.cell[data-index="{square}"]') for square in squares]


def _address(**keys: object) -> str:
    """In version 2, which a baseline reads too."""
    return "/?g=" + pack({"kind": "game", "version": 2, **keys})


def _play(tab: Tab, seed: int, **keys: object) -> list[float]:
    return _misses(tab.open(_address(**keys)), seed)


def _against_a_friend(tab: Tab, seed: int) -> list[float]:
    opponent = known_from(hide_fleets(Position(), _EARLIER_GAMES, seed, Habit.PERSON))
    return _play(tab, seed, opponent=opponent.to_json(), opponent_name="Sam")


def _idle_clicks(tab: Tab, _seed: int) -> list[float]:
    tab.open(_address())
    return [timed_click(tab, ".tools .redo") for _ in range(_SHOTS_A_GAME)]


def _megabytes(server: Server) -> str:
    status = Path(f"/proc/{server.process.pid}/status")
    if not status.exists():
        return "not known on this system"
    [line] = [line for line in status.read_text().splitlines() if line.startswith("VmRSS")]
    return f"{int(line.split()[1]) / 1000:.0f} MB"


def _latency(tabs: Mapping[str, Tab], games: int) -> Iterator[_Row]:
    """No two games have the same seed, so that no server remembers a position from an earlier one."""
    seeds = itertools.count()

    def rows(work: str, play: Callable[[Tab, int], list[float]]) -> Iterator[_Row]:
        times: dict[str, list[float]] = {label: [] for label in tabs}
        for seed in itertools.islice(seeds, games):
            for label in sorted(tabs, reverse=seed % 2 == 1):
                times[label] += play(tabs[label], seed)
        for label, own in times.items():
            yield work + label, len(own), duration(statistics.median(own)), duration(percentile(own, 0.95))

    russian = replace(PRESETS["Russian Sea Battle"], hit_shoots_again=False).to_json()
    yield from rows("A click that changes nothing", _idle_clicks)
    yield from rows("Classic: a new miss", _play)
    yield from rows("Russian: a new miss, first map", lambda tab, seed: _play(tab, seed, rules=russian))
    yield from rows(f"Classic: a new miss, an opponent of {_EARLIER_GAMES} games", _against_a_friend)
    saved = _saved_games(random.Random(0))
    for tab in tabs.values():
        tab.page.evaluate(_STORE, saved)
    megabytes = sum(map(len, saved.values())) / 1e6
    work = f"Classic: a new miss, {_SAVED_GAMES} games saved ({megabytes:.1f} MB)"
    yield from rows(work, _play)


def _memory(tab: Tab, server: Server, games: int) -> Iterator[tuple[int, str]]:
    """All in one connection, so that whatever it keeps shows as growth."""
    yield 0, _megabytes(server)
    for done in range(1, games + 1):
        _misses(tab.press("New"), 1000 + done)
        if done % (games // 4) == 0:
            yield done * _SHOTS_A_GAME, _megabytes(server)


def main() -> None:
    chosen = with_baseline_option(options(__doc__)).parse_args()
    with ExitStack() as stack:
        browser = launch(stack.enter_context(sync_playwright()))
        servers, tabs = {}, {}
        for label, checkout in checkouts(chosen.baseline).items():
            server = servers[label] = Server(checkout)
            stack.callback(server.stop)
            tabs[label] = Tab(browser.new_page(), server.address).open()
        time.sleep(WARM_UP_SECONDS)
        header = ("Click to new numbers", "Clicks", "Median", "95th percentile")
        table(header, _latency(tabs, 2 if chosen.quick else 4))
        header_of_memory = ("Further clicks", "The server's memory")
        table(header_of_memory, _memory(tabs[""], servers[""], 4 if chosen.quick else 68))


if __name__ == "__main__":
    main()
