"""The order of several grids on a page, and words for where each one is."""

import numpy as np

from solitaire.formats.picture.pixels import Pixels

_DOWN = {1: ("",), 2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_ACROSS = {1: ("",), 2: ("left", "right"), 3: ("left", "centre", "right")}


def in_reading_order(outlines: list[Pixels]) -> tuple[list[int], tuple[str, ...]]:
    """The outlines' indices, row by row, and the place of each in that order, such as `top left`."""
    centres = np.array([corners.mean(0) for corners in outlines])
    rows: list[list[int]] = []
    for index in np.argsort(centres[:, 1]).tolist():
        if rows and centres[index, 1] < outlines[rows[-1][0]][:, 1].max():
            rows[-1].append(index)
        else:
            rows.append([index])
    order = [index for row in rows for index in sorted(row, key=lambda index: centres[index, 0])]
    places = [(down, across, len(row)) for down, row in enumerate(rows) for across in range(len(row))]
    if len(rows) in _DOWN and all(len(row) in _ACROSS for row in rows):
        names = (f"{_DOWN[len(rows)][down]} {_ACROSS[width][across]}" for down, across, width in places)
        return order, tuple(name.strip() for name in names)
    return order, tuple(f"row {down + 1} column {across + 1}" for down, across, _ in places)
