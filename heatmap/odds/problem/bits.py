"""Inside kernels: sets as rows of 64-bit words."""

import numpy as np

from gameboard.arrays import ONE, ZERO, Words
from gameboard.compiled import inlined, lowest_bit, popcount

_EVERY_BYTE = np.uint64(0x0101010101010101)
_BYTES = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
_NTH_IN_BYTE = np.argsort(1 - _BYTES, axis=1, kind="stable").astype(np.int8)


@inlined
def has(words: Words, member: int) -> bool:
    return bool(words[member >> 6] >> np.uint64(member & 63) & ONE)


@inlined
def add(words: Words, member: int) -> None:
    words[member >> 6] |= ONE << np.uint64(member & 63)


@inlined
def depth(nested: Words, member: int) -> int:
    """In how many of these sets it is, where each lies within the one before."""
    count = 0
    for row in range(len(nested)):
        count += bool(nested[row, np.uint64(member >> 6)] >> np.uint64(member & 63) & ONE)
    return count


@inlined
def size(words: Words) -> int:
    count = 0
    for word in range(len(words)):
        count += popcount(words[word])
    return count


@inlined
def shared(words: Words, others: Words) -> int:
    """How many members two sets have in common."""
    count = 0
    for word in range(len(words)):
        count += popcount(words[word] & others[word])
    return count


@inlined
def intersect(result: Words, words: Words, others: Words) -> None:
    for word in range(len(result)):
        result[word] = words[word] & others[word]


@inlined
def subtract(words: Words, others: Words) -> None:
    for word in range(len(words)):
        words[word] &= ~others[word]


@inlined
def clear(words: Words) -> None:
    for word in range(len(words)):
        words[word] = ZERO


@inlined
def pop_first(words: Words) -> int:
    """Remove and return the lowest member, or -1 if there is none."""
    for word in range(len(words)):
        bits = words[word]
        if bits:
            words[word] = bits & (bits - ONE)
            return word * 64 + lowest_bit(bits)
    return -1


@inlined
def first(words: Words) -> int:
    """The lowest member, or -1 if there is none."""
    for word in range(len(words)):
        if words[word]:
            return word * 64 + lowest_bit(words[word])
    return -1


@inlined
def nth_bit(word: np.uint64, rank: int) -> int:
    """The set bit that has `rank` others below it, without branches.

    Each byte of `running` counts the bits up to and including that byte, and all are compared at once.
    """
    pairs = word - (word >> ONE & _EVERY_BYTE * np.uint64(0x55))
    low_pairs = _EVERY_BYTE * np.uint64(0x33)
    nibbles = (pairs & low_pairs) + (pairs >> np.uint64(2) & low_pairs)
    running = (nibbles + (nibbles >> np.uint64(4)) & _EVERY_BYTE * np.uint64(0x0F)) * _EVERY_BYTE
    tops = _EVERY_BYTE * np.uint64(0x80)
    start = np.uint64(8 * popcount((np.uint64(rank) * _EVERY_BYTE | tops) - running & tops))
    below = running << np.uint64(8) >> start & np.uint64(255)
    return int(np.int64(start) + _NTH_IN_BYTE[word >> start & np.uint64(255), np.uint64(rank) - below])


@inlined
def natural(number: int) -> int:
    """The same number, known not to be negative. As an index, it needs no test for counting from the end."""
    return number & 0x7FFFFFFF


@inlined
def drop_below(words: Words, member: int) -> None:
    for word in range(member >> 6):
        words[word] = ZERO
    words[member >> 6] &= ~ZERO << np.uint64(member & 63)


@inlined
def highest_bit(word: np.uint64) -> int:
    for power in range(6):
        word |= word >> np.uint64(1 << power)
    return popcount(word) - 1
