import math
from dataclasses import replace

import numpy as np
import pytest

import fleetfinder
from gameboard import Cell
from gameboard.budget import timed_by
from heatmap import odds as engines
from heatmap.game import Opponent, Position, Salvo
from heatmap.opponent import expectation_of, odds
from heatmap.opponent.clues import blended, clues_of, explain
from heatmap.opponent.person import PERSON
from heatmap.opponent.styles import styles_for
from heatmap.opponent.table import table_for
from heatmap.play.habits import hide_fleet
from heatmap.play.referee import after, answer_volley, fire
from tests.heatmap.opponent.players import RULES, against, finished, games_of


def heat(position):
    return odds(position, seed=0, samples=20_000, work=10**8).probability


def on_border(position):
    found = heat(position)
    return 1 - found[1:-1, 1:-1].sum() / found.sum()


def test_with_no_opponent_the_odds_are_those_of_the_rules():
    assert (heat(RULES) == engines.odds(RULES).probability).all()


def test_a_person_likes_the_edge_more_than_the_centre_as_real_players_do():
    found = heat(Position(opponent=Opponent()))
    assert found[0, 0] == pytest.approx(0.18, abs=0.015)
    assert found[4, 4] < found[0, 4] - 0.005


@pytest.mark.parametrize(
    ("habit", "measure"),
    [
        ("edge", on_border),
        ("inland", lambda position: 1 - on_border(position)),
        ("left", lambda position: heat(position)[:, :4].sum() / 9),
        ("corners", lambda position: heat(position)[np.ix_([0, 1, 6, 7], [0, 1, 6, 7])].sum() / 4),
        ("apart", lambda position: -math.log(expectation_of(position).position.touch_weight)),
        ("across", lambda position: sum(p for one, p in odds(position).placements(0) if one.across)),
    ],
)
def test_a_habit_is_learned(habit, measure):
    assert measure(against(*games_of(habit, 6))) > measure(against(*games_of("uniform", 6))) + 0.15


def test_a_player_with_no_habit_is_not_given_one():
    errors = [abs(heat(against(*games_of("uniform", 12, seed))) - heat(RULES)).mean() for seed in range(5)]
    assert np.median(errors) < 0.015 < abs(heat(against()) - heat(RULES)).mean()


def test_a_change_of_habit_is_followed_within_three_games():
    before = games_of("edge", 20)
    assert on_border(against(*before)) > 0.7
    assert on_border(against(*before, *games_of("inland", 3))) < on_border(RULES) - 0.05


def test_placements_that_come_back_are_expected_and_nothing_is_proved_by_that():
    layout = hide_fleet(RULES, 3)
    found = odds(against(*[finished(layout)] * 30))
    assert all(0.8 < found.probability[cell] < 1 for ship in layout for cell in ship.cells)
    assert found.probability.min() > 0
    assert (found.proved_ship, found.proved_water, found.layouts) == (0, 0, engines.odds(RULES).layouts)


def test_ships_that_huddle_are_expected_beside_a_wreck():
    wreck = Position.from_json(RULES.to_json() | {"hits": ["D4", "D5"], "sunk": [2]})
    beside = [heat(against(*games_of(habit, 8), rules=wreck))[2, 3] for habit in ("uniform", "huddle")]
    assert beside[1] > 1.3 * beside[0]


def test_a_game_that_was_lost_with_no_hit_at_all_still_teaches():
    left_empty = replace(RULES, misses=tuple(cell for cell in RULES.grid.cells() if cell.column < 4))
    found = heat(against(left_empty, left_empty, left_empty))
    assert found[:, 4:].sum() > 3 * found[:, :4].sum()


def test_it_learns_within_a_first_game():
    def last_ship_on_border(hits):
        now = Position.from_json(RULES.to_json() | {"hits": hits, "sunk": [0, 1], "opponent": "person"})
        return sum(p for one, p in odds(now).placements(2) if {0, 7} & {*one.cells[0], *one.cells[1]})

    along_edges = last_ship_on_border(["A1", "A2", "A3", "A4", "H6", "H7", "H8"])
    assert along_edges > last_ship_on_border(["C3", "C4", "C5", "C6", "E4", "E5", "E6"]) + 0.05


