"""The app compiles only what the page on show needs. The rest is made ready behind it."""

import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import streamlit as st

from fleetfinder import compiling

_COMPILING = "Compiling the engines. Only the first start takes this long: up to half a minute."
_GAME = "game"
_STARTED = threading.Lock()


def ready_for_battleship() -> None:
    _ready_for(_GAME)


def ready_for_puzzle(kind: str) -> None:
    _ready_for(kind)


@st.cache_resource(show_spinner=_COMPILING, show_time=True)
def _ready_for(page: str) -> None:
    from gameboard.compiled import collector_paused

    with collector_paused():
        _first_need(page)()


def _first_need(page: str) -> Callable[[], object]:
    if page == _GAME:
        from heatmap.odds import warm_up_counter

        return warm_up_counter
    from solitaire.kinds import KINDS

    return KINDS[page].warm_up_reasoning


def prepare_the_rest() -> None:
    """Call this once the page is drawn: two threads that import one package at once can trip each other.

    Compiling holds the interpreter and would slow every click, so other processes do it where they can.
    """
    from gameboard.compiled import cache

    in_other_processes = cache.has_saved()

    def prepare(part: str) -> None:
        if in_other_processes:
            command = [sys.executable, "-m", compiling.__name__, part]
            subprocess.run(command, cwd=Path(compiling.__file__).parents[1], check=False)
        compiling.PARTS[part]()

    if _STARTED.acquire(blocking=False):
        for part in compiling.PARTS:
            threading.Thread(target=prepare, args=(part,), daemon=True).start()
