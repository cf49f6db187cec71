"""Styles made from a player's own earlier fleets: the same placements, the same squares, or anywhere else."""

from typing import NamedTuple, Self

import numpy as np

from gameboard.arrays import Floats
from heatmap.opponent.clues import Clues
from heatmap.opponent.table import PlacementColumns


class Echo(NamedTuple):
    """One way in which a fleet may follow from the earlier ones."""

    prior: float
    from_last: float = 0
    """The chance that a ship lies just where it lay in the last game."""
    from_any: float = 0
    """The chance that it lies where it lay in some earlier game."""
    squares: float = 0
    """How strongly it is drawn to the squares that ships have had."""
    shuns_last: float = 0
    """How strongly it keeps off the last fleet's squares."""


ECHOES = (
    Echo(0.015, from_last=0.4),
    Echo(0.015, from_last=0.75),
    Echo(0.010, from_last=0.97),
    Echo(0.015, from_any=0.15),
    Echo(0.020, from_any=0.5),
    Echo(0.015, from_any=0.85),
    Echo(0.010, squares=1),
    Echo(0.010, squares=2.5),
    Echo(0.010, shuns_last=2.5),
)
REPEATS = np.array([echo.from_last + echo.from_any for echo in ECHOES])
"""By echo: the chance that a placement comes back."""

_FADING = 0.88
"""What each game counts for, against the one after it."""
_GAMES_ASSUMED = 3.0
"""The squares' record starts with so many games that went as expected."""


class Memory(NamedTuple):
    """By column of a table: the chance that a given ship was found there."""

    last: Floats
    total: Floats
    """Summed over the games, each older one counting less."""
    games: float
    """The sum of what the games count for."""

    @classmethod
    def blank(cls, table: PlacementColumns) -> Self:
        return cls(np.zeros_like(table.by_dice), np.zeros_like(table.by_dice), 0.0)

    def after(self, clues: Clues, table: PlacementColumns) -> Self:
        found = found_placements(clues, table)
        return type(self)(found, _FADING * self.total + found, _FADING * self.games + 1)

    def ratios(self, table: PlacementColumns, usual: Floats) -> Floats:
        """[echo, column], for a player whose ratios would otherwise be the `usual` ones."""
        expected = table.heat(usual * table.by_dice)
        assumed = _GAMES_ASSUMED * expected + 1e-9
        surprise = np.log((table.heat(self.total) + assumed) / (self.games * expected + assumed))
        favoured = table.body @ surprise / np.sqrt(table.body.sum(axis=1))
        taken = np.minimum(1.0, table.body @ table.heat(self.last))
        _, from_last, from_any, squares, shuns_last = np.array(ECHOES).T[:, :, None]
        ratios = table.normalised(usual * np.exp(squares * favoured - shuns_last * taken))
        again = from_last * self.last + from_any * self.total / self.games
        for columns, _ in table.kinds:
            ratios[:, columns] *= 1 - again[:, columns].sum(axis=1, keepdims=True)
        with_repeats: Floats = ratios + again / table.by_dice
        return with_repeats


def found_placements(clues: Clues, table: PlacementColumns) -> Floats:
    """By column: the chance that a given ship lay there, so far as hits show it."""
    found = np.zeros_like(table.by_dice)
    np.add.at(found, list(clues.located.values()), 1.0)
    np.add.at(found, clues.covering, clues.chances)
    for columns, ships in table.kinds:
        found[columns] /= ships
    return found
