import itertools
import random
from dataclasses import replace

import pytest

import fleetfinder
from fleetfinder.stored import read_document
from gameboard import Grid, InputError
from heatmap.arena.contest import Contest, GameScore
from heatmap.arena.scores import matches
from heatmap.game import Rules, Salvo
from tests.fleetfinder.cli.running import answers, refusal, run
from tests.heatmap.arena.bots import in_a_row

RULES = {"size": [5, 5], "fleet": [3, 2]}
HIDER = "tests.heatmap.arena.bots:in_a_row"


def games(*shots):
    return [GameScore(count or 25, count, 0, 0, None if count else "Gave up") for count in shots]


def test_two_players_swap_their_fleets_and_a_forfeit_loses():
    played = {"a": games(10, 12, 25, 0), "b": games(12, 11, 9, 0)}
    contest = Contest(Rules(Grid(5, 5), (3, 2)))
    assert matches(played, "a", contest) == {"b": [1, 0.5, 1, 0]}
    assert matches(played, "b", contest) == {"a": [0.5, 0, 1, 0]}
    salvo = replace(contest.rules, salvo=Salvo.HOW_MANY)
    assert matches(played, "a", Contest(salvo, volley=4)) == {"b": [0.5, 0.5, 1, 0]}
    assert matches(played, "a", Contest(replace(salvo, salvo_follows_ships=True))) == {}


def test_the_command_and_the_library_pit_two_players_against_a_hider_of_ones_own():
    options = "--strategy=parity", "--strategy=random", "--games=10", "--jobs=1", "--rules", RULES
    parity, weak = answers("arena", *options, "--fleets", HIDER)
    share = parity["wins"]["random"]["mean"]
    assert share == pytest.approx(1 - weak["wins"]["parity"]["mean"])
    assert share > 0.7
    assert "Head to head, parity beats random in " in run("arena", *options).stdout
    rows = fleetfinder.arena(["parity", "random"], games=10, rules=RULES, fleets=in_a_row)
    assert sum(row["wins"] for row in rows[:10]) / 10 == pytest.approx(share)
    fleets = [read_document(row["link"]).mine.hidden for row in rows]
    assert fleets[:10] == fleets[10:]
    assert all(large.start.row == small.start.row for large, small in fleets)
    assert len(set(fleets)) > 1


def test_a_hider_may_use_random_which_is_left_as_it_was():
    def hide(position, _seed):
        return in_a_row(position, random.randrange(5))

    state = random.getstate()
    layouts = [fleetfinder.Referee(RULES, fleets=hide, seed=seed).layout for seed in (0, 1, 2, 3, 0)]
    assert layouts[0] == layouts[-1]
    assert len({ship[0] for ship, _ in layouts}) > 1
    assert random.getstate() == state


COUNTER = itertools.count()


@pytest.mark.parametrize(
    ("hider", "cause"),
    [
        (lambda _position, _seed: [["A1", "A2", "A3"]], "has 2 ships, not 1"),
        (lambda _position, _seed: [["A1", "A2", "A3"], ["A3", "B3"]], "Ship 1 has the wrong shape, or"),
        (lambda _position, _seed: None, "must be a list"),
        (lambda _position: [], "TypeError"),
        (lambda position, _seed: in_a_row(position, next(COUNTER)), "two fleets for one seed"),
        ("sideways", "or your own as module:function"),
        ("absent:hide", "No module named 'absent'"),
    ],
)
def test_a_bad_hider_is_refused_with_the_cause(hider, cause):
    with pytest.raises(InputError, match=cause):
        fleetfinder.Referee(RULES, fleets=hider)


def test_the_command_refuses_a_hider_that_fails():
    assert "The hider failed" in refusal("arena", "--strategy=hunt", "--jobs=1", "--fleets", HIDER)


def test_a_copy_of_a_referee_plays_on_by_itself():
    referee = fleetfinder.Referee({"size": [1, 3], "fleet": [1]}, fleets=lambda _position, _seed: [["A3"]])
    referee.fire("A1")
    copy = referee.copy()
    assert (copy.fire("A3"), copy.legal_squares) == ("sunk", [])
    assert (referee.shots, referee.legal_squares) == (1, ["A2", "A3"])
