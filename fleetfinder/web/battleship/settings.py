"""The Settings drawer: the opponent, the advice and the rules."""

from dataclasses import replace

import streamlit as st

from fleetfinder.reading import read_lengths
from fleetfinder.web.battleship.analysis import METHODS
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.widgets import bound, fleet_text, setting, size_fields, submit
from gameboard import Gap, InputError, limits
from gameboard.words import counted
from heatmap.game.presets import TOUCH_WEIGHTS

_GAPS = {Gap.NONE: "They may touch", Gap.SIDES: "Only at corners", Gap.CORNERS: "No contact at all"}


def show_settings(state: GameState) -> None:
    game = state.document
    habits = {weight: habit for habit, weight in TOUCH_WEIGHTS.items()}
    habits.setdefault(game.touch_weight, f"Weight {game.touch_weight:g}")
    st.radio(
        "Does your opponent let ships touch, corners included?",
        habits,
        format_func=habits.__getitem__,
        horizontal=True,
        disabled=game.rules.gap is Gap.CORNERS or bool(game.hidden),
        **bound(
            state,
            "touch",
            game.touch_weight,
            lambda weight: state.edit(replace(state.document, touch_weight=weight)),
        ),
    )
    st.caption(
        "These rules allow no contact."
        if game.rules.gap is Gap.CORNERS
        else "With the classic fleet, these mean that ships touch in about 87%, 40%, 12% and 0% of games."
    )
    st.toggle("Expert advice", **setting(state, "expert"))
    st.caption("Looks ahead to win sooner on average, so it may pass over the likeliest square.")
    st.toggle(
        "I am copying a game in progress",
        **bound(state, "copying", game.copying, lambda on: state.edit(state.document.with_copying(on))),
    )
    st.caption("The order in which you enter marks then means nothing. Switch it off to play on.")
    st.toggle("Ask which ship each hit was on", **setting(state, "ask_ship"))
    st.caption("For games in which the ship is named at every hit.")
    st.radio("Method", METHODS, horizontal=True, **setting(state, "method"))
    st.caption("Automatic counts exactly where it can, and draws random fleets where it cannot.")


def show_rules(state: GameState) -> None:
    rules = state.document.rules
    key = f"rules-{hash(replace(rules, letters_on_columns=False))}"  # New rules start a new form.
    with st.form(key, border=False):
        grid = size_fields(key, rules.grid, limits.GAME_SIDE)
        lengths = st.text_input("Ship lengths", fleet_text(rules.fleet))
        names = st.text_area("Ship names, one to a line (optional)", "\n".join(rules.names))
        gap = st.radio(
            "May ships touch?", _GAPS, list(_GAPS).index(rules.gap), _GAPS.__getitem__, horizontal=True
        )
        announced = st.checkbox("Sinkings are announced", rules.sinkings_announced)

        def use_rules() -> None:
            fleet = read_lengths(lengths)
            new = replace(rules, grid=grid, fleet=fleet, names=_names(names, len(fleet)))
            state.edit(state.document.with_rules(replace(new, gap=Gap(gap), sinkings_announced=announced)))

        submit(state, "Use these rules", use_rules)

    def move_letters(on_columns: bool) -> None:
        state.edit(
            replace(state.document, rules=replace(state.document.rules, letters_on_columns=on_columns))
        )

    st.toggle("Letters on the columns", **bound(state, "letters", rules.letters_on_columns, move_letters))


def _names(text: str, ships: int) -> tuple[str, ...]:
    names = [name.strip() for name in text.rstrip().splitlines()]
    if len(names) > ships:
        raise InputError(f"There are {len(names)} names for {counted(ships, 'ship')}.")
    return (*names, *[""] * (ships - len(names))) if names else ()
