import pytest

from gameboard import Cell, Grid, placements
from heatmap.adviser import advise
from heatmap.adviser.review import Move, review
from heatmap.game.position import Position
from heatmap.play.referee import fire
from tests.heatmap.adviser.brute import every_layout


def reviewed(position, layout, choose):
    moves = []
    while not position.is_over:
        shot = choose(position)
        after = fire(position, layout, shot)
        moves.append((position, shot, shot in after.hits))
        position = after
    return review(moves, position)


def left_to_right(position):
    return position.grid.cells()[len(position.hits) + len(position.misses)]


def test_a_game_worked_by_hand():
    rules = Position(Grid(1, 4), (2,))
    found = reviewed(rules, placements(rules.grid, 2)[1:2], left_to_right)
    assert [(move.hit, move.layouts) for move in found.moves] == [(False, 3), (True, 2), (True, 1)]
    assert [move.probability for move in found.moves] == pytest.approx([1 / 3, 1 / 2, 1])
    assert [move.best_probability for move in found.moves] == pytest.approx([2 / 3, 1, 1])
    assert found.moves[0].best == (Cell(0, 1), Cell(0, 2))
    assert found[1:] == pytest.approx((1, 11 / 16, 1 / 6, (2 / 9 + 1 / 4) ** 0.5))


def test_luck_averages_nothing_however_one_plays_and_skill_does_not():
    rules = Position(Grid(3, 3), (3, 2))
    poor = [reviewed(rules, layout, left_to_right) for layout in every_layout(rules)]
    good = [reviewed(rules, layout, lambda now: advise(now, "greedy").shot) for layout in every_layout(rules)]
    assert [sum(game.luck for game in games) for games in (poor, good)] == pytest.approx([0, 0], abs=1e-9)
    assert [game.skill for game in good] == pytest.approx([1] * len(good))
    assert sum(game.skill for game in poor) / len(poor) < 0.8


def test_moves_without_odds_have_no_figures_and_count_for_nothing():
    impossible = Position(Grid(1, 4), (2,), misses=(Cell(0, 1), Cell(0, 2)))
    found = review([(impossible, Cell(0, 0), True)], impossible)
    assert found == ([Move(Cell(0, 0), True, layouts=0, exact=True)], 0, None, 0, 0)


def test_a_review_out_of_time_says_so_and_a_later_one_finishes():
    rules = Position(Grid(2, 7), (5,))
    moves = [(rules, Cell(0, 0), False)]
    assert review(moves, rules, seconds=0) == ([Move(Cell(0, 0), False)], None, None, 0, 0)
    assert review(moves, rules).moves[0].probability == pytest.approx(1 / 6)
    assert review(moves, rules, seconds=0).layouts_left == 6
