"""The app in Chromium: from a click to new numbers with 200 games saved, and the server's memory."""

import json
import random
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.driver import Server, Tab, launch
from benchmarks.game.opponents import known_from
from benchmarks.report import duration, options, percentile, table
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.state import PageState
from heatmap.arena.habits import Habit, hide_fleets
from heatmap.game import Game, Outcome, Position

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
_SAVED_GAMES = 200
_EARLIER_GAMES = 50
_SHOTS_A_SAVED_GAME = 50
_STORE = "texts => Object.entries(texts).forEach(([key, text]) => localStorage.setItem(key, text))"


def _saved_games(chance: random.Random) -> dict[str, str]:
    """What localStorage holds after so many games, each with all of its undo."""
    texts = {}
    for number in range(_SAVED_GAMES):
        state = PageState(BATTLESHIP)
        for cell in chance.sample(state.grid.cells(), _SHOTS_A_SAVED_GAME):
            state.edit(state.document.marking(cell, Outcome.MISS))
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


def _click(tab: Tab, selector: str) -> float:
    seconds: float = tab.panel.evaluate(_TIMED_PRESS, selector)
    return seconds


def _games(tab: Tab, games: int, chance: random.Random) -> Iterator[float]:
    """Misses on random squares, which keep the count as large, and so as slow, as it can be."""
    for _ in range(games):
        tab.press("New")
        for square in chance.sample(range(100), _SHOTS_A_GAME):
            yield _click(tab, f'.cell[data-index="{square}"]')


def _against_a_friend(tab: Tab, games: int) -> Iterator[float]:
    for seed in range(games):
        opponent = known_from(hide_fleets(Position(), _EARLIER_GAMES, seed, Habit.PERSON))
        tab.open(f"/?g={BATTLESHIP.link(Game(opponent=opponent, opponent_name='Sam'))}")
        for square in random.Random(seed).sample(range(100), _SHOTS_A_GAME):
            yield _click(tab, f'.cell[data-index="{square}"]')


def _megabytes(server: Server) -> str:
    status = Path(f"/proc/{server.process.pid}/status")
    if not status.exists():
        return "not known on this system"
    [line] = [line for line in status.read_text().splitlines() if line.startswith("VmRSS")]
    return f"{int(line.split()[1]) / 1000:.0f} MB"


def _latency(tab: Tab, games: int) -> Iterator[tuple[str, int, str, str]]:
    def row(work: str, times: list[float]) -> tuple[str, int, str, str]:
        return work, len(times), duration(statistics.median(times)), duration(percentile(times, 0.95))

    yield row("Baseline: a new miss, nothing saved", list(_games(tab, games, random.Random(4))))
    saved = _saved_games(random.Random(0))
    tab.page.evaluate(_STORE, saved)
    megabytes = sum(map(len, saved.values())) / 1e6
    work = f"Classic: a new miss, {_SAVED_GAMES} games saved ({megabytes:.1f} MB)"
    yield row(work, list(_games(tab.open(), games, random.Random(1))))
    yield row(
        "Baseline: a click that changes nothing",
        [_click(tab.press("New"), ".tools .redo") for _ in range(30)],
    )
    tab.panel.get_by_label("Rules", exact=True).select_option("Russian Sea Battle")
    yield row("Russian: a new miss, first map", list(_games(tab.settled(), games, random.Random(2))))
    yield row(
        f"Classic: a new miss, an opponent of {_EARLIER_GAMES} games", list(_against_a_friend(tab, games))
    )
    tab.press("New")


def _memory(tab: Tab, server: Server, clicks: int) -> Iterator[tuple[int, str]]:
    for done, _ in enumerate(_games(tab.settled(), clicks // _SHOTS_A_GAME + 1, random.Random(3))):
        if done % (clicks // 4) == 0:
            yield done, _megabytes(server)


def main() -> None:
    quick = options(__doc__).parse_args().quick
    server = Server()
    try:
        with sync_playwright() as playwright:
            tab = Tab(launch(playwright).new_page(), server.address).open()
            table(
                ("Click to new numbers", "Clicks", "Median", "95th percentile"),
                _latency(tab, 1 if quick else 4),
            )
            table(("Further clicks", "The server's memory"), _memory(tab, server, 200 if quick else 2000))
    finally:
        server.stop()


if __name__ == "__main__":
    main()
