"""The review of a game: each shot against the best on offer, and skill apart from luck."""

import pandas as pd
import streamlit as st

from fleetfinder.web.battleship import charts
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.widgets import show_table, submit
from gameboard import InputError
from gameboard.words import counted, percent
from heatmap.adviser.review import Move, Review, review
from heatmap.game import Game

_SECONDS = 20


def review_of(game: Game) -> Review:
    """Shots that were copied in have no order, so the review starts after them."""
    if game.copying or len(game.shots) <= game.copied:
        raise InputError("There is nothing to review yet. A review needs shots that were entered in order.")
    played = list(enumerate(game.shots))[game.copied :]
    return review(
        [(game.after(n).position, shot.cell, shot.is_hit) for n, shot in played], game.position, _SECONDS
    )


def show_review(state: GameState) -> None:
    game = state.document
    with st.spinner("Going over every shot…"):
        found = review_of(game)
    with st.container(horizontal=True):
        st.metric("Skill", "–" if found.skill is None else f"{found.skill:.0%}")
        st.metric("Luck", f"{found.luck:+.1f} hits")
    st.caption(
        "Skill is the odds that you took, as a share of the best on offer. "
        "Luck is the hits that you made, less the hits that your odds promised. "
        f"Within {found.luck_spread:.1f} either way is an ordinary game."
    )
    if unjudged := sum(move.probability is None for move in found.moves):
        st.caption(
            f"Left out: {counted(unjudged, 'shot')} at which no fleet fitted the marks, or time ran out."
        )
    elif not all(move.exact for move in found.moves):
        st.caption("Some of these figures are estimates. The table marks them with ≈.")
    counts = [*(move.layouts for move in found.moves), found.layouts_left]
    charts.show_chart(charts.layouts_left(counts, game.copied))
    show_table(_table(game, found), "Your shots")
    with st.form("step-back", border=False):
        moves = range(game.copied, len(game.shots))
        names = [game.rules.naming.square(shot.cell) for shot in game.shots]
        move = st.selectbox("Step back to before", moves, format_func=lambda n: f"Shot {n + 1}: {names[n]}")
        submit(state, "Step back", lambda: state.edit(state.document.after(move)))
        st.caption("Undo brings the rest of the game back.")


def _table(game: Game, found: Review) -> pd.DataFrame:
    rows = [
        (
            number,
            game.rules.naming.square(move.shot),
            "hit" if move.hit else "miss",
            *_odds_in_words(game, move),
        )
        for number, move in enumerate(found.moves, game.copied + 1)
    ]
    return pd.DataFrame(rows, columns=["Shot", "Square", "Result", "Its odds", "Best on offer"])


def _odds_in_words(game: Game, move: Move) -> tuple[str, str]:
    if move.probability is None or move.best_probability is None:
        return "", ""
    taken, best = (
        f"{'' if move.exact else '≈'}{percent(chance, move.exact and chance in (0, 1))}%"
        for chance in (move.probability, move.best_probability)
    )
    if move.shot in move.best or not move.best:
        return taken, "this one"
    return taken, f"{best} at {game.rules.naming.square(move.best[0])}"
