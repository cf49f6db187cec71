from collections import Counter
from dataclasses import replace

import pytest

from gameboard import Cell, Gap, Grid, InputError, placements
from heatmap.game import PRESETS, Outcome, Position, Rules, Shot
from heatmap.play.habits import hide_fleet, hide_fleets
from heatmap.play.referee import answer_shot, fire
from heatmap.play.turns import next_shots, play_turns
from tests.heatmap.adviser.brute import every_layout

RULES = Position(Grid(3, 3), (3, 2))
LAYOUT = (placements(RULES.grid, 3)[0], placements(RULES.grid, 2)[-1])  # A1 to A3, and C2 to C3.


def after(position, *calls):
    for call in calls:
        position = fire(position, LAYOUT, position.grid.called(call))
    return position


def test_a_ship_is_named_only_by_the_shot_that_sinks_it():
    told = after(RULES, "A1", "B1", "C3", "C2").to_json()
    assert (told["misses"], told["hits"], told["sunk_by"]) == (["B1"], ["A1", "C3", "C2"], {"C2": 1})
    assert "owner" not in told


@pytest.mark.parametrize(
    ("told", "hit", "sinking"),
    [
        ({}, (Outcome.HIT, None), (Outcome.SUNK, 1)),
        ({"hits_named": True}, (Outcome.HIT, 0), (Outcome.SUNK, 1)),
        ({"sinkings_named": False}, (Outcome.HIT, None), (Outcome.SUNK, None)),
        ({"sinkings_announced": False}, (Outcome.HIT, None), (Outcome.HIT, None)),
    ],
)
def test_the_answer_says_what_the_rules_tell_and_no_more(told, hit, sinking):
    rules, position = Rules(RULES.grid, RULES.fleet, **told), after(RULES, "C3")
    for cell, said in (Cell(1, 1), (Outcome.MISS, None)), (Cell(0, 0), hit), (Cell(2, 1), sinking):
        assert answer_shot(rules, LAYOUT, position, cell) == Shot(cell, *said)


@pytest.mark.parametrize("title", PRESETS)
@pytest.mark.parametrize("strategy", ["hunt", "parity", "density"])
def test_a_computer_sinks_the_fleet_under_every_preset(title, strategy):
    rules = PRESETS[title]
    start, count = Position(**rules.fleet_rules()), 5 if rules.salvo else 1
    turns = play_turns(
        rules, hide_fleet(start, 1), start, lambda now: next_shots(now, rules, strategy, count, 1)
    )
    *_, last = turns
    assert last.position.is_over


@pytest.mark.parametrize("title", PRESETS)
def test_the_expert_opens_as_its_seed_says(title):
    rules = PRESETS[title]
    start, count = Position(**rules.fleet_rules()), 5 if rules.salvo else 1
    openings = [next_shots(start, rules, "expert", count, seed) for seed in (0, 1, 5, 0)]
    assert openings[0] == openings[-1]
    assert len(set(openings)) > 1
    assert all(len(set(cells)) == count for cells in openings)


def test_where_volleys_follow_the_ships_afloat_the_expert_fires_at_the_likeliest_squares():
    fixed = PRESETS["Salvo"]
    following = replace(fixed, salvo_follows_ships=True)
    position = Position(hits=(Cell(4, 4),))
    likeliest = next_shots(position, fixed, "greedy", 5, 0)
    assert next_shots(position, following, "expert", 5, 0) == likeliest
    assert set(next_shots(position, fixed, "expert", 5, 0)) != set(likeliest)


def test_silent_sinkings_stay_silent_and_the_game_still_ends():
    almost = after(Position(Grid(3, 3), (3, 2), sinkings_announced=False), "C2", "C3", "A1", "A2")
    assert not almost.named_sunk
    assert not almost.is_over
    assert after(almost, "A3").is_over


@pytest.mark.parametrize(
    ("cell", "cause"), [(Cell(0, 0), "A1 has been"), (Cell(1, 1), "B2 has been"), (Cell(0, 3), "off the 3x3")]
)
def test_an_illegal_shot_is_refused(cell, cause):
    with pytest.raises(InputError, match=cause):
        fire(after(RULES, "A1", "B2"), LAYOUT, cell)


@pytest.mark.parametrize(("habit", "gap"), [("uniform", Gap.NONE), ("apart", Gap.CORNERS)])
def test_every_layout_of_a_style_is_hidden_equally_often(habit, gap):
    layouts = every_layout(Position(Grid(3, 3), (3, 2), gap))
    counts = Counter(hide_fleets(RULES, 400 * len(layouts), 1, habit))
    assert set(counts) == set(layouts)
    assert all(abs(count - 400) < 80 for count in counts.values())


def test_edge_fleets_lie_mostly_on_the_border():
    def share(habit):
        cells = [
            cell for layout in hide_fleets(Position(), 50, 2, habit) for ship in layout for cell in ship.cells
        ]
        return sum(bool({0, 9} & set(cell)) for cell in cells) / len(cells)

    assert share("edge") > 0.55
    assert share("uniform") < 0.35


def test_a_seed_repeats_a_fleet():
    assert hide_fleet(Position(), 3) == hide_fleet(Position(), 3) != hide_fleet(Position(), 4)


def test_a_fleet_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="2x3 board with no ships touching"):
        hide_fleet(Position(Grid(2, 3), (3, 2)), 0, "apart")
