"""A limit on a search, by the clock, by a count of work, or both."""

import math
import time


class Budget:
    """Searches `spend` from a budget and stop once it is `exhausted`.

    Whatever must repeat from a seed is bounded by `work`, which is the same on every machine.
    """

    def __init__(self, seconds: float = math.inf, work: float = math.inf) -> None:
        self._deadline = time.monotonic() + seconds
        self.work_left = work

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._deadline - time.monotonic())

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() >= self._deadline

    @property
    def exhausted(self) -> bool:
        return self.work_left <= 0 or self.out_of_time

    def spend(self, work: int = 1) -> None:
        self.work_left -= work
