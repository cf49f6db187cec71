"""The brute force for shapes, seen squares, volleys and weights. It shares no logic with the engines."""

import itertools
import math
import random
from dataclasses import replace
from functools import cache

from gameboard import Cell, Gap, Grid
from heatmap.game.position import Position
from heatmap.game.volley import Volley
from tests.heatmap.replay import distance, position, touches

L, T, BLOCK, S = ["#.", "##"], ["###", ".#."], ["##", "##"], [".##", "##."]
SMALL_RULES = [
    ([4, 4], [3, 2]),
    ([3, 4], [2, 2, 1]),
    ([2, 6], [2, 2, 2]),
    ([3, 3], [2, 1, 1, 1]),
    ([4, 4], [T, 2]),
    ([3, 4], [L, 3, 1]),
    ([3, 4], [L, L, 1]),
    ([3, 5], [S, BLOCK]),
    ([2, 4], [2, 1, 1, 2, 1]),
]


def placements_of(grid, rows):
    """Turn the shape four times, flip it, and slide each result over the board."""
    cells, found = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"], set()
    for turn in range(8):
        cells = [(c, r) if turn == 4 else (c, -r) for r, c in cells]
        for row, column in grid.cells():
            found.add(frozenset(Cell(row + r - cells[0][0], column + c - cells[0][1]) for r, c in cells))
    return sorted((ship for ship in found if all(cell in grid for cell in ship)), key=sorted)


@cache
def all_layouts(grid: Grid, hulls, gap: Gap):
    least, layouts = {Gap.NONE: 1, Gap.SIDES: 2, Gap.CORNERS: 3}[gap], [()]
    for hull in hulls:
        layouts = [
            (*layout, ship)
            for ship in placements_of(grid, hull.rows)
            for layout in layouts
            if all(distance(ship, other) >= least for other in layout)
        ]
    return layouts


def sinking_turns(layout, turns):
    """Fire each turn's squares in order. By sunk ship: the number of the turn that sank it."""
    fired, sunk = set(), {}
    for number, squares in enumerate(turns):
        fired.update(squares)
        sunk |= {index: number for index, ship in enumerate(layout) if ship <= fired and index not in sunk}
    return sunk


def struck_ships(layout, squares):
    return tuple(index for index, ship in enumerate(layout) for cell in squares if cell in ship)


def agrees(given: Position, layout) -> bool:
    taken = frozenset().union(*layout)
    if not taken.issuperset(given.hits + given.seen) or not taken.isdisjoint(given.misses):
        return False
    sunk = sinking_turns(layout, [[hit] for hit in given.hits] + [one.squares for one in given.volleys])
    for number, volley in enumerate(given.volleys, len(given.hits)):
        struck = struck_ships(layout, volley.squares)
        if len(struck) != volley.hits or volley.ships not in (None, struck):
            return False
        if any(sunk.get(ship) != number for ship in volley.sank):
            return False
    told = given.sunk.union(*(volley.sank for volley in given.volleys))
    return given.sunk <= sunk.keys() and (not given.sinkings_announced or sunk.keys() <= told)


def weighted_layouts(given: Position, ship_weights=None):
    by_ship = [
        {frozenset(one.cells): weight for one, weight in zip(given.placements(ship), weights, strict=True)}
        for ship, weights in enumerate(ship_weights or [])
    ]

    def weight_of(layout):
        squares = [given.square_weights[r][c] for r, c in itertools.chain(*layout) if given.square_weights]
        ships = [weights[ship] for weights, ship in zip(by_ship, layout, strict=False)]
        return math.prod(squares + ships) * (given.touch_weight if touches(layout) else 1)

    every = all_layouts(given.grid, given.hulls, given.strictest_gap)
    return {layout: weight_of(layout) for layout in every if agrees(given, layout)}


def played(rules: Position, layout, rng: random.Random) -> Position:
    """A few single shots, then volleys of both kinds, and a look at a ship or two."""
    taken, cells = frozenset().union(*layout), rules.grid.cells()
    unfired = rng.sample(cells, rng.randint(0, len(cells)))
    singles = [unfired.pop() for _ in range(min(rng.choice([0, 0, 1, 3]), len(unfired)))]
    size, hits = rng.randint(1, 5), tuple(cell for cell in singles if cell in taken)
    turns = [tuple(unfired[start : start + size]) for start in range(0, len(unfired), size)]
    sunk = sinking_turns(layout, [hits, *turns]) if rules.sinkings_announced else {}
    naming, volleys = rng.choice([0, 0, 0.5, 1]), []
    for number, squares in enumerate(turns, 1):
        struck, sank = struck_ships(layout, squares), tuple(one for one in sunk if sunk[one] == number)
        volleys.append(Volley(squares, len(struck), struck if rng.random() < naming else None, sank))
    return replace(
        rules,
        hits=hits,
        misses=tuple(cell for cell in singles if cell not in taken),
        sunk=frozenset(ship for ship in sunk if sunk[ship] == 0),
        volleys=tuple(volleys),
        seen=tuple(cell for cell in sorted(taken) if cell not in hits and rng.random() < 0.07),
    )


def mistaken(given: Position, rng: random.Random) -> Position:
    """The position with one slip, which may or may not make it impossible."""
    ship, unshot = rng.randrange(len(given.fleet)), set(given.grid.cells()) - {*given.hits, *given.misses}
    slips = [replace(given, sunk=given.sunk ^ {ship}), replace(given, seen=(rng.choice(sorted(unshot)),))]
    for index, volley in enumerate(given.volleys):
        recounted = volley._replace(hits=rng.randint(0, len(volley.squares)), ships=None)
        for wrong in recounted, volley._replace(sank=(ship,)):
            slips.append(replace(given, volleys=(*given.volleys[:index], wrong, *given.volleys[index + 1 :])))
    return rng.choice(slips)


def small_position(seed: int) -> Position:
    rng = random.Random(seed)
    size, fleet = rng.choice(SMALL_RULES)
    rules = position(size=size, fleet=fleet, sinkings_announced=rng.random() < 0.75)
    gap = rng.choice([gap for gap in Gap if all_layouts(rules.grid, rules.hulls, gap)])
    rules = replace(rules, gap=gap, touch_weight=rng.choice([1, 1, 0.3]))
    if rng.random() < 0.5:
        weights = tuple(tuple(rng.lognormvariate(0, 0.7) for _ in range(size[1])) for _ in range(size[0]))
        rules = replace(rules, square_weights=weights)
    given = played(rules, rng.choice(all_layouts(rules.grid, rules.hulls, gap)), rng)
    return mistaken(given, rng) if rng.random() < 0.3 else given
