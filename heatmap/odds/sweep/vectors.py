"""Vector instructions for the passes, which add up millions of short rows that lie scattered in memory.

The compiler's own loops are made for long rows, and spend as long on getting started as on such a row.
"""

from collections.abc import Callable
from typing import Any

from gameboard.compiled.instructions import cgutils, intrinsic, ir, types

LANES = 4
"""A row is taken this many numbers at a time, so an array needs as many to spare at its end."""


def _address(context: Any, builder: Any, kind: Any, place: Any) -> Any:
    """`place` is an array and an index into it."""
    array, index = cgutils.unpack_tuple(builder, place)
    return builder.gep(context.make_array(kind[0])(context, builder, array).data, [index])


def _repeated(builder: Any, value: Any) -> Any:
    int32 = ir.IntType(32)
    one = builder.insert_element(ir.VectorType(value.type, LANES)(None), value, int32(0))
    return builder.shuffle_vector(one, one, ir.VectorType(int32, LANES)(None))


def _carry(_context: Any, target: Any, source: Any, room: Any, other: Any, _weight: Any, _length: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        int32, word, numbers = ir.IntType(32), ir.IntType(64), ir.VectorType(ir.DoubleType(), LANES)
        places = zip(signature.args[:4], arguments[:4], strict=True)
        rows = [builder.bitcast(_address(context, builder, *place), numbers.as_pointer()) for place in places]
        weight, length = _repeated(builder, arguments[4]), arguments[5]
        lane_numbers = ir.VectorType(word, LANES)(list(range(LANES)))
        dot = cgutils.alloca_once_value(builder, numbers(None))

        def add_at(index: Any, inside: Any = None) -> None:
            old, moving, has_room, factor = (builder.load(builder.gep(row, [index]), align=8) for row in rows)
            moved = builder.fmul(builder.fmul(moving, has_room), weight)
            product = builder.fmul(moved, factor)
            if inside is not None:
                moved, product = (builder.select(inside, each, numbers(None)) for each in (moved, product))
            builder.store(builder.fadd(old, moved), builder.gep(rows[0], [index]), align=8)
            builder.store(builder.fadd(builder.load(dot), product), dot)

        whole = builder.udiv(length, word(LANES))
        with cgutils.for_range(builder, whole) as loop:
            add_at(loop.index)
        add_at(
            whole,
            builder.icmp_signed("<", lane_numbers, _repeated(builder, builder.urem(length, word(LANES)))),
        )
        total = ir.DoubleType()(0)
        for lane in range(LANES):
            total = builder.fadd(total, builder.extract_element(builder.load(dot), int32(lane)))
        return total

    return types.float64(target, source, room, other, types.float64, types.int64), emit


def _fetch(_context: Any, place: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        int32 = ir.IntType(32)
        address = builder.bitcast(
            _address(context, builder, signature.args[0], arguments[0]), cgutils.voidptr_t
        )
        kind = ir.FunctionType(ir.VoidType(), [address.type, int32, int32, int32])
        to_read, into_every_cache, as_data = int32(0), int32(3), int32(1)
        prefetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(prefetch, [address, to_read, into_every_cache, as_data])

    return types.void(place), emit


carry: Callable[[Any, Any, Any, Any, float, int], float] = intrinsic(_carry)
"""Inside a kernel: over a `length` of numbers, add `source` times `room` times `weight` to `target`.

Returns the dot product of what was added with `other`. Each of the four is an array and a flat index.
"""

fetch: Callable[[Any], None] = intrinsic(_fetch)
"""Inside a kernel: start loading the memory at an array and a flat index. Any index is harmless."""
