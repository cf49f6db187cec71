"""Steps whose sentence ends in the squares that they decide, however many of those a chain asks for."""

from collections.abc import Callable, Sequence
from typing import Any

from gameboard import Grid, Line, Squares, union
from solitaire.bimaru import words
from solitaire.reasoning.step import CONTRADICTION, Step

Naming = Callable[[Squares, Squares], str]


def told(technique: str, naming: Naming, filled: Squares = 0, empty: Squares = 0, **rest: Any) -> Step:
    """A step whose sentence is made from the squares that it decides."""
    return Step(technique, lambda: naming(filled, empty), filled, empty, naming=naming, **rest)


def because(grid: Grid, premise: Callable[[], str]) -> Naming:
    """`PREMISE, so R1C1 is water.`"""
    return lambda filled, empty: f"{premise()}, so {words.outcome(grid, filled, empty)}."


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
    return Step(
        technique, lambda: f"{premise()}, so {plainly}.", filled, empty, naming=because(grid, premise), **rest
    )


def ending(grid: Grid, steps: Sequence[Step], plainly: str = "") -> str:
    """The conclusion of several routine steps that are told as one."""
    if plainly and not steps[0].is_link:
        return plainly
    return words.outcome(grid, union(step.filled for step in steps), union(step.empty for step in steps))


def broken(wording: Callable[[], str], evidence: Squares, *lines: Line) -> Step:
    return Step(CONTRADICTION, wording, evidence=evidence, lines=lines)
