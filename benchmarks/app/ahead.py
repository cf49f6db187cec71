"""Thinking ahead, in both hosts: Miss after a pause, beside a click that changes nothing.

Each preset's first shots are taken, since no map is slower. Salvo has no answer to a single shot.
"""

import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack

from playwright.sync_api import sync_playwright

from benchmarks.app.clicks import WARM_UP_SECONDS, timed_click
from benchmarks.driver import Server, SiteServer, Tab, launch
from benchmarks.report import duration, options, table
from fleetfinder.stored.links import pack
from heatmap.game import PRESETS

_HOSTS = {"app": Server, "site": SiteServer}
_HEADER = ("No change, median", "Miss, median", "Ratio", "Miss, slowest", "Exact at once")
_PAUSE_SECONDS = 1
_IDLE_CLICKS = 15


def _rows(tab: Tab, shots: int) -> Iterator[tuple[str, ...]]:
    for name, rules in PRESETS.items():
        if rules.salvo:
            continue
        game = {"kind": "game", "version": 2, "rules": rules.to_json()}
        tab.open_list().press("Import").panel.get_by_role("textbox").fill(f"{tab.address}/?g={pack(game)}")
        tab.press("Open it")
        misses, exact = [], 0
        for _ in range(shots):
            time.sleep(_PAUSE_SECONDS)
            misses.append(timed_click(tab, ".buttons button"))
            exact += tab.text("detail") == "exact"
        assert list(tab.marks().values()) == ["miss"] * shots
        time.sleep(_PAUSE_SECONDS)  # The baseline, too, finds the processor idle.
        idle = statistics.median(timed_click(tab.settled(), ".tools .redo") for _ in range(_IDLE_CLICKS))
        miss = statistics.median(misses)
        figures = duration(idle), duration(miss), f"{miss / idle:.2f}", duration(max(misses))
        yield name, *figures, f"{exact} of {shots}"


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--host", choices=_HOSTS, help="only this one")
    chosen = parser.parse_args()
    for host in [chosen.host] if chosen.host else _HOSTS:
        with ExitStack() as stack:
            browser, server = launch(stack.enter_context(sync_playwright())), _HOSTS[host]()
            stack.callback(server.stop)
            tab = Tab(browser.new_page(), server.address).open()
            time.sleep(WARM_UP_SECONDS)
            table((f"The {host}", *_HEADER), _rows(tab, 3 if chosen.quick else 7))


if __name__ == "__main__":
    main()
