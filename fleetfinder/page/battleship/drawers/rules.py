"""The drawer for rules of one's own, and what becomes of a game when its rules change."""

from dataclasses import replace

import streamlit as st

from fleetfinder.page.battleship import practice
from fleetfinder.page.battleship.players.opponent import play_again
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.widgets import fleet_text, size_fields, submit
from fleetfinder.reading import read_lengths
from gameboard import Gap, InputError, Shape, limits
from gameboard.words import counted
from heatmap.game import Rules, Salvo

_GAPS = {Gap.NONE: "They may touch", Gap.SIDES: "Only at corners", Gap.CORNERS: "No contact at all"}
_TURNS = {
    None: "One shot",
    Salvo.WHICH_SHOTS: "Salvo, told which shots hit",
    Salvo.WHICH_SHIPS: "Salvo, told which ships were hit",
    Salvo.HOW_MANY: "Salvo, told only how many hit",
}
_SINKINGS = {
    (True, True): "Announced, with the ship's name",
    (True, False): "Announced only",
    (False, True): "Silent",
}


def use_rules(state: GameState, rules: Rules) -> None:
    """A game in progress takes the new rules. One that is over, or would lose by them, is left as it is."""
    game = state.document
    changed = game.with_rules(rules)
    loses_volleys = game.volleys and not (changed.volleys and rules.salvo)
    if game.hidden and not game.shots_fired:
        state.edit(practice.with_new_fleet(changed))
    elif game.hidden:
        state.start(practice.with_new_fleet(changed))
    elif game.is_finished or loses_volleys:
        play_again(state, changed)
    else:
        state.edit(changed)


def with_fleet(rules: Rules, hulls: list[Shape], names: list[str]) -> Rules:
    """Raises `InputError` past the limits."""
    fleet = tuple(hull.size for hull in hulls)
    return replace(rules, fleet=fleet, shapes=tuple(hulls), names=tuple(names) if any(names) else ())


def show_rules(state: GameState) -> None:
    rules = state.document.rules
    key = f"rules-{hash(rules)}"  # New rules start a new form.
    with st.form(key, border=False):
        grid = size_fields(key, rules.grid, limits.GAME_SIDE)
        straight = tuple(hull.size for hull in rules.hulls if hull.is_straight)
        lengths = st.text_input("Ship lengths", fleet_text(straight))
        names = st.text_area("Ship names, one to a line (optional)", "\n".join(rules.names))
        gap = st.radio(
            "May ships touch?", _GAPS, list(_GAPS).index(rules.gap), _GAPS.__getitem__, horizontal=True
        )
        turns = st.radio("A turn is", _TURNS.values(), list(_TURNS).index(rules.salvo))
        now = (rules.sinkings_announced, rules.sinkings_named or not rules.sinkings_announced)
        sinkings = st.radio("Sinkings are", _SINKINGS, list(_SINKINGS).index(now), _SINKINGS.__getitem__)
        hits_named = st.checkbox("Every hit names its ship", rules.hits_named)
        st.caption("In Salvo, only the kind of turn says what is told of hits, and a sunk ship is named.")
        radar = st.checkbox("A radar can show a ship without a shot", rules.radar)
        limit = st.number_input("Limit on shots (0 for none)", 0, limits.GAME_SIDE**2, rules.shot_limit or 0)

        def use() -> None:
            hulls = _hulls(rules, lengths)
            new = replace(
                with_fleet(rules, hulls, _names(names, len(hulls))),
                grid=grid,
                gap=Gap(gap),
                salvo=next(salvo for salvo, words in _TURNS.items() if words == turns),
                sinkings_announced=sinkings[0],
                sinkings_named=sinkings[1],
                hits_named=hits_named,
                radar=radar,
                shot_limit=limit or None,
            )
            if new != rules:
                use_rules(state, new)

        submit(state, "Use these rules", use)


def _hulls(rules: Rules, lengths: str) -> list[Shape]:
    """The straight ships as typed, then the shaped ones. A fleet that is not changed keeps its order."""
    shaped = [hull for hull in rules.hulls if not hull.is_straight]
    straight = [] if shaped and not lengths.strip() else list(map(Shape.straight, read_lengths(lengths)))
    is_same = straight == [hull for hull in rules.hulls if hull.is_straight]
    return list(rules.hulls) if is_same else straight + shaped


def _names(text: str, ships: int) -> list[str]:
    names = [name.strip() for name in text.rstrip().splitlines()]
    if len(names) > ships:
        raise InputError(f"There are {len(names)} names for {counted(ships, 'ship')}.")
    return names + [""] * (ships - len(names))
