"""What a habit can see of a placement. Every feature has a meaning on any board, and for any shape."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gameboard import Grid, Placement
from gameboard.arrays import Floats


class Features(NamedTuple):
    """The features of one placement, or what a style adds to a placement's log weight for each."""

    along_border: float = 0
    """Two squares or more lie on the border."""
    end_on_border: float = 0
    """Just one does."""
    on_corner: float = 0
    along_second_ring: float = 0
    """It lies along the border, one square in."""
    smallest_on_border: float = 0
    """It is on the border, and its ship is the fleet's smallest."""
    central: float = 0
    """From 0 on the border to 1 in the middle."""
    near_corner: float = 0
    """From 0 on the middle row and column to 1 in a corner."""
    right: float = 0
    """From -1 at the left to 1 at the right."""
    low: float = 0
    """From -1 at the top to 1 at the bottom."""
    sideward: float = 0
    """Above 0 if nearer the left or right side than the top or bottom."""
    diagonal: float = 0
    """Above 0 in the top left and bottom right quarters."""
    across: float = 0
    """1 if wider than tall, and -1 if taller than wide."""


def features_of(grid: Grid, placements: Sequence[Placement], smallest: bool) -> Floats:
    """[placement, feature], for the placements of one ship."""
    if not placements:
        return np.empty((0, len(Features._fields)))
    rows, columns = np.array([placement.cells for placement in placements]).transpose(2, 0, 1)
    from_top, from_side = (
        np.minimum(rows, grid.rows - 1 - rows),
        np.minimum(columns, grid.columns - 1 - columns),
    )
    depth = np.minimum(from_top, from_side)
    on_border, on_second_ring = (depth == 0).sum(axis=1), (depth == 1).sum(axis=1)
    low, right = _off_centre(rows.mean(axis=1), grid.rows), _off_centre(columns.mean(axis=1), grid.columns)
    by_name = {
        "along_border": on_border > 1,
        "end_on_border": on_border == 1,
        "on_corner": ((from_top == 0) & (from_side == 0)).any(axis=1),
        "along_second_ring": (on_border == 0) & (on_second_ring >= min(2, depth.shape[1])),
        "smallest_on_border": (on_border > 0) & smallest,
        "central": depth.mean(axis=1) / max(1, (min(grid.rows, grid.columns) - 1) // 2),
        "near_corner": np.minimum(abs(low), abs(right)),
        "right": right,
        "low": low,
        "sideward": abs(right) - abs(low),
        "diagonal": right * low,
        "across": np.sign(np.ptp(columns, axis=1) - np.ptp(rows, axis=1)),
    }
    return np.column_stack([by_name[name] for name in Features._fields]).astype(np.float64)


def _off_centre(places: Floats, length: int) -> Floats:
    return (2 * places - (length - 1)) / max(1, length - 1)
