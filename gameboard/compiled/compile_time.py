"""Compiling does not count against a time limit, so a kernel can be compiled when it is first needed."""

from typing import Any

from numba.core import event

from gameboard.stopwatch import own_stopwatch


class _CompilerListener(event.Listener):  # type: ignore[misc]
    def on_start(self, _event: Any) -> None:
        own_stopwatch().stop()

    def on_end(self, _event: Any) -> None:
        own_stopwatch().resume()


def stop_the_clock_while_compiling() -> None:
    event.register("numba:compiler_lock", _CompilerListener())
