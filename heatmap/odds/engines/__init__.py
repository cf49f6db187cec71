"""The compiled engines behind `odds`, `draw_layouts` and `diagnose`.

All evidence is first reduced to `Candidates`: the placements left to each ship, and the hits to cover.
The counter, the sweep and the sampler see nothing else, and each returns a weight for every candidate.

Glossary:
    square     a cell's bit number in its `Grid`
    berth      a placement's number in the table of all placements on an empty board
    group      ships of which the same is known, so that they have the same placements
    candidate  a berth that the evidence leaves open to a group; its number is its slot
    free       of a candidate: it lies on no hit. The others are covering
    settled    of a ship: it has only one place to be, so the engines need not place it
    work       an estimate of nanoseconds, made by counting, so that it is the same on every machine
"""
