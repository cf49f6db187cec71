import pytest

from gameboard import Grid, placements
from heatmap.game import PRESETS, Position, Rules
from heatmap.opponent.hiding import hard_layouts
from heatmap.play.habits import Habit, hide_fleets
from heatmap.play.rating import HUNTERS, rate
from tests.heatmap.adviser.brute import every_layout


def test_a_ship_in_the_middle_gives_a_layout_away():
    rules = Rules(Grid(4, 5), (2, 2))
    by_cells = {tuple(cell.call for cell in one.cells): one for one in placements(rules.grid, 2)}
    rating = rate(rules, (by_cells["A1", "A2"], by_cells["B3", "C3"]))
    assert rating.gives_away == 1
    assert rating.found_after[1] < rating.found_after[0] > rating.usually_after[0]
    assert all(4 < rating.shots[one].mean < 20 and rating.shots[one].std_error > 0 for one in HUNTERS)


@pytest.mark.parametrize("habit", Habit)
def test_every_habit_hides_legal_fleets_that_a_seed_repeats(habit):
    rules = Position(Grid(4, 5), (3, 2), "sides")
    fleets = hide_fleets(rules, 30, 1, habit)
    assert set(fleets) <= set(every_layout(rules))
    assert len(set(fleets)) > 3
    assert fleets == hide_fleets(rules, 30, 1, habit)


@pytest.mark.parametrize("title", PRESETS)
def test_every_preset_has_hard_layouts_that_vary(title):
    assert len(set(hard_layouts(Position(**PRESETS[title].fleet_rules()), 5, seed=1, seconds=100))) == 5
