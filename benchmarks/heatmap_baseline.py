"""What most calculators do: place every ship at random, and reject what does not fit.

To be fair to it, it is compiled, it draws only among the placements that the marks leave to each ship, and
it drops a fleet at its first collision. It knows no touch weight.
"""

import time

import numpy as np
from numba import njit

from gameboard.arrays import ZERO, Floats, Ints, Words, as_flags, packed
from heatmap.game.position import Position
from heatmap.odds.evidence.judging import allowed_placements
from heatmap.odds.evidence.marks import evidence_of
from heatmap.odds.problem.table import table_for

_CHOICES_AT_ONCE = 100_000


def by_rejection(position: Position, seconds: float) -> tuple[int, Floats]:
    """How many layouts it finds in this time, and the map that they give."""
    grid, evidence = position.grid, evidence_of(position)
    table = table_for(grid, position.hulls, position.gap)
    allowed = np.repeat(allowed_placements(evidence, table), list(map(len, evidence.members)), axis=0)
    choices, counts = np.argsort(~allowed, axis=1, kind="stable"), allowed.sum(axis=1)
    body, zone, hits = (
        packed(table.body),
        packed(table.zone),
        packed(as_flags(grid, [position.hit_squares]))[0],
    )
    random, seen = np.random.Generator(np.random.SFC64(0)), np.zeros(len(body), np.int64)
    found, end = 0, time.perf_counter() + seconds
    while True:
        found += _draw(choices, counts, body, zone, hits, random.random(_CHOICES_AT_ONCE), seen)
        if time.perf_counter() >= end:
            return found, (seen @ table.body / max(found, 1)).reshape(grid.rows, -1)[:, :-1]


@njit(nogil=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _draw(
    choices: Ints, counts: Ints, body: Words, zone: Words, hits: Words, luck: Floats, seen: Ints
) -> int:
    taken, layout = np.zeros_like(hits), np.empty_like(counts)
    found = ship = 0
    for number in luck:
        placement = layout[ship] = choices[ship, int(number * counts[ship])]
        collision = uncovered = ZERO
        for word in range(len(hits)):
            before = taken[word] if ship else ZERO
            collision |= before & zone[placement, word]
            taken[word] = before | body[placement, word]
            uncovered |= hits[word] & ~taken[word]
        ship = 0 if collision else ship + 1
        if ship == len(counts):
            ship = 0
            if not uncovered:
                found += 1
                for placement in layout:
                    seen[placement] += 1
    return found
