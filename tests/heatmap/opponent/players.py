"""Earlier games for the tests to learn from."""

from dataclasses import replace

from heatmap.game import Opponent, Position
from heatmap.play.habits import hide_fleets
from heatmap.play.referee import fire

RULES = Position.from_json({"size": [8, 8], "fleet": [4, 3, 2]})


def finished(layout, rules=RULES):
    for ship in layout:
        for cell in ship.cells:
            rules = fire(rules, layout, cell)
    return rules


def against(*games, rules=RULES):
    return replace(rules, opponent=Opponent(games))


def games_of(habit, count, seed=1, rules=RULES):
    return [finished(layout, rules) for layout in hide_fleets(rules, count, seed, habit)]
