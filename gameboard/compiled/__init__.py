"""The one way to compile a kernel, and the instructions that kernels share. Importing this loads numba."""

from gameboard.compiled.decorators import collector_paused, inlined, inlined_sum, inner, kernel, merged
from gameboard.compiled.instructions import lowest_bit, popcount

__all__ = [
    "collector_paused",
    "inlined",
    "inlined_sum",
    "inner",
    "kernel",
    "lowest_bit",
    "merged",
    "popcount",
]
