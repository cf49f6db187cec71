"""Processor instructions that numba does not offer."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import intrinsic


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
