"""A time limit that a busy machine cannot use up on an engine's behalf."""

import math

from gameboard import Budget, machine

WORK_PER_SECOND = 1e9 * machine.SPEED
_ASSURED_SECONDS = 0.25


class Allowance(Budget):
    """A budget that is not `exhausted` until this thread has also had the processor for a moment.

    Work that only refines an answer stops when `out_of_time`. Work without which there would be no
    answer goes on until `exhausted`, which on an idle machine is the same instant.
    """

    def __init__(self, seconds: float, work: float = float("inf")) -> None:
        super().__init__(seconds, work)
        self._assured_until = machine.processor_time() + min(seconds, _ASSURED_SECONDS)

    @property
    def exhausted(self) -> bool:
        if self.work_left <= 0 or self._clock() == math.inf:  # The clock of a cancelled job reads infinity.
            return True
        return self.out_of_time and machine.processor_time() >= self._assured_until
