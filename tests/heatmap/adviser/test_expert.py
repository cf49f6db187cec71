from collections import Counter
from random import Random

import numpy as np
import pytest

from gameboard import Cell, Gap, Grid
from heatmap.adviser.expert import Playout, decide
from heatmap.adviser.expert.endgame import endgame_of
from heatmap.adviser.expert.hidden_ships import delays_of, hidden_ships
from heatmap.adviser.expert.lookahead import ANY_NUMBER, Lookahead
from heatmap.adviser.situation import Situation
from heatmap.game.position import Position
from heatmap.play.referee import fire
from tests.heatmap.adviser.brute import answers, every_layout, fewest_shots, mean_shots, weight

SMALL_GAMES = [
    Position(Grid(3, 3), (2,)),
    Position(Grid(2, 4), (3, 2)),
    Position(Grid(2, 4), (2, 2)),
    Position(Grid(2, 4), (3, 2), sinkings_announced=False),
    Position(Grid(3, 3), (2, 1), Gap.SIDES),
    Position(Grid(2, 4), (2, 1), touch_weight=0.25),
]


def test_one_ship_of_3_on_4x4_is_played_perfectly():
    rules = Position(Grid(4, 4), (3,))
    assert (mean_shots(rules, "expert"), mean_shots(rules, "greedy")) == (5.625, 5.75)


def test_ships_of_3_and_2_on_4x4_are_played_perfectly():
    rules = Position(Grid(4, 4), (3, 2))
    assert round(mean_shots(rules, "expert"), 3) == 8.754
    assert round(mean_shots(rules, "greedy"), 3) == 8.909


@pytest.mark.parametrize("rules", SMALL_GAMES)
def test_an_unlimited_search_agrees_with_brute_force(rules):
    endgame = endgame_of(Situation(rules), 1000)
    squares = len(endgame.squares)
    misses = Lookahead(endgame, np.ones(squares), 10**10).misses(np.arange(squares), ANY_NUMBER, ANY_NUMBER)
    assert misses.min() + sum(rules.fleet) == pytest.approx(fewest_shots(rules))


def test_a_playout_is_the_game_that_greedy_plays():
    rules = Position(Grid(4, 4), (3, 2))
    misses = Lookahead(endgame_of(Situation(rules), 1000), np.ones(16), 10**10).misses(np.array([5]))
    assert misses.item() + 5 == pytest.approx(mean_shots(rules, "greedy"))


def test_a_search_that_runs_out_of_work_gives_no_figures():
    endgame = endgame_of(Situation(Position(Grid(4, 4), (3, 2))), 1000)
    assert Lookahead(endgame, np.ones(16), 1000).misses(np.array([5])) is None


def test_perfect_play_is_claimed_with_its_true_length():
    ground = decide(Situation(Position(Grid(4, 4), (3,)))).ground
    assert isinstance(ground, Playout)
    assert (ground.perfect, ground.layouts, ground.shots) == (True, 16, 5.625)


@pytest.mark.parametrize("seed", range(24))
def test_the_list_holds_each_layout_that_fits_at_its_weight(seed):
    dice = Random(seed)
    rules = Position(
        Grid(3, 4),
        dice.choice([(3, 2, 2), (2, 2, 1), (2, 1, 1)]),
        dice.choice([Gap.NONE, Gap.SIDES]),
        touch_weight=dice.choice([1, 0.25]),
        sinkings_announced=dice.random() < 0.7,
    )
    position, layouts = rules, every_layout(rules)
    hidden = dice.choice(layouts)
    for cell in dice.sample(rules.grid.cells(), 7):
        endgame, unshot = endgame_of(Situation(position), 10**6), Situation(position).unshot
        expected, listed = Counter(), Counter()
        for layout in layouts:
            expected[frozenset(ship.squares & unshot for ship in layout) - {0}] += weight(rules, layout)
        for ships, share in zip(endgame.ships.tolist(), endgame.weights.tolist(), strict=True):
            squares = list(enumerate(endgame.squares.tolist()))
            on_board = frozenset(sum((ship >> n & 1) << square for n, square in squares) for ship in ships)
            listed[on_board - {0}] += share
        assert {key: n / listed.total() for key, n in listed.items()} == pytest.approx(
            {key: n / expected.total() for key, n in expected.items()}
        )
        after = fire(position, hidden, cell)
        position, layouts = after, answers(position, layouts, cell)[after]


def test_the_search_for_a_ship_of_2_keeps_to_one_colour():
    position = Position(Grid(10, 10), (2,))
    while len(position.misses) < 30:
        position = Position(position.grid, (2,), misses=(*position.misses, decide(Situation(position)).shot))
    assert len({sum(cell) % 2 for cell in position.misses}) == 1


def test_one_ship_must_be_last_and_the_shortest_is_likeliest_to_be():
    hidden = hidden_ships(Situation(Position(misses=(Cell(4, 4),))))
    last = delays_of(hidden).chance_last.tolist()
    assert [one.ships for one in hidden] == [[0], [1], [2, 3], [4]]
    assert last == sorted(last)
    assert np.dot(last, [1, 1, 2, 1]) == pytest.approx(1, abs=0.02)
