"""A thread's own time: the wall clock, less what it spent on the compiler or waiting for its turn."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_of_thread = threading.local()


class Stopwatch:
    def __init__(self) -> None:
        self._left_out = 0.0
        self._stopped_at = 0.0
        self._stops = 0

    def read(self) -> float:
        return (self._stopped_at if self._stops else time.monotonic()) - self._left_out

    def stop(self) -> None:
        if not self._stops:
            self._stopped_at = time.monotonic()
        self._stops += 1

    def resume(self) -> None:
        if self._stops == 1:
            self._left_out += time.monotonic() - self._stopped_at
        self._stops = max(0, self._stops - 1)

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self.stop()
        try:
            yield
        finally:
            self.resume()


def own_stopwatch() -> Stopwatch:
    """The calling thread's."""
    if not hasattr(_of_thread, "stopwatch"):
        _of_thread.stopwatch = Stopwatch()
    stopwatch: Stopwatch = _of_thread.stopwatch
    return stopwatch
