import pytest

from gameboard import Cell, Grid, placements
from heatmap.arena.finishing import chance_to_finish
from heatmap.arena.rating import SHOOTERS, rate
from heatmap.game import PRESETS, Position, Rules, Salvo
from heatmap.opponent.hiding import hard_layouts
from heatmap.play.habits import Habit, hide_fleet, hide_fleets
from tests.heatmap.adviser.brute import every_layout


def test_the_chance_to_finish_is_within_its_error_of_the_true_one():
    # One square among nine is found within four shots four times in nine, however one plays.
    found = chance_to_finish(Position(Grid(3, 3), (1,)), 4, seconds=100)
    assert 0 < found.std_error < 0.03
    assert found.chance == pytest.approx(4 / 9, abs=3 * found.std_error)
    in_volleys = chance_to_finish(
        Position(Grid(3, 3), (1,)), 4, 100, rules=Rules(Grid(3, 3), (1,), salvo=Salvo.HOW_MANY), volley=3
    )
    assert in_volleys.chance == pytest.approx(4 / 9, abs=3 * found.std_error)


def test_only_a_proved_chance_has_no_error():
    rules = Position(Grid(1, 4), (2,))
    assert chance_to_finish(rules, 1)[:2] == (0, 0)
    assert chance_to_finish(rules, 4)[:2] == (1, 0)
    assert chance_to_finish(rules, 3, seconds=100).std_error > 0
    assert chance_to_finish(Position(Grid(1, 4), (2,), misses=(Cell(0, 1), Cell(0, 2))), 2) is None
    assert chance_to_finish(rules, 3, seconds=0) is None


def test_a_ship_in_the_middle_gives_a_layout_away():
    rules = Rules(Grid(4, 5), (2, 2))
    by_cells = {tuple(cell.call for cell in one.cells): one for one in placements(rules.grid, 2)}
    rating = rate(rules, (by_cells["A1", "A2"], by_cells["B3", "C3"]), seconds=100)
    assert (rating.gives_away, rating.games) == (1, 32)
    assert rating.found_after[1] < rating.found_after[0] > rating.usually_after[0]
    assert all(4 < rating.shots[one].mean < 20 and rating.shots[one].std_error > 0 for one in SHOOTERS)
    assert rate(rules, hide_fleet(Position(**rules.fleet_rules())), seconds=0) is None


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
