"""How ships, berths and totals are named in a sentence."""

from collections.abc import Iterable

from gameboard import Grid, Squares
from gameboard.words import counted, joined

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def ship(length: int, plural: bool = False) -> str:
    """`single`, `ship of three`, `ships of three`."""
    ending = "s" if plural else ""
    return f"single{ending}" if length == 1 else f"ship{ending} of {spelled(length)}"


def ships(number: int, length: int) -> str:
    """`one single`, `two ships of three`."""
    return f"{spelled(number)} {ship(length, number != 1)}"


def ship_squares(number: int) -> str:
    return counted(number, "ship square")


def span(grid: Grid, run: Squares) -> str:
    """A straight run of squares: `R2C3`, or `R2C3–R2C5`."""
    first, last = grid.cell(run), grid.cell(1 << run.bit_length() - 1)
    return str(first) if first == last else f"{first}–{last}"


def spans(grid: Grid, runs: Iterable[Squares], last: str = "and") -> str:
    return joined((span(grid, run) for run in runs), last)


def named(grid: Grid, squares: Squares, last: str = "and") -> str:
    return joined(grid.cells(squares), last)


def are(grid: Grid, squares: Squares, state: str) -> str:
    """`R1C1 is water`, `R1C1 and R1C2 are water`."""
    return f"{named(grid, squares)} {'is' if squares.bit_count() == 1 else 'are'} {state}"


def outcome(grid: Grid, filled: Squares, empty: Squares) -> str:
    """`R1C1 is a ship square and R2C2 is water`."""
    ship_part = are(grid, filled, "a ship square" if filled.bit_count() == 1 else "ship squares")
    water_part = are(grid, empty, "water")
    if filled and empty:
        return f"{ship_part}, and {water_part}"
    return ship_part if filled else water_part
