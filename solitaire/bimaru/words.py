"""How ships, placements and totals are named in a sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from gameboard import Grid, Line, Squares, common
from gameboard.words import are, capitalised, counted, joined, named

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


def span(grid: Grid, run: Squares) -> str:
    """A stretch of one line, by its ends: `R2C3`, or `R2C3–R2C5`."""
    first, last = grid.cell(run), grid.cell(1 << run.bit_length() - 1)
    return str(first) if first == last else f"{first}–{last}"


def spans(grid: Grid, runs: Iterable[Squares], last: str = "and") -> str:
    return joined((span(grid, run) for run in runs), last)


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


def lines(some: Sequence[Line]) -> str:
    """`row 2`, `rows 2 and 6 and column 4`."""
    parts = []
    for kind in ("row", "column"):
        if numbers := [line.number + 1 for line in some if line.is_row == (kind == "row")]:
            parts.append(f"{kind}{'s' * (len(numbers) > 1)} {joined(numbers, most=10)}")
    return joined(parts)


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
    return f"{subject} can only lie {places}. {agreement(grid, runs, filled, empty, one_ship=True)}"


def agreement(
    grid: Grid, ships: Sequence[Squares], filled: Squares, empty: Squares, one_ship: bool = False
) -> str:
    """What follows whichever of these sets of ship squares is the true one."""
    if len(ships) == 1:
        return f"So {outcome(grid, filled, empty)}."
    opening = "Either way" if len(ships) == 2 else "In every case"
    touched, claims = empty & common(map(grid.ring, ships)), []
    if filled:
        covers = f"it covers {named(grid, filled)}, which must be ship"
        claims.append(covers if one_ship else outcome(grid, filled, 0))
    if touched:
        claims.append(f"{'it' if one_ship else 'a ship'} touches {named(grid, touched)}, which must be water")
    if unused := empty & ~touched:
        claims.append(f"{named(grid, unused)} {'is' if unused.bit_count() == 1 else 'are'} left as water")
    return f"{opening} {', and '.join(claims)}."
