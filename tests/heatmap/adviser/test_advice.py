import re
from dataclasses import replace

import pytest

from gameboard import Gap, Grid, InputError
from heatmap.adviser import STRATEGIES, advise
from heatmap.adviser.situation import Situation
from heatmap.arena.contest import Contest
from heatmap.arena.players import Player
from heatmap.game import Rules
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from heatmap.odds import odds
from heatmap.play.habits import hide_fleet
from heatmap.play.referee import fire

RULE_SETS = [
    Position(Grid(6, 6), (4, 3, 2)),
    Position(Grid(6, 6), (3, 2, 2, 1, 1), Gap.CORNERS),
    Position(Grid(5, 7), (3, 3, 2), Gap.SIDES, touch_weight=0.1),
    Position(Grid(5, 5), (3, 2, 1), sinkings_announced=False),
    Position(Grid(5, 5), (3, 2), Gap.CORNERS, sinkings_announced=False),
    Position(Grid(1, 12), (4, 2), touch_weight=0),
    Position.from_json({"size": [5, 5], "fleet": [["##", "#."], ["##", "##"], 2]}),
    Position(Grid(2, 2), (2, 2)),
    Position(Grid(1, 1), (1,)),
]


def position(**keys):
    return Position.from_json(keys)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_advice_wins_the_same_game_as_the_arena_under_every_rule_set(strategy, rules):
    layout, now, shots = hide_fleet(rules, 1), rules, 0
    while not now.is_over:
        advice = advise(now, strategy, seed=0)
        assert advice.probability == pytest.approx(odds(now).probability[advice.shot])
        now, shots = fire(now, layout, advice.shot), shots + 1
    assert advise(now, strategy).to_json() == {
        "status": "ok",
        "shot": None,
        "probability": None,
        "exact": True,
        "reason": "Every ship is sunk.",
    }
    assert Player(strategy).play(Contest(Rules(**rules.fleet_rules())), rules, layout, 0)[0].shots == shots


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(
    "evidence",
    [
        {"hits": ["A1", "A2", "A3"], "sunk": [2]},
        {"hits": ["A1", "A2", "C3"], "sunk_by": {"A2": None}},
        {"hits": ["B2", "B3", "B4", "D1"], "sunk_within": {"2": "B4"}, "owner": {"D1": 0}},
    ],
)
def test_every_kind_of_evidence_gets_an_unshot_square(strategy, evidence):
    advice = advise(position(size=[6, 6], fleet=[4, 3, 2], **evidence), strategy, seed=1)
    assert advice.status == "ok"
    assert advice.shot.call not in evidence["hits"]


@pytest.mark.parametrize("strategy", ["hunt", "parity", "density", "greedy", "expert"])
def test_a_line_of_hits_is_followed_and_a_wreck_is_left_alone(strategy):
    now = position(size=[7, 7], fleet=[4, 2], hits=["A1", "A2", "E3", "E4"], sunk_by={"A2": 1})
    assert {advise(now, strategy, seed=seed).shot.call for seed in range(8)} <= {"E2", "E5"}


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_strategy_is_random_exactly_if_it_says_so(name):
    shots = {STRATEGIES[name](Situation(Position(Grid(5, 5), (3, 2)), seed)) for seed in range(8)}
    assert (len(shots) > 1) == STRATEGIES[name].is_random


def test_parity_keeps_to_the_diagonals_of_the_shortest_ship_afloat():
    now = position(size=[6, 6], fleet=[3, 2], hits=["A1", "A2"], sunk=[1])
    shots = {advise(now, "parity", seed=seed).shot for seed in range(30)}
    assert len(shots) > 5
    assert len({sum(cell) % 3 for cell in shots}) == 1


def test_the_classic_opening_is_the_centre():
    advice = advise(Position(), "greedy")
    assert (advice.shot.call, round(advice.probability, 4)) == ("E5", 0.2136)
    assert advice.reason == "It is one of the 4 likeliest squares, at 21.4%."


def test_a_shot_that_is_not_likeliest_says_why_with_true_figures():
    rules, grounds = Position(Grid(7, 7), (4, 3, 2)), set()
    for seed in range(6):
        layout, now = hide_fleet(rules, seed), rules
        while not now.is_over:
            advice, found = advise(now), odds(now)
            assert (", but " in advice.reason) == (advice.shot not in found.best)
            if advice.shot not in found.best:
                assert advice.reason.startswith(f"{found.best[0].call} is")
                assert f"{advice.probability:.1%}"[:-2] in advice.reason
                if means := re.search(r"takes ([\d.]+) shots .* against (\d+\.\d+)", advice.reason):
                    assert float(means[1]) < float(means[2])
                grounds |= {word for word in ("pattern", "layouts") if word in advice.reason}
            now = fire(now, layout, advice.shot)
    assert grounds == {"pattern", "layouts"}


def test_a_reason_uses_the_players_names():
    now, naming = Position(Grid(9, 9), (4, 2)), Naming(("Whale", "Minnow"), letters_on_columns=True)
    while (advice := advise(now, naming=naming)).shot in odds(now).best:
        now = replace(now, misses=(*now.misses, advice.shot))
    assert advice.reason.startswith(naming.square(odds(now).best[0]))
    assert f"but {naming.square(advice.shot)} " in advice.reason
    assert "the Minnow" in advice.reason


def test_an_impossible_position_gets_no_shot():
    advice = advise(position(hits=["A1"], misses=["A2", "B1"]))
    assert (advice.status, advice.shot, advice.probability) == ("impossible", None, None)


def test_sampled_odds_are_called_estimates_and_repeat():
    now = position(size=[14, 14], fleet=[5, 4, 4, 3, 3, 3, 2, 2, 2], hits=["C3"])
    advice = advise(now, seconds=1000)
    assert not advice.exact
    assert "about" in advice.reason
    assert advice == advise(now, seconds=1000)


def test_without_odds_the_shot_is_called_a_guess():
    advice = advise(position(size=[14, 14], fleet=[5, 4, 4, 3, 3, 3, 2, 2, 2]), seconds=0)
    assert (advice.status, advice.probability, advice.exact) == ("unknown", None, False)
    assert advice.shot
    assert "a guess" in advice.reason


@pytest.mark.parametrize("hit", ["A1", "B4", "D4", "E2"])
def test_a_hit_is_followed_up_at_once_where_ships_keep_apart(hit):
    now = position(size=[8, 8], fleet=[4, 3, 2], gap="corners", hits=[hit])
    assert now.grid.bit(advise(now).shot) & now.grid.sides(now.hit_squares)


def test_an_unknown_strategy_is_refused():
    with pytest.raises(InputError, match="greedy, expert, not 'best'"):
        advise(Position(), "best")
