import pickle
from dataclasses import replace

import pytest

from gameboard import Grid
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.game import PRESETS, Match, Opponent, Outcome, Player, Rules, Salvo, Shot, Side
from heatmap.play.habits import hide_fleet
from heatmap.play.turns import play_turns
from heatmap.review import chances_of_winning, position_after, review
from tests.heatmap.adviser.brute import every_layout

SMALL = Rules(Grid(6, 6), (3, 2))


def played(rules, strategy="expert", layout=None, sizes=(), seed=0):
    """`sizes` are those of the volleys, and the last of them goes on."""
    start, sizes = Side(rules).position, list(sizes or [len(rules.fleet) if rules.salvo else 1])

    def aim(position):
        size = sizes.pop(0) if sizes[1:] else sizes[0]
        return STRATEGIES[strategy].volley(Situation(position, seed), size, rules.salvo or Salvo.WHICH_SHOTS)

    answers = tuple(turn.answer for turn in play_turns(rules, layout or hide_fleet(start, seed), start, aim))
    return Side(rules, volleys=answers) if rules.salvo else Side(rules, shots=answers)


def marked(rules, calls):
    """A call that ends in ! is a hit."""
    outcomes = {False: Outcome.MISS, True: Outcome.HIT}
    shots = (Shot(rules.grid.called(call.rstrip("!")), outcomes["!" in call]) for call in calls.split())
    return Side(rules, shots=tuple(shots))


def test_a_shot_where_no_ship_can_lie_costs_one_shot_and_a_certain_hit_nothing():
    found = review(marked(Rules(Grid(1, 5), (3,)), "A3! A2 A1 A5! A4!"))
    assert found.costs == pytest.approx([0, 0, 1, 0, 0])
    assert found.worst == [2]
    # A3, then A2 or A4 at 2 in 3, and so on: perfect play misses in two games of three.
    assert (found.par.mean, found.choices, found.luck) == pytest.approx((11 / 3, 1, 1 / 3))


def test_a_blunder_is_one_even_if_it_hits():
    missed, hit = (review(marked(Rules(), f"A2 C1 {last}")) for last in ("A1", "A1!"))
    assert missed.costs == hit.costs
    assert hit.costs[2] > 2 / 3
    assert 2 in hit.worst


def test_over_every_layout_the_choices_are_what_a_player_loses_to_the_expert():
    rules = Rules(Grid(4, 4), (3,))
    layouts = every_layout(Side(rules).position)
    experts = [review(played(rules, layout=layout)) for layout in layouts]
    assert {found.choices for found in experts} == {0}
    par = sum(len(found.moves) for found in experts) / len(experts)
    poor = [review(played(rules, "random", layout, seed=seed)) for seed, layout in enumerate(layouts * 3)]
    lost = sum(len(found.moves) for found in poor) / len(poor) - par
    assert sum(found.choices for found in poor) / len(poor) == pytest.approx(lost, rel=0.15)


@pytest.mark.parametrize("name", PRESETS)
def test_the_experts_game_has_no_mistake_under_any_preset(name):
    found = review(played(PRESETS[name]))
    assert (found.unjudged, sum(found.costs), found.to_come.mean) == (0, 0, 0)
    assert abs(found.over_par) < 0.7 * found.par.mean
    assert (found.luck is None) == bool(PRESETS[name].salvo)


def test_a_sighting_counts_only_from_when_it_was_made():
    rules = replace(SMALL, radar=True)
    opening = STRATEGIES["expert"](Situation(Side(rules).position))
    side = Side(rules).marking(opening, Outcome.MISS).with_seen([rules.grid.called("A1")])
    first, second = review(side.marking(rules.grid.called("F6"), Outcome.MISS)).options
    assert first.expert == (opening,)
    assert first.chances[0, 0] < first.chances[opening]
    assert second.chances[0, 0] == 1


def test_sinkings_that_were_never_entered_leave_no_shot_unjudged():
    found = review(marked(SMALL, "A1! A2! A3 B1 B2 D4! D5! D3 F1 D6!"))
    assert found.unjudged == 0
    assert found.worst[-1] == 8


def test_a_hit_that_was_named_at_the_time_stays_named():
    side = played(replace(SMALL, hits_named=True))
    first = next(number for number, shot in enumerate(side.shots) if shot.is_hit)
    assert position_after(side, first + 1).owner == ((side.shots[first].cell, side.shots[first].ship),)


def test_an_unfinished_game_is_set_against_par_with_what_is_still_to_come():
    lucky, unlucky = review(marked(Rules(), "E5! E6! E7! E8!")), review(marked(Rules(), "E5 F6 D4 G7"))
    assert lucky.luck < -1 < 0 < unlucky.luck
    assert unlucky.over_par == pytest.approx(4 + unlucky.to_come.mean - unlucky.par.mean)


def test_shots_that_were_copied_in_are_not_judged_and_par_starts_after_them():
    side = marked(Rules(Grid(1, 5), (3,)), "A2 A1 A3! A4! A5!")
    found = review(replace(side, copied=2))
    assert [move.number for move in found.moves] == [2, 3, 4]
    assert (found.par.mean, found.choices, found.luck) == (3, 0, 0)
    assert review(replace(side, copying=True)).moves == []


def test_a_modelled_opponent_changes_what_a_shot_at_the_edge_costs():
    side = marked(Rules(), "A1")
    modelled = review(replace(side, opponent=Opponent()))
    assert modelled.choices < review(side).choices
    assert not modelled.options[0].exact


def test_salvo_is_told_in_turns_and_has_no_par_if_the_volleys_change_in_size():
    rules = replace(SMALL, salvo=Salvo.WHICH_SHOTS)
    steady = review(played(rules, "random", sizes=[4]))
    assert 3 < steady.par.mean < 6
    assert steady.worst
    assert steady.choices is steady.luck is None
    assert review(played(rules, sizes=[2, 1])).par is None


def test_nothing_is_said_of_luck_if_a_shot_could_not_be_judged():
    found = review(marked(Rules(Grid(1, 4), (2,)), "A2 A3 A1"))
    assert [options is not None for options in found.options] == [True, True, False]
    assert found.to_come is found.luck is None
    late = review(played(SMALL), seconds=0)
    assert late.unjudged == len(late.moves)
    assert late.choices is late.luck is None


def test_a_review_can_be_sent_to_another_process():
    found = review(played(SMALL, "hunt"))
    assert pickle.loads(pickle.dumps(found)).costs == found.costs


def test_the_chance_of_winning_follows_the_match_to_its_end():
    mine, theirs = marked(SMALL, "F6 A1! A2! A3! C1! C2!"), marked(SMALL, "A1 A2 B1 F1 F6")
    order = (Player.ME, Player.THEM) * 5 + (Player.ME,)
    won = [race.win for race in chances_of_winning(Match(mine, theirs, order), "parity")]
    assert len(won) == 6
    assert 0.3 < won[0] < won[4] <= won[5] == 1
    given_up = replace(Match(mine, theirs, order).after(6), conceded=True)
    assert [race.win for race in chances_of_winning(given_up, "parity")] == [*won[:2], 0]
