"""Inside kernels: sets as rows of 64-bit words."""

import numpy as np

from gameboard.arrays import ONE, ZERO, Words
from gameboard.compiled import inlined, lowest_bit, popcount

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
def nth(words: Words, rank: int) -> int:
    """The member that has `rank` members below it. Found by halving, without branches."""
    member, word = 0, words[0]
    for index in range(1, len(words)):
        count = popcount(word)
        beyond = rank >= count
        rank -= count * beyond
        member += 64 * beyond
        word = words[index] if beyond else word
    for power in range(5, 2, -1):
        half = 1 << power
        count = popcount(word & ((ONE << np.uint64(half)) - ONE))
        beyond = rank >= count
        rank -= count * beyond
        member += half * beyond
        word >>= np.uint64(half * beyond)
    return member + int(_NTH_IN_BYTE[word & np.uint64(255), np.uint64(rank)])


@inlined
def drop_below(words: Words, member: int) -> None:
    for word in range(member >> 6):
        words[word] = ZERO
    words[member >> 6] &= ~ZERO << np.uint64(member & 63)


@inlined
def keep(words: Words, others: Words) -> None:
    for word in range(len(words)):
        words[word] &= others[word]


@inlined
def highest_bit(word: np.uint64) -> int:
    for power in range(6):
        word |= word >> np.uint64(1 << power)
    return popcount(word) - 1
