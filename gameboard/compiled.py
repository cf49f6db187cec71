"""How kernels are compiled, and the bit instructions that they share. Importing this loads numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compile(function: _Function, **options: object) -> _Function:
    try:
        return cast(_Function, njit(cache=True, nogil=True, error_model="numpy", **options)(function))
    except RuntimeError:  # A read-only install with no writable cache: compile on each start.
        return cast(_Function, njit(nogil=True, error_model="numpy", **options)(function))


def kernel(function: _Function) -> _Function:
    """Compile on first use, keep the result on disk, and run without the interpreter's lock.

    Kernels are never `parallel`: on numba's fallback threading layer, two calls at once abort the process.
    """
    return _compile(function)


def inlined(function: _Function) -> _Function:
    """A small kernel that is always merged into its callers."""
    return _compile(function, forceinline=True)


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
