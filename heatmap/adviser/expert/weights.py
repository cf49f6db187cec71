"""The 22 numbers by which the expert values a shot. `python -m fitting.expert` fits them."""

from typing import NamedTuple


class TermWeights(NamedTuple):
    """A weight for each term of a shot's value. Only the ratios of the first ten matter."""

    relative: float
    """On the chance of a hit, as a share of the best on offer."""
    chance: float
    follow_up_squared: float
    """On the square of the chance of hitting a ship that is already hit."""
    finding: float
    """From here on, for each hidden ship. On its chance there, as a share of its best."""
    finding_squared: float
    loose_share: float
    loose_worth: float
    strict_share: float
    strict_worth: float
    strict_finding: float
    """On the product of `strict_share` and `finding`."""
    kept_apart: float
    """What is left of the search's weights where ships keep apart. There each hit also clears the water
    around it, which spoils any pattern and makes a hit worth more."""


class ExpertWeights(NamedTuple):
    searching: TermWeights
    following_up: TermWeights
    """While a ship that is hit may be afloat."""


WEIGHTS = ExpertWeights(
    searching=TermWeights(39, 93, 0, 46, -23, 24, 32, 38, -37, 39, 0.3),
    following_up=TermWeights(113, 73, -16, 124, -41, 19, 22, 12, 29, 0, 0.1),
)
