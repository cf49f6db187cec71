"""On a board with no marks, a layout's mirror images are layouts too, so one of each will do."""

from typing import NamedTuple

import numpy as np

from heatmap.odds.engines import bits
from heatmap.odds.engines.bits import Ints, Words
from heatmap.odds.engines.problem import Problem


class Mirrors(NamedTuple):
    slots: Ints
    """[turn or reflection, slot]: the slot that it maps to."""
    firsts: Words
    """The candidates of the first group that come before all their images."""
    images: Ints
    """By slot: for one of the `firsts`, how many candidates it stands for."""


def mirrors(problem: Problem) -> Mirrors | None:
    """None unless the board is untouched."""
    position, candidates = problem.evidence.position, problem.candidates
    if position.hits or position.misses or len(problem.settled):
        return None
    slots = np.flatnonzero(bits.unpacked(candidates.usable))
    shapes = problem.berths.body[candidates.berth[slots]].reshape(len(slots), position.grid.rows, -1)[
        :, :, :-1
    ]
    images = [shapes, shapes[:, ::-1], shapes[:, :, ::-1], shapes[:, ::-1, ::-1]]
    if position.grid.rows == position.grid.columns:
        images += [image.transpose(0, 2, 1) for image in images]
    found = np.tile(np.arange(len(candidates.berth)), (len(images), 1))
    orders = []
    for image in images:  # A straight ship is known by its first and last squares.
        flat = image.reshape(len(slots), -1)
        orders.append(
            slots[np.lexsort((flat.argmax(axis=1), flat[:, ::-1].argmax(axis=1), candidates.group[slots]))]
        )
    found[:, orders[0]] = orders
    counts = np.bincount(found.min(axis=0)[slots[candidates.group[slots] == 0]], minlength=found.shape[1])
    return Mirrors(found, bits.packed(counts > 0)[:-1], counts)
