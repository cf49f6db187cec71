"""One spare array for the counts, kept from sweep to sweep.

On a virtual machine, touching fresh memory can take longer than all the counting that is then done in it.
In a browser, small objects would split the space that it leaves, and the next sweep would need as much again.
"""

import weakref
from collections import deque

import numpy as np

from gameboard.arrays import Floats

_SMALLEST, _LARGEST = 500_000, 9_000_000
_spare: deque[Floats] = deque(maxlen=1)


def zeros(size: int) -> Floats:
    """The memory goes back when the array is dropped, so no view of it may outlive it."""
    if not _SMALLEST <= size <= _LARGEST:
        return np.zeros(size)
    try:
        whole = _spare.pop()
    except IndexError:
        try:
            whole = np.empty(_LARGEST)  # In a browser, `np.zeros` would touch all of it.
        except MemoryError:  # A browser's worker may have room for this sweep, and not for the largest.
            return np.zeros(size)
    part = whole[:size]
    part.fill(0)
    weakref.finalize(part, _spare.append, whole)
    return part
