"""Small pieces of English that messages and reasons share."""

from collections.abc import Iterable

from gameboard.grid import Grid, Squares


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 square`, `3 squares`, `1,200 ways`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def joined(items: Iterable[object], last: str = "and", most: int = 6) -> str:
    """`A, B and C`. A list longer than `most` ends in `and 4 more`."""
    names = [str(item) for item in items]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def named(grid: Grid, squares: Squares, last: str = "and") -> str:
    return joined(grid.cells(squares), last)


def are(grid: Grid, squares: Squares, state: str) -> str:
    """`R1C1 is water`, `R1C1 and R1C2 are water`."""
    return f"{named(grid, squares)} {'is' if squares.bit_count() == 1 else 'are'} {state}"


def capitalised(text: str) -> str:
    """Raise the first letter and leave the rest, unlike `str.capitalize`."""
    return text[:1].upper() + text[1:]


def percent(chance: float, proved: bool) -> str:
    """A whole percentage that reads 0 or 100 only when that is proved."""
    rounded = round(100 * chance)
    if proved or 0 < rounded < 100:
        return str(rounded)
    return "<1" if rounded == 0 else ">99"
