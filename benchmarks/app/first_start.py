"""The app with nothing compiled, beside a later start: the wait for the first map, and for the puzzles."""

import os
import tempfile
import time

from benchmarks.app.visitor import Visitor
from benchmarks.driver import Server
from benchmarks.report import duration, options, table


def _waits(pause: float) -> list[str]:
    """From launch to the first map; then, after a pause, for each puzzle's tab."""
    start = time.perf_counter()
    server = Server()
    try:
        Visitor(server.port).leave()
        waits = [time.perf_counter() - start]
        time.sleep(pause)
        for page in ("solitaire", "nurikabe"):
            start = time.perf_counter()
            Visitor(server.port, page).leave()
            waits.append(time.perf_counter() - start)
    finally:
        server.stop()
    return [duration(wait) for wait in waits]


def main() -> None:
    options(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as empty:
        os.environ["NUMBA_CACHE_DIR"] = empty
        rows = ([name, *_waits(pause)] for name, pause in (("First, then 30 s", 30), ("Later, then 3 s", 3)))
        table(["Start", "To the first map", "Solitaire's tab", "Nurikabe's tab"], rows)


if __name__ == "__main__":
    main()
