"""The pages. Each loads its own engines when it is first opened, and says so meanwhile."""

import streamlit as st

_COMPILING = "Compiling the engines. Only the first start takes this long: up to half a minute."


@st.cache_resource(show_spinner=_COMPILING, show_time=True)
def _warm_up(kind: str) -> None:
    if kind == "game":
        from heatmap.odds import warm_up

        warm_up()
    else:
        from solitaire.kinds import KINDS

        KINDS[kind].warm_up_reasoning()


def battleship() -> None:
    _warm_up("game")
    from fleetfinder.web.battleship.page import show

    show()


def how_it_works() -> None:
    _warm_up("game")
    from fleetfinder.web.battleship.how_it_works import show

    show()


def puzzle(kind: str) -> None:
    _warm_up(kind)
    from fleetfinder.web.puzzles.page import show

    show(kind)


def how_to_play(kind: str) -> None:
    _warm_up(kind)
    from fleetfinder.web.puzzles.how_to_play import show

    show(kind)
