"""The Settings drawer: the opponent, the advice and the lettering."""

from dataclasses import replace

import streamlit as st

from fleetfinder.page.battleship.analysis import METHODS
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.widgets import bound, setting
from gameboard import Gap
from heatmap.game.naming import CYRILLIC
from heatmap.game.presets import TOUCH_WEIGHTS

_LEARNED = -1.0
_LETTERINGS = {
    "On the rows": (False, False),
    "On the columns": (True, False),
    f"Cyrillic: {', '.join(CYRILLIC[:3])}": (False, True),
}


def show_settings(state: GameState) -> None:
    game = state.document
    _touching(state)
    st.toggle("Expert advice", **setting(state, "expert"))
    st.caption("Looks ahead to win sooner on average, so it may pass over the likeliest square.")
    st.toggle(
        "I am copying a game in progress",
        **bound(state, "copying", game.copying, lambda on: state.edit(state.document.with_copying(on))),
    )
    st.caption("The order in which you enter marks then means nothing. Switch it off to play on.")
    st.radio("Method", METHODS, horizontal=True, **setting(state, "method"))
    st.caption("Automatic counts exactly where it can, and draws random fleets where it cannot.")
    _lettering(state)


def _touching(state: GameState) -> None:
    """Against a person, the first choice leaves it to what is learned. Any other overrides that."""

    def change(weight: float) -> None:
        now = state.document
        opponent = now.opponent and replace(now.opponent, learns_touch=weight == _LEARNED)
        state.edit(replace(now, touch_weight=1.0 if weight == _LEARNED else weight, opponent=opponent))

    game = state.document
    habits = {_LEARNED: "Learn it"} if game.opponent else {}
    habits |= {weight: habit for habit, weight in TOUCH_WEIGHTS.items()}
    habits.setdefault(game.touch_weight, f"Weight {game.touch_weight:g}")
    chosen = _LEARNED if game.opponent and game.opponent.learns_touch else game.touch_weight
    st.radio(
        "Does your opponent let ships touch, corners included?",
        habits,
        format_func=habits.__getitem__,
        horizontal=True,
        disabled=game.rules.gap is Gap.CORNERS or bool(game.hidden),
        **bound(state, "touch", chosen, change),
    )
    st.caption(
        "These rules allow no contact."
        if game.rules.gap is Gap.CORNERS
        else f"With the classic fleet, {'the last four' if game.opponent else 'these'} mean that ships touch "
        "in about 87%, 40%, 12% and 0% of games."
    )


def _lettering(state: GameState) -> None:
    def change(chosen: str) -> None:
        on_columns, cyrillic = _LETTERINGS[chosen]
        rules = replace(state.document.rules, letters_on_columns=on_columns, cyrillic=cyrillic)
        state.edit(replace(state.document, rules=rules))

    rules = state.document.rules
    now = list(_LETTERINGS)[2 if rules.cyrillic else rules.letters_on_columns]
    st.radio("Letters", _LETTERINGS, horizontal=True, **bound(state, "letters", now, change))
