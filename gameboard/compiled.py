"""How kernels are compiled, and the bit instructions that they share. Importing this loads numba."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function, **options: object) -> _Function:
    """Compile on first use, keep the result on disk, and run without the interpreter's lock.

    Kernels are never `parallel`: on numba's fallback threading layer, two calls at once abort the process.
    """
    compiled = njit(nogil=True, error_model="numpy", **options)(function)
    with suppress(RuntimeError):  # A read-only install with no writable cache compiles on each start.
        compiled.enable_caching()
    return cast(_Function, compiled)


def inlined(function: _Function) -> _Function:
    """A small kernel that is always merged into its callers."""
    return kernel(function, forceinline=True)


def inner(compiled: _Function) -> _Function:
    """For a kernel that only kernels call: leave out its entry points, a third of the time to compile.

    Calling such a kernel from Python crashes the interpreter.
    """
    cast(Any, compiled).targetoptions.update(no_cpython_wrapper=True, no_cfunc_wrapper=True)
    return compiled


def _popcount(_context: Any, word: Any) -> Any:
    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.uint64), emit


def _lowest_bit(_context: Any, word: Any) -> Any:
    def emit(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], target.get_constant(types.boolean, False))

    return types.int64(types.uint64), emit


popcount: Callable[[Any], int] = intrinsic(_popcount)
"""Inside a kernel: how many bits of a 64-bit word are set."""

lowest_bit: Callable[[Any], int] = intrinsic(_lowest_bit)
"""Inside a kernel: the index of a 64-bit word's lowest set bit, or 64 for zero."""
