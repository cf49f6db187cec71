"""Players that the arena's tests load by name."""

import os
import random
from pathlib import Path
from threading import Event

from heatmap.game.position import Position


def unshot(position):
    fired = position["hits"] + position["misses"]
    return [cell.call for cell in Position.from_json(position).grid.cells() if cell.call not in fired]


def chatty(position):
    print("thinking")
    return random.choice(unshot(position))


def repeats(_position):
    return "A1"


def strays(_position):
    return "Z9"


def mumbles(_position):
    return None


def raises(position):
    return unshot(position)[1 // (not position["hits"]) - 1]


def exits(_position):
    raise SystemExit(3)


def crashes(_position):
    os._exit(1)


def hangs(_position):
    Path(os.environ["BOT_STARTED"]).write_text(str(os.getpid()))
    Event().wait()


def in_a_row(position, seed):
    """A hider for ships of 3 and 2, end to end on a board of five columns."""
    row = "ABCDE"[seed % position["size"][0]]
    return [[f"{row}1", f"{row}2", f"{row}3"], [f"{row}4", f"{row}5"]]
