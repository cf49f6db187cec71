"""The chart of an arena run: how many shots each player's games took."""

import html
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, cycle
from statistics import fmean

from plotly import colors, graph_objects
from plotly.subplots import make_subplots


def distributions(shots: Mapping[str, Sequence[int]]) -> graph_objects.Figure:
    """Two panels on one axis of shots: the share of games that took so many, and that took no more."""
    figure = make_subplots(rows=2, cols=1, shared_xaxes=True, vertical_spacing=0.06)
    for (name, games), colour in zip(shots.items(), cycle(colors.qualitative.D3)):
        counts, lengths = Counter(games), list(range(min(games) - 1, max(games) + 1))
        shares = [counts[length] / len(games) for length in lengths]
        label = f"{html.escape(name, quote=False)}: mean {fmean(games):.2f}"
        for row, values in enumerate((shares, list(accumulate(shares))), 1):
            line = {"color": colour, "shape": "hvh"}
            figure.add_scatter(
                x=lengths,
                y=values,
                name=label,
                legendgroup=name,
                showlegend=row == 1,
                mode="lines",
                line=line,
                row=row,
                col=1,
            )
    figure.update_yaxes(title="Games won on this shot", tickformat=".0%", hoverformat=".1%", row=1)
    figure.update_yaxes(title="Games won by this shot", tickformat=".0%", hoverformat=".1%", row=2)
    figure.update_xaxes(title="Shots", row=2)
    title = f"Shots to sink the fleet, over {max(map(len, shots.values())):,} games"
    figure.update_layout(title=title, template="plotly_white", hovermode="x unified")
    return figure