def test_with_one_ship_and_one_hit_the_blend_is_the_exact_mixture():
    now = Position.from_json({"size": [6, 6], "fleet": [3], "hits": ["B2"], "misses": ["B4"]})
    table, prior = table_for(now, PERSON), styles_for(PERSON).prior
    clues = clues_of(now, table)
    why = explain(clues, table.ratios)
    assert np.exp(why.log_likelihood) == pytest.approx(table.ratios[:, clues.covering].mean(axis=1))
    belief = prior * np.exp(why.log_likelihood)
    weights = blended(clues, table.ratios, why, belief / belief.sum())[0][clues.covering]
    exact = prior @ table.ratios[:, clues.covering]
    assert weights / weights.sum() == pytest.approx(exact / exact.sum())


def test_a_given_touch_weight_overrides_what_was_learned():
    games = [game.to_json() for game in games_of("apart", 8)]
    learned = RULES.to_json() | {"opponent": {"games": games}}
    del learned["touch_weight"]
    assert 0 < expectation_of(Position.from_json(learned)).position.touch_weight < 0.1
    assert expectation_of(Position.from_json(learned | {"touch_weight": 1})).position.touch_weight == 1


def test_games_on_another_board_teach_and_an_impossible_one_does_not():
    small = Position.from_json({"size": [6, 7], "fleet": [3, 3, ["##", "#."]]})
    assert on_border(against(*games_of("edge", 5, rules=small))) > on_border(against()) + 0.1
    slip = replace(RULES, hits=(Cell(0, 0),), misses=(Cell(0, 1), Cell(1, 0)))
    assert heat(against(slip)) == pytest.approx(heat(against()))


@pytest.mark.parametrize("told", [None, *Salvo])
@pytest.mark.parametrize("fleet", [[3, 2, 2], [["##", "#."], 2, 1]])
def test_an_opponent_never_changes_what_is_possible(fleet, told):
    rules = Position.from_json({"size": [5, 5], "fleet": fleet})
    layout, cells = hide_fleet(rules, 2), rules.grid.cells()
    np.random.default_rng(0).shuffle(cells)
    now, earlier = rules, games_of("left", 4, rules=rules)
    for first in range(0, 24, 3):
        if told:
            now = after(now, answer_volley(told, layout, now, cells[first : first + 3]))
        for cell in [] if told else cells[first : first + 3]:
            now = fire(now, layout, cell)
        plain, found = engines.odds(now), odds(against(*earlier, now, rules=now))
        assert (found.layouts, found.proved_ship) == (plain.layouts, plain.proved_ship)
        assert ((found.probability > 0) == (plain.probability > 0)).all()
        assert ((found.probability < 1) == (plain.probability < 1)).all()


def test_a_cancelled_job_leaves_nothing_half_learned():
    rules = Position.from_json({"size": [7, 8], "fleet": [4, 2, 2]})
    now = against(*games_of("edge", 4, rules=rules), rules=rules)
    assert odds(now, seconds=0).reason.startswith("Out of time while learning")
    with timed_by(lambda: math.inf):
        assert expectation_of(now).weights is None
    assert on_border(now) > 0.7


def test_layouts_stop_learning_when_time_is_up():
    games = [{"misses": [f"A{column}"]} for column in range(1, 10)]
    with pytest.raises(fleetfinder.GenerationError, match="Out of time while learning"):
        fleetfinder.layouts({"size": [9, 11], "opponent": {"games": games}}, seconds=1e-6)


def test_only_the_last_sixty_games_are_read_and_a_bad_one_keeps_its_number():
    games = ["not read", *[{}] * 59, {"hits": ["B2"]}]
    read = Position.from_json({"opponent": {"games": games}}).opponent.games
    assert (len(read), read[-1].hits) == (60, (Cell(1, 1),))
    with pytest.raises(fleetfinder.InputError, match="62"):
        Position.from_json({"opponent": {"games": [*games, {"hits": ["Z99"]}]}})


@pytest.mark.parametrize(
    "rules",
    [{"size": [1, 1], "fleet": [1]}, {"size": [2, 2], "fleet": [3]}, {"size": [2, 2], "fleet": [2, 2]}],
)
def test_the_smallest_boards_get_the_same_verdict_as_by_the_rules(rules):
    found = odds(Position.from_json(rules | {"opponent": {"games": [{}]}}))
    assert found.status == engines.odds(Position.from_json(rules)).status
