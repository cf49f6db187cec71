"""The door to the engines: every question about the layouts that fit a position is asked here.

`evidence` turns a position into a `problem`, which is all that `counter`, `sweep` and `sampler` see.
`methods` chooses among them, or the textbook's `rejection`, and `answer` turns their tallies into odds.
Nothing outside imports those.
"""

from heatmap.odds.allowance import WORK_PER_SECOND, Allowance
from heatmap.odds.answer import Method, Odds, Status
from heatmap.odds.evidence.weighting import ShipWeights
from heatmap.odds.layouts import draw_layouts
from heatmap.odds.listing import LayoutList, list_layouts, sample_layouts
from heatmap.odds.methods import NO_LAYOUT, odds
from heatmap.odds.questions import alike_ships, has_layout, placements_left
from heatmap.odds.rejection import DrawnFleet, Fate, blind_fleets
from heatmap.odds.twins import Twins, open_placements, twins_of
from heatmap.odds.warming import warm_up, warm_up_counter

__all__ = [
    "NO_LAYOUT",
    "WORK_PER_SECOND",
    "Allowance",
    "DrawnFleet",
    "Fate",
    "LayoutList",
    "Method",
    "Odds",
    "ShipWeights",
    "Status",
    "Twins",
    "alike_ships",
    "blind_fleets",
    "draw_layouts",
    "has_layout",
    "list_layouts",
    "odds",
    "open_placements",
    "placements_left",
    "sample_layouts",
    "twins_of",
    "warm_up",
    "warm_up_counter",
]
