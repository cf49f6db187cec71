"""Plain deductions that shrink a problem before any engine sees it.

Every hit and every ship needs one of its candidates. So a candidate that collides with all of them is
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
def _settle(found: Candidates, slot: int, hits: int) -> int:
    """Place a ship for good, and drop the hits under it. Returns how many hits are left."""
    group = found.group[slot]
    found.ships[group] -= 1
    bits.intersect(found.usable, found.usable, found.fits[slot])
    if found.ships[group] == 0:
        bits.subtract(found.usable, found.of_group[group])
    kept = 0
    for hit in range(hits):
        if not bits.has(found.on_hit[hit], slot):
            bits.intersect(found.on_hit[kept], found.on_hit[hit], found.usable)
            kept += 1
    return kept


@merged
def narrow(found: Candidates, hits: int, settled: Ints, scratch: Words) -> tuple[int, int, int]:
    """Deduce until nothing changes, listing the slots that are `settled`.

    Returns the ways to deal ships to those slots (0 on a contradiction), their number, and the hits left.
    """
    groups, ways, count, before = len(found.ships), 1, 0, -1
    while before != bits.size(found.usable):
        before, need = bits.size(found.usable), 0
        while need < groups + hits:
            options = found.of_group[need] if need < groups else found.on_hit[need - groups]
            wanted = found.ships[need] if need < groups else 1
            bits.intersect(options, options, found.usable)
            available = bits.size(options)
            if available < wanted:
                return 0, count, hits
            if wanted and available == wanted:
                slot = settled[count] = bits.first(options)
                ways, count = ways * found.ships[found.group[slot]], count + 1
                hits = _settle(found, slot, hits)
            elif wanted:
                _keep_supported(found, options, scratch)
            need += 1
    return ways, count, hits
