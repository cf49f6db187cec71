import pytest

import fleetfinder
from fleetfinder.stored.games import Game, game_to_json
from fleetfinder.stored.links import pack
from gameboard import Cell, Grid
from heatmap.game import Outcome, Player, Rules, Shot, Side
from tests.fleetfinder.cli.running import answers, refusal, run

FOUR = {"size": [1, 4], "fleet": [1]}
TWINS = {"size": [1, 7], "fleet": [2, 2, 1]}


def link_to(game):
    return f"http://localhost:8501/?g={pack(game_to_json(game))}"


def test_a_small_race_is_exact_and_theirs_takes_my_rules():
    asked = {"id": 7, "mine": FOUR, "theirs": {"misses": ["A1", "A2"]}, "turn": "them"}
    assert answers("race", asked) == [
        {"id": 7, "status": "ok", "win": 1 / 8, "std_error": 0, "shots_left": [2.5, 1.5]}
    ]
    shown = run("race", asked).stdout
    assert "you need 2.5 more shots, and they need 1.5" in shown
    assert "Exact. They fire next." in shown
    assert fleetfinder.race({"mine": FOUR, "theirs": {"size": [1, 1]}})["win"] == 1 / 4


def test_an_estimate_says_so_and_a_seed_repeats_it():
    asked = {"mine": {"size": [6, 6], "fleet": [3, 2]}, "their_strategy": "hunt", "hit_shoots_again": True}
    [answer] = answers("race", "--seed=3", asked)
    assert answer == fleetfinder.race(asked, seed=3) != fleetfinder.race(asked, seed=4)
    assert answer["win"] > 0.6
    assert 0 < answer["std_error"] < 0.03
    assert "Your chance of winning is about " in run("race", asked).stdout


@pytest.mark.parametrize("liking", [50, 1e30])
def test_the_weights_of_squares_shorten_the_search(liking):
    board = {"size": [5, 5], "fleet": [3, 2]}
    weighted = board | {"square_weights": [[1, 1, 1, liking, 1]] * 5}
    mine, theirs = fleetfinder.race({"mine": weighted, "theirs": board}, seed=1)["shots_left"]
    assert mine < 6 < 10 < theirs


def test_my_fleet_may_list_its_ships_in_any_order():
    theirs = {"hits": ["A1", "A2"], "sunk_by": {"A2": 1}}
    ships = [["A7"], ["A1", "A2"], ["A4", "A5"]]
    found = [
        fleetfinder.race({"mine": TWINS, "theirs": theirs, "my_fleet": one}) for one in (ships, ships[::-1])
    ]
    assert found[0] == found[1]
    assert found[0]["shots_left"][1] in (3, 4, 5)


def test_a_link_with_both_sides_is_a_race_against_the_apps_opponent():
    rules = Rules(Grid(1, 4), (1,))
    missed = Side(rules, shots=(Shot(Cell(0, 0), Outcome.MISS),))
    link = link_to(Game(missed, Side(rules), (Player.ME,)))
    assert "they play as 'density' does" in run("race", link).stdout
    assert fleetfinder.race(link, seed=1)["win"] == pytest.approx(1 / 2, abs=0.03)
    assert "only your own shots" in refusal("race", link_to(Game(missed)))


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"mine": FOUR, "theirs": {"misses": ["A1", "A2", "A3", "A4"]}}, "Their shots cannot"),
        ({"mine": {**FOUR, "hits": ["A1", "A3"]}}, "Your shots cannot"),
        ({"mine": FOUR, "theirs": {"misses": ["A1"]}, "my_fleet": [["A1"]]}, "Your fleet would"),
    ],
)
def test_an_impossible_race_is_an_answer_that_says_whose_marks_are_wrong(asked, cause):
    [answer] = answers("race", asked)
    assert answer["status"] == "impossible"
    assert cause in answer["reason"]
    assert run("race", asked).stdout.startswith(f"Impossible. {cause}")


def test_out_of_time_is_not_an_estimate():
    assert fleetfinder.race({"mine": {"misses": ["J9"]}}, seconds=1e-9) == {
        "status": "unknown",
        "reason": "Out of time.",
    }


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"hits": ["B2"]}, "A race has an unknown key 'hits'"),
        ("B2 hit, E5 miss", "A race is a game from the app, or a JSON object"),
        ({"mine": []}, "'mine' must be a position"),
        ({"theirs": {"hits": ["K1"]}}, "In 'theirs': K1 is off the board"),
        ({"turn": "you"}, "'turn' must be me or them"),
        ({"their_strategy": "greedy"}, "must be hunt, parity, density or expert"),
        ({"hit_shoots_again": 1}, "must be true or false"),
        ({"my_fleet": [["A1"]]}, "In 'my_fleet': The fleet has 5 ships, not 1"),
        ({"mine": FOUR, "my_fleet": [["A1", "A2"]]}, "In 'my_fleet': Ship 0 has the wrong shape"),
        ({"mine": {**FOUR, "hits": ["A1"]}, "theirs": {"hits": ["A1"]}}, "Both fleets are sunk"),
    ],
)
def test_a_bad_race_is_refused_with_the_cause(asked, cause):
    assert cause in refusal("race", asked)
