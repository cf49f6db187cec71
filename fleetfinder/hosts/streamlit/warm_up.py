"""The app compiles only what the page on show needs. The rest is made ready behind it."""

import threading

import streamlit as st

from fleetfinder import compiling

_COMPILING = "Compiling the engines. Only the first start takes this long: up to half a minute."
_STARTED = threading.Lock()


@st.cache_resource(show_spinner=_COMPILING, show_time=True)
def ready_for_battleship() -> None:
    from gameboard.compiled import collector_paused

    with collector_paused():
        from heatmap.odds import warm_up_counter

        warm_up_counter()


@st.cache_resource(show_spinner=_COMPILING, show_time=True)
def ready_for_puzzle(kind: str) -> None:
    from gameboard.compiled import collector_paused

    with collector_paused():
        from solitaire.kinds import KINDS

        KINDS[kind].warm_up(reasoning=True)


def prepare_the_rest() -> None:
    """Call this once the page is drawn: two threads that import one package at once can trip each other."""
    from gameboard.compiled.second_process import in_second_process

    def prepare(part: str) -> None:
        with in_second_process(compiling.warm_up, part, urgent=False):
            pass  # Compiling here would slow every click.
        compiling.warm_up(part)

    if _STARTED.acquire(blocking=False):
        for part in compiling.PARTS:
            threading.Thread(target=prepare, args=(part,), daemon=True).start()
