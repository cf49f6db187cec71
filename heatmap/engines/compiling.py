"""How the engines' kernels are put together, with an eye on the time that the first start takes.

Python allocates every array and kernels only fill them, so they need no reference counts, which would
cost more than much of their work. Only a `kernel` can be called from Python.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

from gameboard import compiled

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: _Function) -> _Function:
    """What Python calls."""
    return compiled.kernel(function, **_OPTIONS)


def step(function: _Function) -> _Function:
    """A piece of one kernel, merged into it before anything is compiled, and so compiled only once."""
    return cast(_Function, njit(inline="always")(function))


def part(function: _Function, **options: object) -> _Function:
    """A small function that kernels share. It is compiled by itself, and again inside each caller."""
    merged = njit(forceinline=True, no_cpython_wrapper=True, error_model="numpy", **_OPTIONS, **options)
    return cast(_Function, merged(function))


def summing_part(function: _Function) -> _Function:
    """A part whose sums may be taken in any order, so that they vectorise."""
    return part(function, fastmath={"reassoc", "contract"})


@contextmanager
def collector_paused() -> Iterator[None]:
    """The compiler makes millions of objects that live on, and looking for garbage among them is wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _count_columns(
    _context: Any, counts: Any, table: Any, masks: Any, first: Any, end: Any, base: Any
) -> Any:
    def emit(target: Any, builder: Any, signature: Any, arguments: Any) -> None:
        lanes = ir.VectorType(ir.IntType(64), 64)
        popcount = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(lanes, [lanes]), "llvm.ctpop.v64i64"
        )
        out, rows, words = (
            target.make_array(signature.args[i])(target, builder, arguments[i]).data for i in range(3)
        )

        def repeated(word: Any) -> Any:
            one = builder.insert_element(lanes(None), word, ir.IntType(32)(0))
            return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), 64)(None))

        sums = cgutils.alloca_once_value(builder, repeated(arguments[5]))
        with cgutils.for_range(builder, arguments[4], start=arguments[3]) as loop:
            row = builder.load(builder.gep(builder.bitcast(rows, lanes.as_pointer()), [loop.index]), align=8)
            mask = repeated(builder.load(builder.gep(words, [loop.index])))
            builder.store(
                builder.add(builder.load(sums), builder.call(popcount, [builder.and_(row, mask)])), sums
            )
        builder.store(builder.load(sums), builder.bitcast(out, lanes.as_pointer()), align=8)

    return types.void(counts, table, masks, types.int64, types.int64, types.int64), emit


count_columns: Callable[[Any, Any, Any, int, int, int], None] = intrinsic(_count_columns)
"""Inside a kernel: set each of 64 `counts` to `base` plus the bits that its column of `table` shares with
`masks`, over the rows from `first` up to `end`. The sums stay in vector registers, on any processor."""
