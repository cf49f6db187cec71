"""A limit on a search, by the clock, by a count of work, or both."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gameboard.stopwatch import own_stopwatch

_CLOCK: ContextVar[Callable[[], float]] = ContextVar("clock")


@contextmanager
def timed_by(clock: Callable[[], float]) -> Iterator[None]:
    """Budgets made in this block, on this thread, read this clock. One that reads infinity ends them all.

    This is how the app pauses or ends a search, by waiting or raising, without the search knowing of the app.
    """
    token = _CLOCK.set(clock)
    try:
        yield
    finally:
        _CLOCK.reset(token)


class Budget:
    """Searches `spend` from a budget and stop once it is `exhausted`. They look at it many times a second.

    Whatever must repeat from a seed is bounded by `work`, which is the same on every machine.
    """

    def __init__(self, seconds: float = math.inf, work: float = math.inf) -> None:
        self._clock = _CLOCK.get(own_stopwatch().read)
        self._deadline = self._clock() + seconds
        self.work_left = work

    @property
    def seconds_left(self) -> float:
        now = self._clock()
        return self._deadline - now if now < self._deadline else 0.0

    @property
    def out_of_time(self) -> bool:
        return self._clock() >= self._deadline

    @property
    def exhausted(self) -> bool:
        return self.work_left <= 0 or self.out_of_time

    def spend(self, work: int = 1) -> None:
        self.work_left -= work
