"""How to play Battleship with the heat map, how the map is made, and what it assumes."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from gameboard import Cell
from heatmap.game.position import Position
from heatmap.odds import Odds, odds

_SQUARE = Cell(4, 4)
_DRAWS = tuple(250 * 2**doubling for doubling in range(12))
_SECONDS = 10
_GREEN, _BAND, _ORANGE = "#2f9e57", "rgba(47, 158, 87, 0.22)", "#e58a00"

PLAYING = """
## How it works

Each player hides a fleet, and they take turns to call a square. The answer is *miss*, *hit* or *sunk*.
The first to sink the other's fleet wins. Mark the answers to **your** shots here.

- **Fire at the advised square**, then press Miss, Hit or Sunk. Each shows the square that it will mark.
- **To fire elsewhere**, tap the square: once for a miss, twice for a hit, a third time to clear it.
- **When a ship sinks**, press Sunk on that shot, or tap the ship in the fleet.
- **Salvo, shaped ships and other house rules** are in the menu above the board.
- **By keyboard**: the arrows select; M, H and S mark; Delete clears; T names a hit's ship;
  U undoes and Y redoes.

### What the numbers mean

Picture every way in which the whole fleet could lie and agree with all your marks. A square's number is the
percentage of those layouts that put a ship on it. Stronger green is likelier, and the best squares are yellow
and outlined. A 0 or a 100 is proved; anything short of that reads <1 or >99.

**Exact** means that every layout was counted. Where there are too many to count in a moment, the app draws
whole fleets at random instead, and shows how many it drew and the standard error.
That is the Monte Carlo method.
"""

ASSUMING = """
### What it assumes

- **Every legal layout is equally likely**, unless you say under More, Opponent that a person hid the fleet.
  The map then follows how people hide, learns this one's habits, and is labelled "by habits".
- **Sinkings are announced**, so a ship that you have not marked sunk still has a square to hit.
  House rules can turn that off.
- **You enter shots in the order fired.** That is how later hits are kept apart from an earlier wreck.
  If you join a game part way, turn on "Copying a game in progress" under More.
- **The answers were true.** If no fleet fits them, the app says why and offers corrections.

The likeliest square is not always the quickest way to win. Expert advice, under Odds, looks ahead.
"""


def _convergence_chart(runs: Sequence[Odds], exact: Odds) -> go.Figure:
    """A Monte Carlo estimate, with two standard errors either side, closing in on the exact chance."""
    draws = [run.draws for run in runs]
    estimates = 100 * np.array([run.probability[_SQUARE] for run in runs])
    margins = 200 * np.array([run.std_error[_SQUARE] for run in runs])
    band = np.concatenate([estimates + margins, (estimates - margins)[::-1]])
    traces = [
        go.Scatter(
            x=[*draws, *draws[::-1]], y=band, fill="toself", fillcolor=_BAND, mode="none", name="±2 errors"
        ),
        go.Scatter(x=draws, y=estimates, mode="lines+markers", line={"color": _GREEN}, name="Estimate"),
        go.Scatter(
            x=[draws[0], draws[-1]],
            y=[100 * exact.probability[_SQUARE]] * 2,
            mode="lines",
            line={"color": _ORANGE, "dash": "dash"},
            name="Exact",
        ),
    ]
    layout = {
        "xaxis": {"type": "log", "title": "Fleets drawn", "dtick": 1},
        "yaxis": {"ticksuffix": "%"},
        "legend": {"orientation": "h", "y": 1, "yanchor": "bottom"},
        "margin": {"l": 0, "r": 0, "t": 30, "b": 0},
        "height": 340,
        "dragmode": False,
    }
    return go.Figure(traces, layout)


@st.cache_resource(show_spinner="Drawing fleets…")
def _convergence() -> tuple[go.Figure, str]:
    empty = Position()
    exact = odds(empty, method="exact", seconds=_SECONDS)
    runs = [odds(empty, method="sample", samples=draws, seed=0, seconds=_SECONDS) for draws in _DRAWS]
    return _convergence_chart([run for run in runs if run.status == "ok"], exact), (
        f"The chance of a ship at {_SQUARE.call} on the empty classic board. Counting all {exact.layouts:,} "
        f"layouts gives {exact.probability[_SQUARE]:.2%}. Each point is a run of that many draws, "
        "and the band is two standard errors either side. Four times the draws halve it."
    )


def show() -> None:
    st.markdown(PLAYING)
    figure, caption = _convergence()
    st.plotly_chart(figure, config={"displayModeBar": False})
    st.caption(caption)
    st.markdown(ASSUMING)
