"""What surrounds every page: the three tabs, and the style of Streamlit's own parts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import streamlit as st

from fleetfinder.hosts.streamlit.panel import HOST_FILES, PAGE_FILES


class Page(NamedTuple):
    title: str
    path: str
    draw: Callable[[], None]


class Tab(NamedTuple):
    game: Page
    help: Page


_STYLE = f"<style>{(HOST_FILES / 'page.css').read_text(encoding='utf-8')}</style>"
_ICON = (PAGE_FILES / "icon.svg").read_text(encoding="utf-8")


def show(*tabs: Tab) -> None:
    """Draw the page that the address names. The first game lives at `/`."""
    pages = [
        [
            st.Page(page.draw, title=page.title, url_path=page.path, default=page is tabs[0].game)
            for page in tab
        ]
        for tab in tabs
    ]
    current = st.navigation([page for pair in pages for page in pair], position="hidden")
    st.set_page_config(f"{current.title} · Fleetfinder", _ICON, layout="wide")
    st.html(_STYLE)
    with st.container(key="tabs", horizontal=True):
        for game, help_page in pages:
            is_open = current in (game, help_page)
            st.container(key="tab-open" if is_open else None, width="content").page_link(game)
            if is_open:
                st.session_state["game-page"], st.session_state["help-page"] = game, help_page
    current.run()


@contextmanager
def reading() -> Iterator[None]:
    """A page of help: a column of text, under a link to its game."""
    with st.container(key="reading"):
        st.page_link(st.session_state["game-page"], label="Back to the board", icon=":material/arrow_back:")
        yield
