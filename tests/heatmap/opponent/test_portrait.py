from dataclasses import replace

import pytest

from gameboard import Cell
from heatmap.game import Opponent
from heatmap.opponent.portrait import portrait_of
from heatmap.play.habits import hide_fleet, hide_fleets
from tests.heatmap.opponent.players import RULES, against, finished, games_of


def test_the_evidence_is_a_true_count():
    layouts = hide_fleets(RULES, 6, 1, "left")
    left = sum(sum(cell.column for cell in ship.cells) < 3.5 * ship.length for one in layouts for ship in one)
    portrait = portrait_of(against(*map(finished, layouts)))
    assert f"Likes the left half: {left} of 18 ships." in portrait.habits
    assert portrait.heat[2, 0] == sum(Cell(2, 0) in ship.cells for one in layouts for ship in one)
    assert portrait.heat.sum() == pytest.approx(6 * 9)


@pytest.mark.parametrize(
    ("habit", "words"),
    [
        ("edge", "Likes the edge"),
        ("inland", "Keeps off the edge"),
        ("across", "Lays ships across"),
        ("apart", "Ships never touched in 12 games."),
        ("huddle", "Puts ships together"),
    ],
)
def test_a_habit_is_named(habit, words):
    assert any(line.startswith(words) for line in portrait_of(against(*games_of(habit, 12))).habits)


def test_repeats_are_counted():
    habits = portrait_of(against(*[finished(hide_fleet(RULES, 3))] * 4)).habits
    assert "Goes back to the same places: 9 of 9 ships lay just where one had before." in habits


def test_nothing_is_said_of_dice_nor_of_contact_once_the_setting_overrides_it():
    assert sum(bool(portrait_of(against(*games_of("uniform", 10, seed))).habits) for seed in range(10)) <= 2
    told = replace(RULES, opponent=Opponent(tuple(games_of("apart", 12)), learns_touch=False))
    assert not any("touch" in line for line in portrait_of(told).habits)


def test_an_impossible_game_is_pointed_out():
    slip = replace(RULES, hits=(Cell(0, 0),), misses=(Cell(0, 1), Cell(1, 0)))
    portrait = portrait_of(against(*games_of("edge", 1), slip))
    assert (portrait.games, portrait.impossible) == (1, [1])
