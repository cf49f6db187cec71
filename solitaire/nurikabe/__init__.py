"""Nurikabe: shade a connected wall, with no 2x2 block, that leaves each clue an island of its size.

Glossary:
    wall    the filled squares
    land    the empty squares, clues included
    island  the land that is joined to a clue
    stray   a piece of land that is not yet joined to any clue
    pool    a 2x2 block that is all wall, which the rules forbid
    reach   the squares that an island could still grow to
    shape   one way to finish an island
"""
