"""How ships, berths and totals are named in a sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from gameboard import Cell, Grid, Line, Squares
from gameboard.words import capitalised, counted, joined
from solitaire.bimaru.facts import Count, common

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LISTED = 6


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


def title(line: Line) -> str:
    return capitalised(str(line))


def needs(count: Count) -> str:
    """`Row 3 needs 4 ship squares`, or `Row 3 needs 1 more ship square`."""
    more = "" if count.owed == count.total else "more "
    return f"{title(count.line)} needs {counted(count.owed, more + 'ship square')}"


def span(grid: Grid, run: Squares) -> str:
    """A run of squares by its ends, or an area by the corners of its box: `R2C3`, `R2C3–R2C5`."""
    rows, columns = zip(*grid.cells(run), strict=True)
    first, last = Cell(min(rows), min(columns)), Cell(max(rows), max(columns))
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


def any_of(lengths: Collection[int]) -> str:
    """`a ship of three`, `a single or a ship of two or four`."""
    longer = joined((spelled(length) for length in sorted(lengths) if length > 1), "or", most=10)
    return " or ".join(["a single"] * (1 in lengths) + [f"a ship of {longer}"] * bool(longer))


def still_missing(lengths: Sequence[int]) -> str:
    """`A ship of four is still missing`, `A ship of four and two ships of three are still missing`."""
    kinds = [
        ships(number, length) if number > 1 else f"a {ship(length)}"
        for length, number in Counter(lengths).items()
    ]
    return capitalised(f"{joined(kinds)} {'is' if len(lengths) == 1 else 'are'} still missing")


def ways(number: int) -> str:
    return f"{spelled(number)} ways" if number > 1 else "only one way"


def area(grid: Grid, squares: Squares) -> str:
    """`in row 2 (R2C1–R2C5)`, `within R1C3–R4C6`."""
    line = next((line for line in grid.lines if not squares & ~line.squares), None)
    if squares.bit_count() == 1:
        return f"at {span(grid, squares)}"
    return f"in {line} ({span(grid, squares)})" if line else f"in the box {span(grid, squares)}"


def cases(grid: Grid, alternatives: Sequence[Squares]) -> str:
    """`R1C1 or R1C3`, `R1C1 with R1C3–R1C4; or R1C2 with R1C4–R1C5`."""
    runs = [[span(grid, run) for run in grid.groups(squares)] for squares in alternatives]
    if all(len(parts) == 1 for parts in runs):
        return spans(grid, alternatives, "or")
    return "; or ".join(f"{first} with {joined(rest)}" if rest else first for first, *rest in runs)


def choices(grid: Grid, subject: str, runs: Sequence[Squares], filled: Squares, empty: Squares) -> str:
    """The places where a ship can be, and what they agree on."""
    if len(runs) == 1:
        return f"{subject} can only lie at {span(grid, runs[0])}{', with water all round it' * bool(empty)}."
    places = f"at {spans(grid, runs, 'or')}" if len(runs) <= _LISTED else f"in {spelled(len(runs))} places"
    return f"{subject} can only lie {places}. {agreement(grid, runs, filled, empty)}"


def agreement(grid: Grid, ships: Sequence[Squares], filled: Squares, empty: Squares) -> str:
    """What follows whichever of these sets of ship squares is the true one."""
    if len(ships) == 1:
        return f"So {outcome(grid, filled, empty)}."
    opening = "Either way" if len(ships) == 2 else "In every case"
    touched = empty & common(map(grid.ring, ships))
    claims = [f"a ship covers {named(grid, filled)}"] * bool(filled)
    if touched:
        claims.append(f"a ship touches {named(grid, touched)}, which must be water")
    if unused := empty & ~touched:
        claims.append(are(grid, unused, "water"))
    return f"{opening} {', and '.join(claims)}."
