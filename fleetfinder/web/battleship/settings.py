"""The Settings drawer: the opponent, the advice and the rules."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from fleetfinder.reading import read_lengths
from fleetfinder.web.battleship.analysis import AUTOMATIC, METHODS
from fleetfinder.web.inbox import Inbox
from fleetfinder.web.widgets import bound, fleet_text, preference, size_fields, submit
from gameboard import Gap, InputError, limits
from gameboard.words import counted
from heatmap.game import Game
from heatmap.game.presets import TOUCH_WEIGHTS

_GAPS = {Gap.NONE: "They may touch", Gap.SIDES: "Only at corners", Gap.CORNERS: "No contact at all"}


def _game(inbox: Inbox[Game]) -> None:
    desk, game = inbox.desk, inbox.desk.document
    habits = {weight: habit for habit, weight in TOUCH_WEIGHTS.items()}
    habits.setdefault(game.touch_weight, f"Weight {game.touch_weight:g}")
    st.radio(
        "Does your opponent let ships touch, corners included?",
        habits,
        format_func=habits.__getitem__,
        horizontal=True,
        disabled=game.rules.gap is Gap.CORNERS or bool(game.hidden),
        **bound(
            inbox,
            "touch",
            game.touch_weight,
            lambda weight: desk.edit(replace(desk.document, touch_weight=weight)),
        ),
    )
    st.caption(
        "These rules allow no contact."
        if game.rules.gap is Gap.CORNERS
        else "With the classic fleet, these mean that ships touch in about 87%, 40%, 12% and 0% of games."
    )
    st.toggle("Expert advice", **preference(inbox, "expert"))
    st.caption("Looks ahead to win sooner on average, so it may pass over the likeliest square.")
    st.toggle(
        "I am copying a game in progress",
        **bound(inbox, "copying", game.copying, lambda on: desk.edit(desk.document.with_copying(on))),
    )
    st.caption("The order in which you enter marks then means nothing. Switch it off to play on.")
    st.toggle("Ask which ship each hit was on", **preference(inbox, "ask_ship"))
    st.caption("For games in which the ship is named at every hit.")
    if desk.preferences["method"] not in METHODS:
        desk.preferences["method"] = AUTOMATIC
    st.radio("Method", METHODS, horizontal=True, **preference(inbox, "method"))
    st.caption("Automatic counts exactly where it can, and draws random fleets where it cannot.")


def _rules(inbox: Inbox[Game]) -> None:
    desk, rules = inbox.desk, inbox.desk.document.rules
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
            desk.edit(desk.document.with_rules(replace(new, gap=Gap(gap), sinkings_announced=announced)))

        submit(inbox, "Use these rules", use_rules)

    def move_letters(on_columns: bool) -> None:
        desk.edit(replace(desk.document, rules=replace(desk.document.rules, letters_on_columns=on_columns)))

    st.toggle("Letters on the columns", **bound(inbox, "letters", rules.letters_on_columns, move_letters))


def _names(text: str, ships: int) -> tuple[str, ...]:
    names = [name.strip() for name in text.rstrip().splitlines()]
    if len(names) > ships:
        raise InputError(f"There are {len(names)} names for {counted(ships, 'ship')}.")
    return (*names, *[""] * (ships - len(names))) if names else ()


TOPICS: dict[str, Callable[[Inbox[Game]], None]] = {"Opponent and advice": _game, "Rules": _rules}
