"""The Plotly charts of the Battleship pages. No text of the user's goes into them."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from numpy.typing import NDArray

from fleetfinder.page.battleship.squares import board_view
from heatmap.game import Rules

_GREEN, _BAND, _ORANGE = "#2f9e57", "rgba(47, 158, 87, 0.22)", "#e58a00"


def show_chart(figure: go.Figure) -> None:
    figure.update_layout(margin={"l": 0, "r": 0, "t": 30, "b": 0}, dragmode=False)
    figure.update_layout(legend={"orientation": "h", "y": 1, "yanchor": "bottom"})
    st.plotly_chart(figure, config={"displayModeBar": False})


def ship_map(rules: Rules, chances: NDArray[np.float64]) -> go.Figure:
    board = board_view(rules, {})
    trace = go.Heatmap(
        z=100 * chances,
        x=[label.text for label in board.top],
        y=[label.text for label in board.side],
        customdata=np.reshape(board.names, chances.shape),
        hovertemplate="%{customdata}: %{z:.3g}%<extra></extra>",
        colorscale="Greens",
        colorbar={"ticksuffix": "%", "thickness": 12},
        zmin=0,
        xgap=2,
        ygap=2,
    )
    axis = {"type": "category", "constrain": "domain", "showgrid": False, "dtick": 1}
    layout = {
        "xaxis": {**axis, "side": "top"},
        "yaxis": {**axis, "autorange": "reversed", "scaleanchor": "x"},
    }
    return go.Figure(trace, {**layout, "height": 400})


def layouts_left(counts: Sequence[float | None], first: int, turns: str) -> go.Figure:
    """`counts` starts after `first` of the `turns`, which are "shots" or "turns"."""
    trace = go.Scatter(
        x=list(range(first, first + len(counts))),
        y=[float(count) if count else None for count in counts],
        mode="lines+markers",
        line={"color": _GREEN},
        hovertemplate="After %{x} " + turns + ": %{y:,.0f}<extra></extra>",
    )
    layout = {
        "xaxis_title": f"{turns.capitalize()} taken",
        "yaxis": {"type": "log", "title": "Layouts left", "dtick": 1},
        "height": 300,
    }
    return go.Figure(trace, layout)


def convergence(
    draws: Sequence[int], estimates: Sequence[float], errors: Sequence[float], exact: float
) -> go.Figure:
    """A Monte Carlo estimate, with two standard errors either side, closing in on the exact chance."""
    middle, reach = 100 * np.array(estimates), 200 * np.array(errors)
    band = np.concatenate([middle + reach, (middle - reach)[::-1]])
    traces = [
        go.Scatter(
            x=[*draws, *draws[::-1]], y=band, fill="toself", fillcolor=_BAND, mode="none", name="±2 errors"
        ),
        go.Scatter(x=list(draws), y=middle, mode="lines+markers", line={"color": _GREEN}, name="Estimate"),
        go.Scatter(
            x=[draws[0], draws[-1]],
            y=[100 * exact] * 2,
            mode="lines",
            line={"color": _ORANGE, "dash": "dash"},
            name="Exact",
        ),
    ]
    axes = {"xaxis": {"type": "log", "title": "Fleets drawn", "dtick": 1}, "yaxis": {"ticksuffix": "%"}}
    return go.Figure(traces, {**axes, "height": 340})
