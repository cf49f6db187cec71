"""How functions are compiled, with an eye on the time that the first start takes.

Only a `kernel` can be called from Python. The other decorators leave out that entry point, a third of the
time to compile, and calling such a function from Python crashes the interpreter.

Python allocates every array and kernels only fill them, so they need no reference counts, which would
cost more than much of their work.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import event

from gameboard.compiled.cache import keep_on_disk
from gameboard.compiled.collector import collector_paused
from gameboard.stopwatch import own_stopwatch

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


class _ClockStopper(event.Listener):  # type: ignore[misc]
    """Compiling does not count against a time limit, so a kernel can be compiled when it is first needed."""

    def on_start(self, _event: Any) -> None:
        own_stopwatch().stop()

    def on_end(self, _event: Any) -> None:
        own_stopwatch().resume()


event.register("numba:compiler_lock", _ClockStopper())


def kernel(function: _Function) -> _Function:
    """What Python calls: compiled on first use, kept on disk, and run without the interpreter's lock.

    Kernels are never `parallel`: on numba's fallback threading layer, two calls at once abort the process.
    """
    compiled = njit(nogil=True, **_OPTIONS)(function)
    compiled.compile = collector_paused()(compiled.compile)
    keep_on_disk(compiled)
    return cast(_Function, compiled)


def inner(function: _Function) -> _Function:
    """A large function that kernels call. It is compiled once, and stays a call."""
    return _for_kernels(function)


def inlined(function: _Function) -> _Function:
    """A small function that kernels share. It is compiled by itself, and again inside each caller."""
    return _for_kernels(function, forceinline=True)


def inlined_sum(function: _Function) -> _Function:
    """An `inlined` function whose sums may be taken in any order, so that they vectorise."""
    return _for_kernels(function, forceinline=True, fastmath={"reassoc", "contract"})


def merged(function: _Function) -> _Function:
    """A piece of one kernel, pasted into it before anything is compiled, and so compiled only once."""
    return cast(_Function, njit(inline="always")(function))


def _for_kernels(function: _Function, **options: object) -> _Function:
    return cast(_Function, njit(no_cpython_wrapper=True, **_OPTIONS, **options)(function))
