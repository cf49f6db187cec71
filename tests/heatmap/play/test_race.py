import pickle
import statistics
from dataclasses import replace
from itertools import product

import pytest

from gameboard import Cell, Grid
from heatmap.game import PRESETS, LocatedVolley, Match, Outcome, Player, Position, Rules, Salvo, Shot, Side
from heatmap.play.habits import hide_fleet
from heatmap.play.lengths import Shooter
from heatmap.play.race import chance_of_winning, race


def one_square_among(count, strategy="expert", **rules):
    rules = Rules(Grid(1, count), (1,), **rules)
    return Shooter(rules, Position(**rules.fleet_rules()), strategy)


def fresh(rules):
    return Match(Side(rules), Side(rules))


@pytest.mark.parametrize(("mine", "theirs", "turn"), list(product((1, 3, 8), (1, 5), Player)))
def test_two_searches_for_one_square_have_an_exact_chance(mine, theirs, turn):
    pairs = list(product(range(mine), range(theirs)))
    wins = sum(a <= b if turn is Player.ME else a < b for a, b in pairs)
    found = race(one_square_among(mine), one_square_among(theirs), turn)
    assert (found.win, found.std_error) == (pytest.approx(wins / len(pairs)), 0)
    assert found.shots_left == pytest.approx(((mine + 1) / 2, (theirs + 1) / 2))


def test_a_random_player_gives_an_estimate():
    found = race(one_square_among(4), one_square_among(4, "hunt"), Player.ME)
    assert 0 < found.std_error < 0.02
    assert found.win == pytest.approx(10 / 16, abs=3 * found.std_error)


@pytest.mark.parametrize(("again", "win"), [(False, 0), (True, 1)])
def test_where_a_hit_shoots_again_sure_hits_take_no_turn(again, win):
    rules = Rules(Grid(1, 4), (4,), hit_shoots_again=again)
    mine = Shooter(rules, Position(**rules.fleet_rules()))
    assert race(mine, one_square_among(3, hit_shoots_again=again), Player.ME)[:2] == (win, 0)


def test_with_a_limit_on_shots_both_may_fail():
    limited = one_square_among(4, shot_limit=2)
    assert race(limited, limited, Player.ME)[:2] == (pytest.approx(1 / 4 + 1 / 4 * 3 / 4), 0)


@pytest.mark.parametrize("title", ["Classic", "GamePigeon 8x8", "Salvo", "Salvo: hits counted"])
def test_the_first_move_is_worth_a_little_and_a_weaker_opponent_much(title):
    match = fresh(PRESETS[title])
    level, easy = (pickle.loads(pickle.dumps(chance_of_winning(match, them))) for them in ("expert", "hunt"))
    assert 0.47 < level.win < 0.68 < easy.win < 1
    assert 0 < level.std_error < 0.08


def test_the_error_covers_the_spread_between_seeds():
    found = [chance_of_winning(fresh(Rules(Grid(6, 6), (3, 2))), "parity", seed) for seed in range(20)]
    spread = statistics.stdev(one.win for one in found)
    assert spread < 1.3 * statistics.mean(one.std_error for one in found) < 3 * spread


def test_volleys_that_follow_the_ships_are_counted_turn_by_turn():
    # Every shot hits. I sink one of their two ships at once, so they fire once and I finish.
    rules = Rules(Grid(1, 2), (1, 1), salvo=Salvo.WHICH_SHOTS, salvo_follows_ships=True)
    first = (Cell(0, 0),)
    ahead = Side(rules, volleys=(LocatedVolley(first, first, (0,)),))
    match = Match(ahead, Side(rules), (Player.ME,))
    assert chance_of_winning(match).win == 1
    assert chance_of_winning(match.with_rules(replace(rules, salvo_follows_ships=False))).win == 0


def test_my_fleet_is_the_one_that_they_hunt():
    rules = Rules(Grid(7, 7), (2,))
    by_start = {(one.start, one.across): one for one in rules.placements(0)}
    middle, corner = (
        chance_of_winning(fresh(rules).with_my_fleet((by_start[start, True],)), "density").win
        for start in (Cell(3, 3), Cell(0, 0))
    )
    assert corner > middle + 0.2


def test_a_finished_match_is_certain_and_a_false_one_has_no_answer():
    rules = Rules(Grid(3, 3), (1,))
    won = Side(rules, shots=(Shot(Cell(0, 0), Outcome.SUNK, 0),))
    assert chance_of_winning(Match(won, Side(rules), (Player.ME,)), "hunt")[:2] == (1, 0)
    assert chance_of_winning(Match(Side(rules), won, (Player.THEM,)), "hunt")[:2] == (0, 0)
    assert chance_of_winning(replace(fresh(rules), conceded=True))[:2] == (0, 0)
    assert chance_of_winning(Match(won, won)) is chance_of_winning(Match(Side(rules))) is None
    fleet = hide_fleet(Side(rules).position, 1)
    missed = Side(rules, shots=(Shot(fleet[0].start, Outcome.MISS),), hidden=fleet)
    assert chance_of_winning(Match(Side(rules), missed)) is None
