"""The site's `Jobs`. They run one at a time in a second worker, the *helper*, and travel as pickles.

The page's worker keeps the list, and says which job should be running. `static/helper.js` makes it so.
"""

import itertools
import pickle
import time
import traceback
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from fleetfinder.page.host import SPARE_AFTER_SECONDS, Job, Product, Stage
from gameboard import InputError
from gameboard.budget import timed_by

TOO_LARGE = "This is too large here: it needs more memory than a page on a phone may have."
CUT_OFF = "The browser ended this work, most likely for want of memory. It may be too large here."

_UNATTENDED, _SPARE = -1.0, -2.0
_LOOK_EVERY_SECONDS = 0.025
_numbers = itertools.count(1)


@dataclass
class Order:
    """A job, and what has come of it."""

    about: Hashable
    job: bytes
    urgency: float
    """How long the page would wait for it. Less than 0 if it goes on without being asked for."""
    number: int = field(default_factory=_numbers.__next__)
    ordered_at: float = field(default_factory=time.monotonic)
    is_asked_for: bool = True
    is_over: bool = False
    result: Any = None
    error: Exception | None = None

    @property
    def seconds_to_start(self) -> float:
        delay = SPARE_AFTER_SECONDS if self.urgency == _SPARE else 0.0
        return max(0.0, self.ordered_at + delay - time.monotonic())

    def take(self, outcome: bytes) -> None:
        """What `run` gave, or nothing if the helper died of this job."""
        value, self.error = pickle.loads(outcome) if outcome else (None, InputError(CUT_OFF))
        if isinstance(value, Stage):
            self.result, self.job, self.number = value.so_far, pickle.dumps(value.rest), next(_numbers)
        else:
            self.result, self.is_over = value, True


class RelayedJobs:
    """No worker can wait for another, so it is the scripts that hold a reply back for the `patience`."""

    have_more_memory = True

    def __init__(self) -> None:
        self._orders: dict[str, Order] = {}
        self.patience = 0.0
        """The most that was offered for a job that is new in this round."""

    def when_ready(
        self,
        kind: str,
        about: Hashable,
        job: Job[Product],
        patience: float = 0.0,
        *,
        unattended: bool = False,
        spare: bool = False,
    ) -> Product | None:
        order = self._orders.get(kind)
        if order is None or order.about != about:
            urgency = _SPARE if spare else _UNATTENDED if unattended else patience
            order = self._orders[kind] = Order(about, pickle.dumps(job), urgency)
            self.patience = max(self.patience, patience)
        order.is_asked_for = True
        if order.error:
            raise order.error
        result: Product | None = order.result
        return result

    def cancel(self, kind: str) -> None:
        self._orders.pop(kind, None)

    def begin_round(self) -> None:
        """A job must be asked for anew with every reply."""
        self.patience = 0.0
        for order in self._orders.values():
            order.is_asked_for = False

    def waiting(self) -> list[Order]:
        unfinished = (order for order in self._orders.values() if not order.is_over)
        return [order for order in unfinished if order.is_asked_for or order.urgency < 0]


class CalledOff(BaseException):
    """Ends work from within. Nothing catches it on the way out, so no half result is ever kept."""


def watching(is_called_off: Callable[[], bool]) -> Callable[[], float]:
    """A clock for budgets that raises `CalledOff`. Asking is slow, so it does not ask at every reading."""
    next_look = time.monotonic() + _LOOK_EVERY_SECONDS

    def clock() -> float:
        nonlocal next_look
        now = time.monotonic()
        if now >= next_look:
            if is_called_off():
                raise CalledOff
            next_look = time.monotonic() + _LOOK_EVERY_SECONDS
        return now

    return clock


def run(job: bytes, is_called_off: Callable[[], bool]) -> bytes:
    """In the helper: the job's result and its error, pickled. Nothing if it was called off."""
    try:
        with timed_by(watching(is_called_off)):
            return pickle.dumps((pickle.loads(job)(), None))
    except CalledOff:
        return b""
    except MemoryError:
        return pickle.dumps((None, InputError(TOO_LARGE)))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # Pickle would lose it.
        return pickle.dumps((None, error))
