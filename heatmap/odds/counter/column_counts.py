"""A vector instruction for the counter: 64 bit counts at once."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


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
