"""Rejection and our sampler on one position, with ever more draws: the runs, their table and its chart."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from gameboard import Cell
from gameboard.arrays import Floats
from heatmap.game import Position
from heatmap.odds import Odds
from heatmap.opponent import odds

DRAWS = (300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000)
NAMES = {"rejection": "Rejection", "sample": "Our sampler"}

_RUN_SECONDS, _EXACT_SECONDS = 2, 5
_COLOURS = {"rejection": "122, 110, 230", "sample": "47, 158, 87"}
_EXACT_COLOUR = "#e58a00"


class Runs(NamedTuple):
    exact: Odds
    by_method: dict[str, list[Odds]]
    """With more and more draws, until time cut one short. None is made if the position is impossible."""


@lru_cache(maxsize=8)
def runs_on(position: Position, seed: int) -> Runs:
    exact = odds(position, method="exact", seconds=_EXACT_SECONDS)
    methods = () if exact.status == "impossible" else NAMES
    return Runs(exact, {method: _growing_runs(position, method, seed) for method in methods})


def _growing_runs(position: Position, method: str, seed: int) -> list[Odds]:
    runs = []
    for draws in DRAWS:
        runs.append(odds(position, method=method, samples=draws, seed=seed, seconds=_RUN_SECONDS))
        if runs[-1].draws < draws:
            break
    return runs


def table_of(runs: Runs, square: Cell) -> pd.DataFrame:
    """A row for each run, with chances from 0 to 1. What is not known is NaN."""
    exact = _chances(runs.exact)
    return pd.DataFrame(
        {
            "method": method,
            "draws": run.draws,
            "estimate": _chances(run)[square],
            "std_error": run.std_error[square] if run.status == "ok" else np.nan,
            "exact": exact[square],
            "worst_square_error": np.abs(_chances(run) - exact).max(),
            "fitted": run.samples,
            "effective_samples": round(run.effective_samples, 1),
        }
        for method, own in runs.by_method.items()
        for run in own
    )


def _chances(found: Odds) -> Floats:
    return found.probability if found.status == "ok" else np.full_like(found.probability, np.nan)


def chart_of(table: pd.DataFrame) -> go.Figure:
    """Each method's estimates, with two standard errors either side, closing in on the exact chance."""
    figure = go.Figure(
        layout={
            "xaxis": {"type": "log", "title": "Fleets drawn", "dtick": 1, "fixedrange": True},
            "yaxis": {"tickformat": "~%", "hoverformat": ".2%", "fixedrange": True},
            "legend": {"orientation": "h", "y": 1, "yanchor": "bottom"},
            "margin": {"l": 0, "r": 0, "t": 30, "b": 0},
            "height": 340,
            "dragmode": False,
            "hovermode": "x unified",
            "showlegend": True,
        }
    )
    for method, rows in table.dropna(subset="estimate").groupby("method"):
        figure.add_traces(_traces(method, rows))
    if table["exact"].notna().all():
        ends, line = [DRAWS[0], DRAWS[-1]], {"color": _EXACT_COLOUR, "dash": "dash"}
        figure.add_scatter(x=ends, y=[table["exact"].iloc[0]] * 2, mode="lines", line=line, name="Exact")
    return figure


def _traces(method: str, rows: pd.DataFrame) -> list[go.Scatter]:
    draws, estimates, margins = rows["draws"].tolist(), rows["estimate"], 2 * rows["std_error"]
    edges = [*(estimates + margins).clip(upper=1), *(estimates - margins).clip(lower=0).iloc[::-1]]
    band = go.Scatter(
        x=draws + draws[::-1],
        y=edges,
        mode="none",
        fill="toself",
        fillcolor=f"rgba({_COLOURS[method]}, 0.2)",
        hoverinfo="skip",
        showlegend=False,
        legendgroup=method,
    )
    line = go.Scatter(
        x=draws,
        y=estimates.tolist(),
        mode="lines+markers",
        line={"color": f"rgb({_COLOURS[method]})"},
        marker={"symbol": "square" if method == "rejection" else "circle"},
        name=NAMES[method],
        legendgroup=method,
    )
    return [band, line]
