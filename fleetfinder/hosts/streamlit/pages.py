"""The pages. Each loads its own engines when it is first opened, and says so meanwhile."""

from fleetfinder.hosts.streamlit.background import taking_turns
from fleetfinder.hosts.streamlit.frame import reading
from fleetfinder.hosts.streamlit.panel import show_panel, show_sections
from fleetfinder.hosts.streamlit.warm_up import prepare_the_rest, ready_for_battleship, ready_for_puzzle


def battleship() -> None:
    ready_for_battleship()
    from fleetfinder.page.battleship.spec import BATTLESHIP

    show_panel(BATTLESHIP)
    prepare_the_rest()


def how_it_works() -> None:
    ready_for_battleship()
    from fleetfinder.hosts.streamlit.how_it_works import show

    with reading(), taking_turns():
        show()


def puzzle(kind: str) -> None:
    ready_for_puzzle(kind)
    from fleetfinder.page.puzzles.spec import SPECS

    show_panel(SPECS[kind])
    prepare_the_rest()


def how_to_play(kind: str) -> None:
    ready_for_puzzle(kind)
    from fleetfinder.page.puzzles.how_to_play import sections

    with reading():
        show_sections(sections(kind))
