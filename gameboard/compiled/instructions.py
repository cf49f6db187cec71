"""Processor instructions that numba does not offer, and the tools with which an engine writes its own.

A browser has none of the tools, and never runs the code that uses them.
"""

import sys
from collections.abc import Callable
from typing import Any

if sys.platform == "emscripten":
    cgutils = ir = types = None
    intrinsic = staticmethod
else:
    from llvmlite import ir
    from numba import types
    from numba.core import cgutils
    from numba.extending import intrinsic

__all__ = ["cgutils", "intrinsic", "ir", "lowest_bit", "popcount", "types"]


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
