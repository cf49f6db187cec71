"""Plain deductions that shrink a problem before any engine sees it.

Every need and every ship needs one of its candidates. So a candidate that collides with all of them is
ruled out, and where only one is left, that ship is settled and leaves the problem.
"""

from gameboard.arrays import ONE, ZERO, Ints, Words
from gameboard.compiled import lowest_bit, merged
from heatmap.odds.problem import Candidates, bits


@merged
def _keep_supported(found: Candidates, options: Words, doubtful: Words) -> None:
    """One of `options` is in every layout: rule out the other candidates that fit none of them."""
    usable = found.usable
    for word in range(len(usable)):
        doubtful[word] = usable[word] & ~options[word]
    for word in range(len(usable)):
        untried = options[word]
        while untried:
            slot = 64 * word + lowest_bit(untried)
            untried &= untried - ONE
            group = found.group[slot]
            fits, own, has_twin = found.fits[slot], found.of_group[group], found.ships[group] > 1
            remaining = ZERO
            for column in range(len(usable)):
                doubtful[column] &= ~fits[column] if has_twin else ~fits[column] | own[column]
                remaining |= doubtful[column]
            if not remaining:
                return
    bits.subtract(usable, doubtful)


@merged
def _settle(found: Candidates, slot: int) -> None:
    """Place a ship for good, and take what it covers off the needs."""
    group = found.group[slot]
    found.ships[group] -= 1
    bits.intersect(found.usable, found.usable, found.fits[slot])
    if found.ships[group] == 0:
        bits.subtract(found.usable, found.of_group[group])
    for need in range(len(found.wanted)):
        met = bits.depth(found.exceeds[need], slot)
        if met:
            found.wanted[need] -= met
            bits.subtract(found.usable, found.exceeds[need, found.wanted[need]])


@merged
def narrow(found: Candidates, settled: Ints, scratch: Words) -> tuple[int, int]:
    """Deduce until nothing changes, listing the slots that are `settled`.

    Returns the ways to deal ships to those slots (0 on a contradiction), and their number.
    """
    groups, ways, count, before = len(found.ships), 1, 0, -1
    for need in range(len(found.wanted)):
        bits.subtract(found.usable, found.exceeds[need, found.wanted[need]])
    while before != bits.size(found.usable):
        before = bits.size(found.usable)
        for index in range(groups + len(found.wanted)):
            options = found.of_group[index] if index < groups else found.exceeds[index - groups, 0]
            fewest = found.ships[index] if index < groups else min(found.wanted[index - groups], 1)
            bits.intersect(options, options, found.usable)
            available = bits.size(options)
            if available < fewest:
                return 0, count
            if fewest and available == fewest:
                slot = settled[count] = bits.first(options)
                ways, count = ways * found.ships[found.group[slot]], count + 1
                _settle(found, slot)
            elif fewest:
                _keep_supported(found, options, scratch)
    return ways, count
