"""Run a SAT solver for a while, without ever waiting past a deadline."""

from concurrent.futures import Future, wait
from threading import Thread
from typing import Any

from gameboard import Budget

_GLANCE = 0.2
"""The seconds between looks at the clock, which is also when Ctrl-C gets through."""


def take_turn(solver: Any, propagations: int, budget: Budget) -> bool | None:
    """Whether the solver's clauses can be satisfied. None if the turn, or the time, ended first.

    Glucose checks its limit only when it restarts, which can be seconds late. So the turn is taken in
    a thread, and left to end by itself if time runs out. The solver may then still be busy: drop it,
    and do not call `delete` or anything else on it.
    """
    outcome: Future[bool | None] = Future()

    def search() -> None:
        try:
            outcome.set_result(solver.solve_limited(expect_interrupt=True))  # This way it frees the GIL.
        except Exception as error:
            outcome.set_exception(error)

    solver.prop_budget(propagations)
    Thread(target=search, daemon=True).start()
    while not wait([outcome], min(_GLANCE, budget.seconds_left)).done:
        if budget.out_of_time:
            return None
    return outcome.result()
