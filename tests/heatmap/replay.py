"""A brute force that shares no logic with the engines: it hides every fleet and replays the game on it."""

import itertools
import random
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from gameboard import Cell, Gap, Grid
from heatmap.game.position import Position

Ship = frozenset[Cell]
Layout = tuple[Ship, ...]


def position(**keys: object) -> Position:
    """A position from the keys of its JSON, with squares in one string: `position(hits="A1 A2")`."""
    return Position.from_json(
        {key: it.split() if key in ("hits", "misses") else it for key, it in keys.items()}
    )


def berths(grid: Grid, length: int) -> list[Ship]:
    runs = (
        frozenset(Cell(row + down * i, column + (1 - down) * i) for i in range(length))
        for row, column, down in itertools.product(range(grid.rows), range(grid.columns), (0, 1))
    )
    return sorted({run for run in runs if all(cell in grid for cell in run)}, key=sorted)


@cache
def distance(one: Ship, other: Ship) -> int:
    """Squared, between the nearest squares: 0 overlaps, 1 shares a side, 2 meets at a corner."""
    return min((a.row - b.row) ** 2 + (a.column - b.column) ** 2 for a in one for b in other)


@cache
def all_layouts(grid: Grid, fleet: tuple[int, ...], gap: Gap) -> list[Layout]:
    least = {Gap.NONE: 1, Gap.SIDES: 2, Gap.CORNERS: 3}[gap]
    layouts = [()]
    for length in fleet:
        layouts = [
            (*layout, ship)
            for ship in berths(grid, length)
            for layout in layouts
            if all(distance(ship, other) >= least for other in layout)
        ]
    return layouts


def sinking_shots(layout: Layout, hits: tuple[Cell, ...]) -> dict[int, Cell]:
    """Fire the hits in order, and note the one that sinks each ship."""
    whole, sunk = [set(ship) for ship in layout], {}
    for hit in hits:
        for index, squares in enumerate(whole):
            if hit in squares:
                squares.remove(hit)
                if not squares:
                    sunk[index] = hit
    return sunk


def agrees(given: Position, layout: Layout) -> bool:
    taken = frozenset().union(*layout)
    if not taken.issuperset(given.hits) or not taken.isdisjoint(given.misses):
        return False
    sunk, turn = sinking_shots(layout, given.hits), given.hits.index
    unnamed = {hit for hit, ship in given.sunk_by if ship is None}
    told = {*given.sunk, *dict(given.sunk_within), *dict(given.sunk_by).values()}
    return (
        given.sunk <= sunk.keys()
        and unnamed <= set(sunk.values())
        and all(hit in layout[ship] for hit, ship in given.owner)
        and all(ship is None or sunk.get(ship) == hit for hit, ship in given.sunk_by)
        and all(ship in sunk and turn(sunk[ship]) <= turn(hit) for ship, hit in given.sunk_within)
        and (not given.sinkings_announced or all(ship in told or sunk[ship] in unnamed for ship in sunk))
    )


def weighted_layouts(given: Position) -> dict[Layout, float]:
    weights = {
        layout: given.touch_weight if touches(layout) else 1.0
        for layout in all_layouts(given.grid, given.fleet, given.gap)
        if agrees(given, layout)
    }
    return {layout: weight for layout, weight in weights.items() if weight}


def touches(layout: Layout) -> bool:
    return any(distance(*pair) <= 2 for pair in itertools.combinations(layout, 2))


def ship_maps(given: Position, layouts: dict[Layout, float]) -> np.ndarray:
    """[ship, row, column]: the chance that it lies there."""
    maps = np.zeros((len(given.fleet), given.grid.rows, given.grid.columns))
    for layout, weight in layouts.items():
        for index, ship in enumerate(layout):
            for cell in ship:
                maps[index][cell] += weight
    return maps / sum(layouts.values())


def either_way(given: Position, doubted: Collection[Cell]) -> Iterator[Position]:
    """Every reading of a position with no ties, in which each doubted shot is a hit or a miss."""
    hits, misses = (
        tuple(cell for cell in cells if cell not in doubted) for cells in (given.hits, given.misses)
    )
    for results in itertools.product((False, True), repeat=len(doubted)):
        struck = tuple(itertools.compress(doubted, results))
        yield replace(given, hits=hits + struck, misses=misses + tuple(set(doubted) - set(struck)))


SMALL_RULES = [
    (Grid(4, 4), (3, 2)),
    (Grid(3, 4), (2, 2, 1)),
    (Grid(4, 3), (1, 3, 2)),
    (Grid(2, 6), (2, 2, 2)),
    (Grid(3, 3), (2, 1, 1, 1)),
    (Grid(1, 9), (2, 1, 2, 1)),
    (Grid(2, 4), (2, 1, 1, 2, 1)),
    (Grid(3, 5), (4,)),
]


def played(rules: Position, layout: Layout, shots: int, rng: random.Random) -> Position:
    """A game against this layout, with each sinking told in one of the ways that a player can."""
    taken = {cell: index for index, ship in enumerate(layout) for cell in sorted(ship)}
    fired = rng.sample(rules.grid.cells(), shots)
    hits = tuple(cell for cell in fired if cell in taken)
    sunk, sunk_by, within = set(), [], []
    for ship, hit in sinking_shots(layout, hits).items():
        ways = rng.sample(["sunk", "by", "unnamed", "within"], rng.randint(rules.sinkings_announced, 2))
        sunk |= {ship} if "sunk" in ways else set()
        sunk_by += [(hit, ship if "by" in ways else None)] if {"by", "unnamed"} & set(ways) else []
        within += [(ship, rng.choice(hits[hits.index(hit) :]))] if "within" in ways else []
    return replace(
        rules,
        misses=tuple(cell for cell in fired if cell not in taken),
        hits=hits,
        sunk=frozenset(sunk),
        owner=tuple((hit, taken[hit]) for hit in hits if rng.random() < 0.15),
        sunk_by=tuple(sunk_by),
        sunk_within=tuple(within),
    )


def mistaken(given: Position, rng: random.Random) -> Position:
    """The position with one slip, which may or may not make it impossible."""
    ship, hits, misses = rng.randrange(len(given.fleet)), given.hits, given.misses
    slips = [
        replace(given, sunk=given.sunk ^ {ship}),
        replace(given, hits=hits + misses[:1], misses=misses[1:]),
        replace(given, hits=hits[::-1]),
        replace(given, gap=rng.choice(list(Gap))),
    ]
    for hit in rng.sample(hits, min(len(hits), 1)):
        slips += [replace(given, owner=((hit, ship),)), replace(given, sunk_within=((ship, hit),))]
        slips += [replace(given, sunk_by=((hit, rng.choice([ship, None])),))]
    return rng.choice(slips)


def small_position(seed: int) -> Position:
    """A position small enough for the brute force. About a quarter of them are impossible."""
    rng = random.Random(seed)
    grid, fleet = rng.choice(SMALL_RULES)
    gap = rng.choice([gap for gap in Gap if all_layouts(grid, fleet, gap)])
    touch_weight = rng.choice([1, 1, 1, 1, 0.3, 0.02, 0])
    rules = Position(grid, fleet, gap, touch_weight, sinkings_announced=rng.random() < 0.75)
    shots = rng.randint(0, grid.rows * grid.columns)
    given = played(rules, rng.choice(all_layouts(grid, fleet, gap)), shots, rng)
    return mistaken(given, rng) if rng.random() < 0.4 else given
