"""Every timing in docs/benchmarks.md, each benchmark in a process of its own."""

import subprocess
import sys

from benchmarks.puzzles.peer import with_peer_option
from benchmarks.report import options

_BESIDE_THE_PEER = ("puzzles.bimaru", "puzzles.nurikabe")
_GENERATORS = (
    "puzzles.bimaru_generator",
    "puzzles.bimaru_dailies",
    "puzzles.nurikabe_generator",
    "puzzles.sheets",
)
_ALL = (
    "game.engines",
    "game.speed",
    "game.house_rules",
    "app.clicks",
    "app.chance",
    "app.ahead",
    "app.site",
    "app.visitors",
    "app.first_start",
    "game.adviser",
    "game.playouts",
    "game.races",
    "game.review",
    "game.shot_costs",
    "game.salvo",
    "game.opponents",
    *_BESIDE_THE_PEER,
    "puzzles.hints",
    *_GENERATORS,
    "puzzles.slips",
    "puzzles.pictures",
    "app.limits",
    "app.sat_limits",
    "wasm.speed",
    "wasm.limits",
)


def main() -> int:
    chosen = with_peer_option(options(__doc__)).parse_args()
    shared = [*(["--data", chosen.data] if chosen.data else []), *(["--quick"] if chosen.quick else [])]
    failed = False
    for name in _ALL:
        peer = ["--peer", chosen.peer] if chosen.peer and name in _BESIDE_THE_PEER else []
        print(f"## {name}\n", flush=True)
        failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *shared, *peer]).returncode != 0
    return failed


if __name__ == "__main__":
    sys.exit(main())
