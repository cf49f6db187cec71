"""Long work takes turns on one core, visitor by visitor, which leaves the others free for clicks.

Every search looks at its `Budget` many times a second, and so at its task's clock. That is where it waits
for its turn, and where it is ended if nobody wants it any more.
"""

import math
import mmap
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fleetfinder.page import hosted
from gameboard.budget import timed_by
from gameboard.stopwatch import own_stopwatch

HEAD_START_SECONDS = 0.1
"""Work that is over by then never waits."""
_TURN_SECONDS = 0.05
_OVERDUE_SECONDS = 0.5
"""A task that does not look at its clock for so long loses its turn. It may be waiting for another's lock."""
_SWITCH_SECONDS = 0.0003
"""A click gives up the interpreter many times, and by default waits 5 ms each time to get it back."""
_CROWDED_BYTES = 600_000_000
"""With more memory in use, no further long task begins until the others are done."""


class Abandoned(BaseException):
    """Ends a task from within. Nothing catches it on the way out, so no half result is ever kept."""


class Task:
    """One piece of work on the calling thread. `is_wanted` pauses it by saying no, and ends it by raising.

    A `spare` task has no head start, and gives way to every other task and to every click.
    """

    def __init__(self, visitor: Hashable, is_wanted: Callable[[], bool], spare: bool = False) -> None:
        self.visitor, self.is_wanted, self.spare = visitor, is_wanted, spare
        self.last_turn = -math.inf
        self._thread, self._stopwatch = threading.current_thread(), own_stopwatch()
        self._turn_ends = self._stopwatch.read() + (0 if spare else HEAD_START_SECONDS)
        self._limit = self._stopwatch.read() + hosted.most_seconds()

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            with timed_by(self._clock):
                yield
        finally:
            self._limit = -math.inf  # For any other thread that is still watching one of its budgets.
            _TURNS.leave(self)

    def _clock(self) -> float:
        now = self._stopwatch.read()
        if now >= self._limit:
            return math.inf
        must_ask = now >= self._turn_ends or (self.spare and _CLICKS)
        if must_ask and threading.current_thread() is self._thread:
            with self._stopwatch.stopped():
                _TURNS.wait_for_turn(self)
            self._turn_ends = now + _TURN_SECONDS
        return now


@contextmanager
def answering_a_click() -> Iterator[None]:
    _CLICKS.add(click := object())
    try:
        yield
    finally:
        _CLICKS.remove(click)


class _Turns:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._holder: Task | None = None
        self._begun: set[Task] = set()
        self._ready: set[Task] = set()

    def wait_for_turn(self, task: Task) -> None:
        """`is_wanted` may take locks of its own, so it is asked outside ours."""
        while True:
            is_wanted = task.is_wanted() and not (task.spare and _CLICKS)
            with self._changed:
                if self._holder is task:
                    self._holder = None
                    self._changed.notify_all()
                if is_wanted and (task in self._begun or not self._begun or not _is_crowded()):
                    self._ready.add(task)
                else:
                    self._ready.discard(task)
                if task in self._ready and self._is_free() and self._next() is task:
                    self._ready.remove(task)
                    self._begun.add(task)
                    sys.setswitchinterval(_SWITCH_SECONDS)
                    self._holder, task.last_turn = task, time.monotonic()
                    return
                self._changed.wait(_TURN_SECONDS)

    def leave(self, task: Task) -> None:
        with self._changed:
            self._begun.discard(task)
            self._ready.discard(task)
            if self._holder is task:
                self._holder = None
            self._changed.notify_all()

    def _is_free(self) -> bool:
        return self._holder is None or time.monotonic() > self._holder.last_turn + _OVERDUE_SECONDS

    def _next(self) -> Task:
        """The visitor who has waited longest, and of their tasks the one that has. Spare ones last."""

        def waits(task: Task) -> tuple[bool, float, float]:
            theirs = (other.last_turn for other in self._begun if other.visitor == task.visitor)
            return task.spare, max(theirs, default=-math.inf), task.last_turn

        return min(self._ready, key=waits)


def _is_crowded() -> bool:
    """Only Linux, where apps are hosted, tells the memory in use so cheaply."""
    usage = Path("/proc/self/statm")
    return usage.exists() and int(usage.read_text().split()[1]) * mmap.PAGESIZE > _CROWDED_BYTES


_TURNS = _Turns()
_CLICKS: set[object] = set()
