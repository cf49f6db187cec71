"""Slow and plain answers for small games, which share no logic with the adviser."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product

from gameboard import placements
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.play.referee import fire


def every_layout(rules):
    grid, gap = rules.grid, rules.strictest_gap
    return [
        layout
        for layout in product(*(placements(grid, length) for length in rules.fleet))
        if not any(
            (a.squares | gap.keeps_clear(grid, a.squares)) & b.squares for a, b in combinations(layout, 2)
        )
    ]


def weight(rules, layout):
    touching = any(rules.grid.ring(a.squares) & b.squares for a, b in combinations(layout, 2))
    return rules.touch_weight if touching else 1


def answers(position, layouts, cell):
    """The layouts that lead to each position after this shot."""
    parts = defaultdict(list)
    for layout in layouts:
        parts[fire(position, layout, cell)].append(layout)
    return parts


def mean_shots(rules, strategy):
    """What a strategy takes, over every layout."""

    def total(position, layouts):
        if position.is_over:
            return 0
        parts = answers(position, layouts, STRATEGIES[strategy](Situation(position)))
        return sum(weight(rules, one) for one in layouts) + sum(total(*part) for part in parts.items())

    layouts = every_layout(rules)
    return total(rules, layouts) / sum(weight(rules, one) for one in layouts)


def fewest_shots(rules):
    """What perfect play takes, over every layout."""

    @cache
    def total(layouts, fired):
        options = {rules.grid.bit(cell) for layout in layouts for ship in layout for cell in ship.cells}
        costs = [after(layouts, fired, shot) for shot in options if not shot & fired]
        return sum(weight(rules, one) for one in layouts) + min(costs) if costs else 0

    def after(layouts, fired, shot):
        parts = defaultdict(list)
        for layout in layouts:
            hit = any(ship.squares & shot for ship in layout)
            sunk = tuple(ship.squares & ~fired == shot and rules.sinkings_announced for ship in layout)
            parts[hit, sunk].append(layout)
        return sum(total(tuple(part), fired | shot * hit) for (hit, _), part in parts.items())

    layouts = tuple(every_layout(rules))
    return total(layouts, 0) / sum(weight(rules, one) for one in layouts)
