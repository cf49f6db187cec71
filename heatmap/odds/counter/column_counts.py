"""A vector instruction for the counter: bit counts for 64 columns at once."""

from collections.abc import Callable
from typing import Any

from gameboard.compiled.instructions import cgutils, intrinsic, ir, types

_LANES = 32
"""Columns to a pass. Their sums take 8 of AVX2's 16 registers; those of 64 would spill to memory."""


def _count_columns(
    _context: Any, counts: Any, table: Any, rows: Any, masks: Any, _first: Any, _end: Any
) -> Any:
    def emit(target: Any, builder: Any, signature: Any, arguments: Any) -> None:
        word, index = ir.IntType(64), ir.IntType(32)
        lanes, narrow = ir.VectorType(word, _LANES), ir.VectorType(index, _LANES)
        popcount = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(lanes, [lanes]), f"llvm.ctpop.v{_LANES}i64"
        )
        out, cells, row_list, mask_list = (
            target.make_array(signature.args[i])(target, builder, arguments[i]).data for i in range(4)
        )

        def lanes_at(array: Any, place: Any, kind: Any) -> Any:
            return builder.bitcast(builder.gep(array, [place]), kind.as_pointer())

        def repeated(value: Any) -> Any:
            one = builder.insert_element(lanes(None), value, index(0))
            return builder.shuffle_vector(one, one, narrow(None))

        for column in range(0, 64, _LANES):
            sums = cgutils.alloca_once_value(builder, lanes(None))
            with cgutils.for_range(builder, arguments[5], start=arguments[4]) as loop:
                row = builder.load(builder.gep(row_list, [loop.index]))
                mask = repeated(builder.load(builder.gep(mask_list, [loop.index])))
                place = builder.add(builder.mul(row, word(64)), word(column))
                shared = builder.and_(builder.load(lanes_at(cells, place, lanes), align=8), mask)
                builder.store(builder.add(builder.load(sums), builder.call(popcount, [shared])), sums)
            builder.store(
                builder.trunc(builder.load(sums), narrow), lanes_at(out, word(column), narrow), align=4
            )

    return types.void(counts, table, rows, masks, types.int64, types.int64), emit


count_columns: Callable[[Any, Any, Any, Any, int, int], None] = intrinsic(_count_columns)
"""Inside a kernel: set each of 64 int32 `counts` to the bits that its column of `table` shares with `masks`.

Entries `first` up to `end` of `rows` and `masks` say which rows to read, and with what mask.
"""
