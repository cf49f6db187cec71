"""A vector instruction for the sampler, which intersects millions of sets of a few words each."""

from collections.abc import Callable
from typing import Any

from gameboard.compiled.instructions import cgutils, intrinsic, ir, types

SPARE_WORDS = 3
"""Rows are taken four words at a time, so up to this many past their end are read and written."""


def _intersect_rows(_context: Any, target: Any, one: Any, other: Any, _first: Any, _end: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        word = ir.IntType(64)
        lanes = ir.VectorType(word, SPARE_WORDS + 1).as_pointer()
        rows = [context.make_array(signature.args[i])(context, builder, arguments[i]).data for i in range(3)]
        with cgutils.for_range_slice(builder, arguments[3], arguments[4], word(SPARE_WORDS + 1)) as (
            index,
            _,
        ):
            out, *sources = (builder.bitcast(builder.gep(row, [index]), lanes) for row in rows)
            builder.store(builder.and_(*(builder.load(source, align=8) for source in sources)), out, align=8)

    return types.void(target, one, other, types.int64, types.int64), emit


intersect_rows: Callable[[Any, Any, Any, int, int], None] = intrinsic(_intersect_rows)
"""Inside a kernel: from word `first` up to `end`, set `target` to what `one` and the `other` share."""
