"""The kinds of array that kernels take, and sets as arrays. Importing this loads NumPy."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameboard.grid import Grid, Squares

Words: TypeAlias = NDArray[np.uint64]
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

ZERO = np.uint64(0)
ONE = np.uint64(1)


def as_ints(numbers: NDArray[np.integer[Any]]) -> Ints:
    """For a kernel. NumPy's own indices, as from `argsort` or `searchsorted`, have 32 bits in a browser."""
    return np.ascontiguousarray(numbers, np.int64)


def packed(flags: Flags) -> Words:
    """Each row of flags as a row of 64-bit words."""
    padded = np.zeros((*flags.shape[:-1], flags.shape[-1] // 64 * 64 + 64), np.bool_)
    padded[..., : flags.shape[-1]] = flags
    return np.packbits(padded, axis=-1, bitorder="little").view("<u8")


def unpacked(words: Words) -> Flags:
    """Each row of words as a row of flags."""
    return np.unpackbits(words.view(np.uint8), axis=-1, bitorder="little").view(np.bool_)


def as_flags(grid: Grid, sets: Sequence[Squares]) -> Flags:
    """A row of flags, by square, for each set."""
    squares = grid.rows * grid.stride
    width = (squares + 7) // 8
    raw = np.frombuffer(b"".join(one.to_bytes(width, "little") for one in sets), np.uint8)
    flags = np.unpackbits(raw.reshape(len(sets), width), axis=1, count=squares, bitorder="little")
    return flags.view(np.bool_)


def as_squares(flags: Flags) -> Squares:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
