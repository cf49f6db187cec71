"""Odds against people: how they hide fleets, what one player's games teach, and how to hide well.

`styles` are ways to hide, over the `features` of a placement; `person` holds those fitted to real games.
`clues` says how well each style explains a game. `learning` weighs the styles game by game, with `memory`
for placements that come back and `contact` for whether ships touch. `portrait` puts the result in words.
"""

from heatmap.opponent.model import (
    STILL_LEARNING,
    Expectation,
    chance_of_no_habit,
    expectation_of,
    expectation_within,
    odds,
)

__all__ = [
    "STILL_LEARNING",
    "Expectation",
    "chance_of_no_habit",
    "expectation_of",
    "expectation_within",
    "odds",
]
