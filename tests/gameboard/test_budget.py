import math
import time

from numba.core.compiler_lock import global_compiler_lock

import gameboard.compiled  # noqa: F401
from gameboard import Budget
from gameboard.budget import timed_by


def test_a_budget_keeps_the_clock_that_it_was_made_under():
    times = [100.0]
    with timed_by(lambda: times[-1]):
        budget = Budget(5)
    times.append(103.0)
    assert (budget.seconds_left, budget.exhausted) == (2, False)
    times.append(105.0)
    assert (budget.seconds_left, budget.exhausted) == (0, True)
    assert not Budget(60).exhausted


def test_a_clock_at_infinity_ends_every_budget_even_one_with_no_limit():
    times = [0.0]
    with timed_by(lambda: times[-1]):
        earlier = Budget()
        times.append(math.inf)
        later = Budget()
    assert [(budget.seconds_left, budget.exhausted) for budget in (earlier, later)] == [(0, True)] * 2


def test_compiling_is_not_charged_to_a_budget():
    budget = Budget(60)
    with global_compiler_lock:
        before = budget.seconds_left
        time.sleep(0.01)
        assert budget.seconds_left == before
    time.sleep(0.01)
    assert budget.seconds_left < before
