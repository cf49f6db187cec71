"""The one way to compile a kernel, and the instructions that kernels share. Importing this loads numba.

In a browser there is no numba, and the same names stand for kernels that `wasm/` has compiled ahead.
"""

import sys

from gameboard.compiled.collector import collector_paused
from gameboard.compiled.instructions import lowest_bit, popcount

if sys.platform == "emscripten":
    from gameboard.compiled.wasm.calling import inlined, inlined_sum, inner, kernel, merged
else:
    from gameboard.compiled.decorators import inlined, inlined_sum, inner, kernel, merged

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
