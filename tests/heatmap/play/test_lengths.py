import math
from dataclasses import replace

import numpy as np
import pytest

from gameboard import Cell, Gap, Grid
from gameboard.budget import timed_by
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.game import PRESETS, Outcome, Position, Rules, Salvo, Shot, Side
from heatmap.play.estimate import Estimate
from heatmap.play.habits import hide_fleet, hide_fleets
from heatmap.play.lengths import THOROUGH, Effort, Shooter, chance_to_finish, lengths_of, par, squares_of
from heatmap.play.playouts import play_out
from heatmap.play.turns import play_turns

SMALL = Rules(Grid(6, 6), (3, 2, 2))
KINDS = {
    "plain": SMALL,
    "no contact": replace(SMALL, gap=Gap.CORNERS),
    "no shared side": replace(SMALL, gap=Gap.SIDES),
    "named hits": replace(SMALL, hits_named=True),
    "unnamed sinkings": replace(SMALL, sinkings_named=False),
    "silent": replace(SMALL, sinkings_announced=False),
    "shapes": Rules.from_json({"size": [6, 6], "fleet": [["##", "#."], 3]}),
    **{form.value: replace(SMALL, salvo=form) for form in Salvo},
}


def shooter_at(rules, strategy="expert", **marks):
    return Shooter.of(Side(rules), strategy)._replace(position=Position(**rules.fleet_rules(), **marks))


def finishing(side):
    return chance_to_finish(Shooter.of(side))


def played(shooter, layout, seed=0):
    """The positions of one game by the strategy itself."""

    def aim(now):
        return STRATEGIES[shooter.strategy].volley(Situation(now, seed), shooter.volley, shooter.rules.salvo)

    return [turn.position for turn in play_turns(shooter.rules, layout, shooter.position, aim)]


@pytest.mark.parametrize("strategy", ["hunt", "parity", "density"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_compiled_player_takes_as_long_as_its_strategy_from_the_middle_of_a_game(kind, strategy):
    start = shooter_at(KINDS[kind], strategy)
    middle = next(now for now in played(start, hide_fleet(start.position, 3)) if now.hit_count >= 2)
    shooter, fired = start._replace(position=middle), middle.fired_squares.bit_count()
    layouts = hide_fleets(middle, 80, 1)
    ends = [played(shooter, layout, seed)[-1] for seed, layout in enumerate(layouts)]
    true = Estimate.of([end.fired_squares.bit_count() - fired for end in ends])
    found = lengths_of(shooter, effort=Effort(2000, 0)).mean_shots(shooter.volley)
    assert found.mean == pytest.approx(true.mean, abs=3.5 * math.hypot(true.std_error, found.std_error))


@pytest.mark.parametrize(("strategy", "mean"), [("hunt", 59.46), ("parity", 49.65), ("expert", 43.63)])
def test_the_classic_game_takes_as_long_as_in_the_arena(strategy, mean):
    found = lengths_of(shooter_at(Rules(), strategy), effort=THOROUGH).mean_shots()
    assert found.mean == pytest.approx(mean, abs=0.8)


def test_a_fleet_on_the_border_outlasts_the_stand_in_as_it_does_the_expert():
    situation = Situation(Position())
    fleets = np.vstack([squares_of(situation, one) for one in hide_fleets(Position(), 600, 1, "hard")])
    shots = play_out(situation, Rules(), "expert", 1, fleets, 0).max(axis=1)
    assert shots.mean() == pytest.approx(49.57, abs=1.2)


@pytest.mark.parametrize("title", PRESETS)
def test_every_preset_has_a_par_that_a_seed_repeats(title):
    rules = PRESETS[title]
    position = Position(**rules.fleet_rules())
    found = par(position, rules)
    assert sum(rules.fleet) < found.mean < 0.7 * rules.grid.rows * rules.grid.columns
    assert 0 < found.std_error < 0.05 * found.mean
    assert par(position, replace(rules, title="")) == found != par(position, rules, seed=1)


@pytest.mark.parametrize(
    ("title", "in_the_arena"), [("GamePigeon 8x8", 30.50), ("GamePigeon 9x9", 35.99), ("German", 47.24)]
)
def test_par_on_a_crowded_board_is_what_the_expert_takes(title, in_the_arena):
    rules = PRESETS[title]
    assert par(Position(**rules.fleet_rules()), rules).mean == pytest.approx(in_the_arena, abs=0.4)


def test_a_few_layouts_give_the_experts_exact_mean():
    shooter = shooter_at(Rules(Grid(4, 4), (3,)))
    assert lengths_of(shooter, effort=THOROUGH).mean_shots() == (5.625, 0)


def test_a_known_fleet_is_played_as_the_strategy_would_play_it_and_a_false_one_not_at_all():
    shooter = shooter_at(SMALL)
    fleet = hide_fleet(shooter.position, 1)
    lengths = lengths_of(shooter._replace(fleet=fleet), effort=THOROUGH)
    assert lengths.mean_shots() == (len(played(shooter, fleet)), 0)
    water = next(cell for cell in SMALL.grid.cells() if all(cell not in ship.cells for ship in fleet))
    for marks in {"misses": (fleet[0].start,)}, {"hits": (water,)}:
        assert lengths_of(shooter_at(SMALL, **marks)._replace(fleet=fleet)) is None


def test_a_seen_square_is_fired_at_first():
    for strategy in "hunt", "density", "expert":
        lengths = lengths_of(shooter_at(SMALL, strategy, seen=(Cell(0, 0),)))
        assert np.mean(lengths.misses[:, 0] == 0) == 1


def test_a_job_that_is_ended_gives_no_answer_and_leaves_none_behind():
    shooter = shooter_at(Rules(Grid(5, 7), (3, 2)))
    with timed_by(lambda: math.inf):
        assert lengths_of(shooter) is None
    assert lengths_of(shooter) is lengths_of(shooter) is not None


@pytest.mark.parametrize("salvo", [None, Salvo.WHICH_SHOTS])
def test_the_chance_to_finish_is_within_its_error_of_the_true_one(salvo):
    # One square among 25 is found within ten shots two times in five, however one plays.
    found = finishing(Side(Rules(Grid(5, 5), (1,), salvo=salvo, shot_limit=10), volley_size=3))
    assert 0 < found.std_error < 0.04
    assert found.chance == pytest.approx(0.4, abs=3 * found.std_error)


def test_only_an_exact_chance_to_finish_has_no_error():
    rules = Rules(Grid(5, 5), (2,))
    assert finishing(Side(replace(rules, shot_limit=1))) == (0, 0)
    assert finishing(Side(replace(rules, shot_limit=25))) == (1, 0)
    assert finishing(Side(replace(rules, shot_limit=24))).std_error > 0
    assert finishing(Side(Rules(Grid(3, 3), (1,), shot_limit=4))) == pytest.approx((4 / 9, 0))
    blocked = Side(Rules(Grid(1, 3), (2,), shot_limit=3), shots=(Shot(Cell(0, 1), Outcome.MISS),))
    assert finishing(blocked) is None
