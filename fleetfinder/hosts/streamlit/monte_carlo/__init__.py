"""The part of How it works where Monte Carlo can be watched, on the player's game or on an example."""

from typing import NamedTuple

import pandas as pd
import streamlit as st

from fleetfinder.hosts.streamlit.monte_carlo.convergence import NAMES, Runs, chart_of, runs_on, table_of
from fleetfinder.hosts.streamlit.monte_carlo.fleets import gallery
from fleetfinder.page.battleship.analysis import position_of
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored import PARAMETERS
from gameboard import Budget, Cell, InputError
from gameboard.words import counted
from heatmap.game import USUAL_NAMING, Naming, Position
from heatmap.odds import Odds, blind_fleets
from heatmap.opponent import STILL_LEARNING, expectation_within

_FLEETS_SHOWN = 4
_LEARNING_SECONDS = 10

_REJECTION = """
The textbook method is **rejection sampling**. Put each ship in a random place that the marks allow it,
blind to the others. Keep the fleet if it fits, and throw it away if not. A square's chance is then the share
of the kept fleets that cover it.
"""
_OUR_SAMPLER = """
Every hit that a fleet must cover by luck makes a fit rarer, until rejection **starves**. So our sampler
puts ships on the hits first and steers them round one another. It then weighs each fleet to undo that help.
"""


class _Board(NamedTuple):
    position: Position
    naming: Naming = USUAL_NAMING


_EXAMPLES = {
    "Empty board": _Board(Position()),
    "Five hits": _Board(Position.from_json({"hits": ["A1", "A10", "J1", "J10", "E5"]})),
}


def show() -> None:
    st.markdown("### Watch Monte Carlo")
    boards = _own_game() | _EXAMPLES
    first = next(iter(boards))
    chosen = st.segmented_control("Position", list(boards), default=first, required=True) or first
    position, naming = boards[chosen]
    seed = st.session_state.setdefault("monte-carlo-seed", 0)
    with st.spinner("Drawing fleets…"):
        expected = expectation_within(position, Budget(_LEARNING_SECONDS))
        runs = expected and runs_on(position, seed)
    if not expected or not runs:
        st.info(STILL_LEARNING)
    elif runs.exact.status == "impossible":
        st.info(
            "No fleet fits the marks of your game, so every draw would be thrown away. The board says why."
        )
    else:
        drawn = blind_fleets(expected.position, _FLEETS_SHOWN, seed, expected.weights)
        st.markdown(_REJECTION + (" Here the opponent's habits load the dice." if position.opponent else ""))
        st.markdown(gallery(expected.position, naming, drawn), unsafe_allow_html=True)
        st.button("Draw again", on_click=_next_seed, icon=":material/casino:")
        st.markdown(_OUR_SAMPLER)
        _show_runs(runs, naming, seed)


def _own_game() -> dict[str, _Board]:
    """The player's shots, which come in the address so that a reload keeps them."""
    if not (link := st.query_params.get(PARAMETERS[BATTLESHIP.name])):
        return {}
    try:
        game = BATTLESHIP.opened(link)
        position = position_of(game.mine)
    except InputError as error:
        st.warning("Your game could not be opened here.")
        st.text(str(error))
        return {}
    return {} if position == Position() else {"Your game": _Board(position, game.rules.naming)}


def _next_seed() -> None:
    st.session_state["monte-carlo-seed"] += 1


def _show_runs(runs: Runs, naming: Naming, seed: int) -> None:
    rejection, sampler = (runs.by_method[method][-1] for method in NAMES)
    st.markdown(f"- **Rejection** {_harvest(rejection)}\n- **Our sampler** {_harvest(sampler)}")
    if (square := _chosen_square(runs, naming)) is None:
        return
    table = table_of(runs, square)
    st.plotly_chart(chart_of(table), config={"displayModeBar": False})
    st.caption(
        f"{_exact_answer(runs.exact, square)} Each point is a run of that many draws, and its band is two "
        "standard errors either side. Four times the draws halve it. "
        "A run that is worth under 100 fleets is left out."
    )
    _show_table(table.assign(square=naming.square(square), seed=seed))


def _harvest(run: Odds) -> str:
    draws = counted(run.draws, "draw")
    worth = f", worth {run.effective_samples:,.0f} after weighting"
    fitting = f"found {counted(run.samples, 'fitting fleet')} in {draws}"
    weighed = worth if run.effective_samples != run.samples else ""
    return f"{fitting}{weighed}{'.' if run.status == 'ok' else ': too few for a map.'}"


def _chosen_square(runs: Runs, naming: Naming) -> Cell | None:
    """At first the likeliest. None if no square is left to fire at, or no method made a map."""
    latest = [runs.exact, *(runs.by_method[method][-1] for method in reversed(NAMES))]
    found = next((one for one in latest if one.status == "ok"), None)
    if not found or not found.best:
        st.info("Every ship has been found." if found else "Neither method made a map in time.")
        return None
    grid = found.position.grid
    unfired = {
        naming.square(cell): cell for cell in grid.cells(grid.everything & ~found.position.fired_squares)
    }
    likeliest = list(unfired.values()).index(found.best[0])
    return unfired[st.selectbox("The chance of a ship at", list(unfired), likeliest, width=200)]


def _exact_answer(exact: Odds, square: Cell) -> str:
    if exact.status != "ok":
        return "This position could not be counted in time, so there is no exact line."
    layouts = f"{exact.layouts:,}" if isinstance(exact.layouts, int) else f"{exact.layouts:.3g}"
    return f"Counting every layout ({layouts}) gives {exact.probability[square]:.2%}."


def _show_table(table: pd.DataFrame) -> None:
    with st.expander("The table behind the chart"):
        st.dataframe(table, hide_index=True, height="content", placeholder="–")
        st.download_button(
            "Save as CSV", table.to_csv(index=False), "monte-carlo.csv", "text/csv", on_click="ignore"
        )
