from fleetfinder.page.battleship.analysis import quick_odds
from heatmap.game import Position


def test_a_map_against_a_person_is_kept_for_that_position_and_no_other():
    against_a_person = Position.from_json({"size": [5, 6], "fleet": [3, 2], "opponent": "person"})
    by_habits = quick_odds(against_a_person)
    assert quick_odds(against_a_person) is by_habits
    assert quick_odds(by_habits.position) is not by_habits
