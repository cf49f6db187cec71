"""Compile the engines before anyone waits for them. `python -m fleetfinder.compiling PART` does one part."""

import os
import sys
from collections.abc import Callable, Mapping


def _game() -> None:
    from heatmap import adviser

    adviser.warm_up()


def _puzzles() -> None:
    from solitaire.kinds import KINDS

    for kind in KINDS.values():
        kind.warm_up_reasoning()


PARTS: Mapping[str, Callable[[], None]] = {"Battleship": _game, "puzzles": _puzzles}
"""Each compiles its kernels into the cache on disk, or loads them from there."""

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # The app that started this is in use meanwhile.
    PARTS[sys.argv[1]]()
