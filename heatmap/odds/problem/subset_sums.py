"""The weight of any set of candidates, by looking up each of its bytes.

Nothing is ever subtracted, so the sums are accurate however uneven the weights are.
"""

import numpy as np

from gameboard.arrays import ONE, Floats
from gameboard.compiled import inlined, lowest_bit

_BYTE = np.uint64(255)
_BITS_OF_BYTES = (np.arange(256) >> np.arange(8)[:, None] & 1).astype(np.float64)


def subset_sums(by_slot: Floats) -> Floats:
    """[word, 256 * byte of the word + its value]: the sum over the slots whose bits are set."""
    sums: Floats = by_slot.reshape(-1, 8, 8) @ _BITS_OF_BYTES
    return sums.reshape(-1, 8 * 256)


@inlined
def _byte_sum(sums: Floats, word: int, members: np.uint64, byte: int) -> float:
    value = members >> np.uint64(8 * byte) & _BYTE
    return float(sums[np.uint64(word), np.uint64(256 * byte) + value])


@inlined
def word_sum(sums: Floats, word: int, members: np.uint64) -> float:
    """The weight of the members of one word."""
    low = high = 0.0
    for byte in range(4):
        low += _byte_sum(sums, word, members, byte)
        high += _byte_sum(sums, word, members, byte + 4)
    return low + high


@inlined
def member_at(sums: Floats, word: int, members: np.uint64, target: float) -> int:
    """The slot at which the running sum over a word's members passes `target`. The word is not empty."""
    byte, below, reach = 0, 0.0, 0.0
    for earlier in range(7):
        reach += _byte_sum(sums, word, members, earlier)
        byte += reach <= target
        below = reach if reach <= target else below
    bit = 8 * byte
    for count in range(1, 8):
        lowest = members & ((ONE << np.uint64(8 * byte + count)) - ONE)
        bit += below + _byte_sum(sums, word, lowest, byte) <= target
    if not members >> np.uint64(bit) & ONE:  # Rounding carried the target past the last member.
        bit = lowest_bit(members)
    return 64 * word + bit
