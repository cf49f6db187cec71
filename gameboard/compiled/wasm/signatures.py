"""What a kernel takes or returns, as a short text that `module.c` reads on each call.

i8 u4 f8 b1   a number: NumPy's letter for its kind, and its size in bytes
[u82C         an array: the same, then its dimensions, and C, F or A for its order in memory
(i8[f81C)     a tuple, named or not
-             None
"""

from typing import Any

from numba import types
from numba.np.numpy_support import as_dtype


def spelled(kind: Any) -> str:
    """One of numba's types."""
    if isinstance(kind, types.Array):
        return f"[{spelled(kind.dtype)}{kind.ndim}{kind.layout}"
    if isinstance(kind, types.BaseTuple):
        return f"({''.join(map(spelled, kind.types))})"
    if kind == types.none:
        return "-"
    if isinstance(kind, types.Integer | types.Float | types.Boolean):
        dtype = as_dtype(types.unliteral(kind))
        return f"{dtype.kind}{dtype.itemsize}"
    raise TypeError(f"A kernel takes and returns arrays, numbers and tuples, but not {kind}.")
