"""How ships, placements and totals are named in a sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from gameboard import Grid, Line, Squares, common
from gameboard.words import capitalised, counted, joined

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


def title(line: Line) -> str:
    return capitalised(str(line))


def span(grid: Grid, run: Squares) -> str:
    """A stretch of one line, by its ends: `R2C3`, or `R2C3–R2C5`."""
    first, last = grid.cell(run), grid.cell(1 << run.bit_length() - 1)
    return str(first) if first == last else f"{first}–{last}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`A, B and C`, with none left out."""
    names = list(items)
    return joined(names, last, most=len(names))


def spans(grid: Grid, runs: Iterable[Squares], last: str = "and") -> str:
    return listed((span(grid, run) for run in runs), last)


def named(grid: Grid, squares: Squares, last: str = "and") -> str:
    """Every one of the squares, with neighbours in a line as a stretch: `R1C1–R1C4 and R3C2`."""
    runs = []
    while squares:
        parts = (part for line in grid.lines if (part := squares & line.squares))
        stretches = (run for part in parts for run in grid.groups(part))
        runs.append(longest := max(stretches, key=int.bit_count))
        squares ^= longest
    return spans(grid, sorted(runs, key=lambda run: run & -run), last)


def outcome(grid: Grid, filled: Squares, empty: Squares) -> str:
    """`R1C1 is a ship square, and R2C2–R2C4 are water`."""
    parts = []
    if filled:
        parts.append(
            f"{named(grid, filled)} {'is a ship square' if filled.bit_count() == 1 else 'are ship squares'}"
        )
    if empty:
        parts.append(f"{named(grid, empty)} {'is' if empty.bit_count() == 1 else 'are'} water")
    return ", and ".join(parts)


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


def some(number: int, noun: str) -> str:
    """`one place`, `three places`, `12 places`."""
    return f"{spelled(number)} {noun}{'s' * (number != 1)}"


def clashing(places: int) -> str:
    """Said of places that cannot all be used."""
    return "which overlap or touch" if places == 2 else "and two of those overlap or touch"


def the_missing(number: int, length: int) -> str:
    """`the missing ship of four`, `the two missing ships of three`."""
    return (
        f"the missing {ship(length)}"
        if number == 1
        else f"the {spelled(number)} missing {ship(length, True)}"
    )


def lines(several: Sequence[Line]) -> str:
    """`row 2`, `rows 2 and 6 and column 4`."""
    parts = []
    for kind in ("row", "column"):
        if numbers := [line.number + 1 for line in sorted(several) if line.is_row == (kind == "row")]:
            parts.append(f"{kind}{'s' * (len(numbers) > 1)} {listed(numbers)}")
    return joined(parts)


def cases(grid: Grid, alternatives: Sequence[Squares]) -> str:
    """`R1C1 or R1C3`, `R1C1 with R1C3–R1C4; or R1C2 with R1C4–R1C5`."""
    runs = [[span(grid, run) for run in grid.groups(squares)] for squares in alternatives]
    if all(len(parts) == 1 for parts in runs):
        return spans(grid, alternatives, "or")
    return "; or ".join(f"{first} with {listed(rest)}" if rest else first for first, *rest in runs)


def agreement(
    grid: Grid, ways: Sequence[Squares], filled: Squares, empty: Squares, subject: str = "it"
) -> str:
    """The clause that says what follows, whichever of these sets of ship squares is the true one."""
    if len(ways) == 1:
        return f"so {outcome(grid, filled, empty)}"
    touched = empty & common(map(grid.ring, ways))
    claims = effects(grid, {"covers": filled}, {"touches": touched, "leaves out": empty & ~touched})
    return f"and {'either way' if len(ways) == 2 else 'in every case'} {subject} {claims}"


def effects(grid: Grid, ship: Mapping[str, Squares], water: Mapping[str, Squares]) -> str:
    """`covers R1C1, which must be ship, and touches R2C2, which must be water`."""
    claims = []
    for verbs, state in (ship, "ship"), (water, "water"):
        if done := [f"{verb} {named(grid, squares)}" for verb, squares in verbs.items() if squares]:
            claims.append(f"{' and '.join(done)}, which must be {state}")
    return ", and ".join(claims)
