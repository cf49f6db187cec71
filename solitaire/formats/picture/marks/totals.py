"""The totals of a ship puzzle, on whichever sides of the grid they stand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.formats.picture.marks.numbers import LEGIBLE, Number, number_in
from solitaire.formats.picture.pixels import Pixels, Straightened

_DISTANCES = (0.07, 0.3, 0.55)
"""From the frame to the near side of the tiles that are tried, in squares."""


class Totals(NamedTuple):
    rows: list[Number | None]
    columns: list[Number | None]

    @property
    def legibility(self) -> float:
        """From 0 to 1, for the worse of the two sides."""
        return min(_legibility(self.rows, len(self.columns)), _legibility(self.columns, len(self.rows)))


def totals_beside(picture: Straightened) -> Totals:
    rows, columns = picture.grid.rows, picture.grid.columns

    def beside_rows(place: float) -> list[Pixels]:
        return [picture.tile(row, place) for row in range(rows)]

    def beside_columns(place: float) -> list[Pixels]:
        return [picture.tile(place, column) for column in range(columns)]

    faintest = picture.faintest_print
    return Totals(_best_side(beside_rows, columns, faintest), _best_side(beside_columns, rows, faintest))


def _best_side(
    tiles_at: Callable[[float], list[Pixels]], length: int, faintest: float
) -> list[Number | None]:
    """The nearest strip, before or after the lines, that reads best as totals of lines this long."""

    def score(distance: float, place: float) -> float:
        numbers = [number_in(tile, ruled=False, quickly=True) for tile in tiles_at(place)]
        return _legibility(numbers, length) - 0.1 * distance

    strips = [(distance, place) for distance in _DISTANCES for place in (length + distance, -1 - distance)]
    _, place = max(strips, key=lambda strip: score(*strip))
    numbers = [number_in(tile, ruled=False) for tile in tiles_at(place)]
    numbers = [number if number and number.ink.contrast > faintest else None for number in numbers]
    if _counts_up(numbers):
        return [None] * len(numbers)
    tallest = max((number.ink.height for number in numbers if number and number.chance > 0.5), default=0)
    return [
        number if number and (number.chance > LEGIBLE or number.ink.height > 0.6 * tallest) else None
        for number in numbers
    ]


def _legibility(numbers: Sequence[Number | None], length: int) -> float:
    if _counts_up(numbers):
        return 0.0
    fitting = (number for number in numbers if number and number.chance > 0.5 and number.value <= length)
    return sum(number.chance * (1 if number.ink.is_whole else 0.4) for number in fitting) / len(numbers)


def _counts_up(numbers: Sequence[Number | None]) -> bool:
    """Whether these only number the lines: 1, 2, 3 and so on."""
    in_step = (
        sum(number is not None and number.value == place for place, number in enumerate(numbers, first))
        for first in (0, 1)
    )
    return len(numbers) > 4 and max(in_step) > 0.75 * len(numbers)
