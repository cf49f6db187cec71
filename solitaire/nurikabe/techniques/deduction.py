"""Make a step whose sentence can be told again for fewer squares, as a chain needs."""

from collections.abc import Callable
from functools import partial

from gameboard import Squares
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling

Sentence = Callable[[Squares, Squares], Telling | str]
"""Given the wall and the land to name, a few words that end in them."""


def deduction(
    technique: str,
    sentence: Sentence,
    *,
    wall: Squares = 0,
    land: Squares = 0,
    evidence: Squares,
    focus: Squares,
    shapes: tuple[Squares, ...] = (),
    grounds: Callable[[Squares], Squares] | None = None,
) -> Step:
    return Step(
        technique,
        partial(sentence, wall, land),
        wall,
        land,
        evidence,
        shapes=shapes,
        grounds=grounds,
        focus=focus,
        naming=sentence,
    )
