"""The Streamlit entry: `streamlit run app.py`."""

from fleetfinder.hosts.streamlit.frame import Page, Tab, show
from fleetfinder.hosts.streamlit.pages import battleship, how_it_works, how_to_play, puzzle

show(
    Tab(
        Page("Battleship", "battleship", battleship),
        Page("How it works", "how-it-works", how_it_works),
    ),
    Tab(
        Page("Solitaire", "solitaire", lambda: puzzle("bimaru")),
        Page("How to play Battleship solitaire", "solitaire-help", lambda: how_to_play("bimaru")),
    ),
    Tab(
        Page("Nurikabe", "nurikabe", lambda: puzzle("nurikabe")),
        Page("How to play Nurikabe", "nurikabe-help", lambda: how_to_play("nurikabe")),
    ),
)
