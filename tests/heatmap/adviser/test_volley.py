import pytest

from gameboard import Grid, InputError
from heatmap.adviser import STRATEGIES, advise
from heatmap.arena.contest import Contest
from heatmap.arena.players import Player
from heatmap.game import Position, Rules, Salvo
from heatmap.odds import odds
from heatmap.play.habits import hide_fleet
from heatmap.play.referee import after, answer_volley
from tests.heatmap.adviser.brute import every_layout

SHAPED = Position.from_json({"size": [5, 5], "fleet": [["##", "#."], 3, 2]})


def test_the_opening_volley_is_spread_and_says_what_that_gains():
    spread, clump = (advise(Position(), name, shots=5) for name in ("expert", "greedy"))
    assert set(odds(Position()).best) < set(clump.shots)
    assert clump.chance_of_any == pytest.approx(0.57, abs=0.04)
    assert spread.chance_of_any > 0.68
    assert "For the 5 likeliest squares it is about 5" in spread.reason
    assert spread.to_json()["shots"][0] == spread.to_json()["shot"]


@pytest.mark.parametrize("told", Salvo)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_wins_every_form_with_full_volleys_of_new_squares(strategy, told):
    now, layout = SHAPED, hide_fleet(SHAPED, 4)
    while not now.is_over:
        shots = advise(now, strategy, shots=4, told=told, seed=0).shots
        assert len(shots) == min(4, 25 - now.fired_squares.bit_count())
        now = after(now, answer_volley(told, layout, now, shots))
    assert advise(now, strategy, shots=4).to_json()["shots"] == []


def test_a_volley_that_can_win_for_certain_does():
    now = Position.from_json({"size": [1, 9], "fleet": [3], "hits": ["A4", "A5"]})
    assert {cell.call for cell in advise(now, shots=2).shots} == {"A3", "A6"}
    assert len(set(advise(now, shots=50).shots)) == 7


def test_a_square_with_almost_no_chance_is_still_preferred_to_one_already_fired_at():
    weights = [[1, 1, 1, 1e-12, 1e-12, 1e-12]]
    now = Position.from_json({"size": [1, 6], "fleet": [1], "misses": ["A1"], "square_weights": weights})
    assert {cell.call for cell in advise(now, shots=5).shots} == {"A2", "A3", "A4", "A5", "A6"}


@pytest.mark.parametrize("told", Salvo)
def test_planned_volleys_beat_the_likeliest_squares_over_every_layout_of_a_small_game(told):
    rules = Position(Grid(5, 5), (2,))
    contest = Contest(Rules(**rules.fleet_rules(), salvo=told), volley=3)
    expert, greedy = (
        sum(player.play(contest, rules, layout, 0)[0].turns(contest) for layout in every_layout(rules))
        for player in map(Player, ("expert", "greedy"))
    )
    assert expert < greedy


def test_one_shot_is_the_usual_advice_and_none_is_refused():
    rules = Position(Grid(4, 4), (3,))
    assert advise(rules, shots=1).shots == (advise(rules).shot,)
    with pytest.raises(InputError, match="The number of shots"):
        advise(rules, shots=0)


def test_a_seen_square_is_fired_at():
    now = Position.from_json({"size": [6, 6], "fleet": [3, 2], "seen": ["A1"]})
    for strategy in "hunt", "parity", "density", "greedy", "expert":
        assert advise(now, strategy).shot.call == "A1"
