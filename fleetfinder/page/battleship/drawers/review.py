"""The review of a game: each shot against the best on offer, and skill apart from luck."""

import pandas as pd
import streamlit as st

from fleetfinder.page.battleship import charts
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.widgets import show_table, submit
from gameboard import InputError
from gameboard.words import counted, percent
from heatmap.adviser.review import Aim, Move, Review, review
from heatmap.game import Game

_SECONDS = 20


def review_of(game: Game) -> Review:
    """Shots that were copied in have no order, so the review starts after them."""
    if game.copying or not (turns := _turns(game)):
        raise InputError("There is nothing to review yet. A review needs shots that were entered in order.")
    return review([(before.position, aim, hits) for before, aim, hits in turns], game.position, _SECONDS)


def _turns(game: Game) -> list[tuple[Game, Aim, int]]:
    """For each shot and then each volley: the game before it, where it was aimed, and its hits."""
    shots = list(enumerate(game.shots))[game.copied :]
    return [
        *((game.after(n), shot.cell, int(shot.is_hit)) for n, shot in shots),
        *((game.after_volleys(n), volley.squares, volley.hits) for n, volley in enumerate(game.volleys)),
    ]


def show_review(state: GameState) -> None:
    game = state.document
    turn = "Turn" if game.volleys else "Shot"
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
        st.caption(f"Left out: {counted(unjudged, turn.lower())} at which no fleet fitted, or time ran out.")
    elif not all(move.exact for move in found.moves):
        st.caption("Some of these figures are estimates. The table marks them with ≈.")
    if game.opponent:
        st.caption("The odds are those of the model of your opponent, as it stood at each shot.")
    counts = [*(move.layouts for move in found.moves), found.layouts_left]
    charts.show_chart(charts.layouts_left(counts, game.copied, f"{turn.lower()}s"))
    show_table(_table(game, found), "Your shots")
    with st.form("step-back", border=False):
        moves = enumerate(found.moves, game.copied + 1)
        names = [f"{turn} {number}: {_squares(game, move)}" for number, move in moves]
        chosen = st.selectbox("Step back to before", range(len(names)), format_func=names.__getitem__)
        submit(state, "Step back", lambda: state.edit(_turns(state.document)[chosen][0]))
        st.caption("Undo brings the rest of the game back.")


def _table(game: Game, found: Review) -> pd.DataFrame:
    moves = enumerate(found.moves, game.copied + 1)
    if game.volleys:
        rows = [(n, _squares(game, move), str(move.hit), *_hits_in_words(move)) for n, move in moves]
        return pd.DataFrame(rows, columns=["Turn", "Squares", "Hits", "Expected", "Most on offer"])
    rows = [
        (n, _squares(game, move), "hit" if move.hit else "miss", *_odds_in_words(game, move))
        for n, move in moves
    ]
    return pd.DataFrame(rows, columns=["Shot", "Square", "Result", "Its odds", "Best on offer"])


def _squares(game: Game, move: Move) -> str:
    return " ".join(map(game.rules.naming.square, move.volley or (move.shot,)))


def _hits_in_words(move: Move) -> tuple[str, str]:
    if move.probability is None or move.best_probability is None:
        return "", ""
    about = "" if move.exact else "≈"
    return f"{about}{move.probability:.2f}", f"{about}{move.best_probability:.2f}"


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
