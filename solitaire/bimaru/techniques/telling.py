"""Steps whose sentences end in the squares that they decide, however many of those a chain asks for."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gameboard import Grid, Line, Squares, union
from solitaire.bimaru import words
from solitaire.reasoning.step import CONTRADICTION, Step
from solitaire.reasoning.telling import Telling, Way, by_name, span

Naming = Callable[[Squares, Squares], Telling | str]


def told(technique: str, naming: Naming, filled: Squares = 0, empty: Squares = 0, **rest: Any) -> Step:
    """A step whose sentence is made from the squares that it decides."""
    return Step(technique, lambda: naming(filled, empty), filled, empty, naming=naming, **rest)


def because(grid: Grid, premise: Callable[[], str], plainly: str = "") -> Naming:
    """`PREMISE, so R1C1 is water.` It ends `plainly` if the squares are too many to name."""

    def naming(filled: Squares, empty: Squares) -> str:
        is_plain = plainly and not words.can_name(grid, filled, empty)
        return f"{premise()}, so {plainly if is_plain else words.outcome(grid, filled, empty)}."

    return naming


def routine(
    technique: str,
    grid: Grid,
    premise: Callable[[], str],
    plainly: str,
    filled: Squares = 0,
    empty: Squares = 0,
    **rest: Any,
) -> Step:
    """A step that ends `plainly`, as in "the rest of it is water", and names its squares only in a chain."""
    naming = because(grid, premise, plainly)
    return Step(technique, lambda: f"{premise()}, so {plainly}.", filled, empty, naming=naming, **rest)


def ending(grid: Grid, steps: Sequence[Step], plainly: str) -> str:
    """The conclusion of several routine steps that are told as one. A chain names a few squares."""
    filled, empty = union(step.filled for step in steps), union(step.empty for step in steps)
    is_named = steps[0].is_link and words.can_name(grid, filled, empty)
    return words.outcome(grid, filled, empty) if is_named else plainly


def place(grid: Grid, ship: Squares, filled: Squares = 0, empty: Squares = 0) -> Way:
    """One of a ship's places, with what it does to the squares that a step decides."""
    effects = [
        f"{verb} {by_name(grid, squares) or 'the squares in question'}"
        for verb, squares in (("covers", filled & ship), ("touches", empty & grid.ring(ship)))
        if squares
    ]
    return Way(ship, f"{span(grid, ship)} {' and '.join(effects) or 'is free'}.", ship, grid.ring(ship))


def among_places(text: str, ways: Iterable[Way], breaks: str = "") -> Telling:
    """A step that compares these places of a ship."""
    every = tuple(ways)
    shows = union(way.squares for way in every)
    return Telling(text, shows, every if every[1:] else (), "place", breaks)


def broken(wording: Callable[[], Telling], evidence: Squares, *lines: Line) -> Step:
    return Step(CONTRADICTION, wording, evidence=evidence, lines=lines)
