"""How ships, placements and totals are named in a sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from gameboard import Grid, Line, Squares, common
from gameboard.words import capitalised, counted, joined
from solitaire.reasoning.telling import MOST_NAMED, by_name, in_each, listed, sentences, some, span, spelled

_MOST_LINES = 6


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


def spans(grid: Grid, runs: Iterable[Squares], last: str = "and") -> str:
    return listed((span(grid, run) for run in runs), last)


def namely(grid: Grid, runs: Sequence[Squares]) -> str:
    """What follows a count of places: `, R1C1 and R2C2–R2C3`. Many are left to be shown."""
    return f", {spans(grid, runs)}" if 0 < len(runs) < MOST_NAMED else ""


def can_name(grid: Grid, filled: Squares, empty: Squares) -> bool:
    return all(by_name(grid, squares) for squares in (filled, empty) if squares)


def outcome(grid: Grid, filled: Squares, empty: Squares) -> str:
    """`R1C1 is a ship square, and R2C2–R2C4 are water`, `nine more squares are water`."""
    parts = []
    for squares, one, several, many in (
        (filled, "a ship square", "ship squares", "ship"),
        (empty, "water", "water", "water"),
    ):
        if names := by_name(grid, squares):
            parts.append(f"{names} is {one}" if squares.bit_count() == 1 else f"{names} are {several}")
        elif squares:
            parts.append(f"{some(squares.bit_count(), 'more square')} are {many}")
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


def clashing(places: int) -> str:
    """Said of places that cannot all be used."""
    return "They overlap or touch." if places == 2 else "Two of them overlap or touch."


def the_missing(number: int, length: int) -> str:
    """`the missing ship of four`, `the two missing ships of three`."""
    return (
        f"the missing {ship(length)}"
        if number == 1
        else f"the {spelled(number)} missing {ship(length, True)}"
    )


def lines(several: Sequence[Line]) -> str:
    """`row 2`, `rows 2 and 6 and column 4`, `nine lines`."""
    if len(several) > _MOST_LINES:
        return some(len(several), "line")
    parts = []
    for kind in ("row", "column"):
        if numbers := [line.number + 1 for line in sorted(several) if line.is_row == (kind == "row")]:
            parts.append(f"{kind}{'s' * (len(numbers) > 1)} {listed(numbers)}")
    return joined(parts)


def runs(grid: Grid, squares: Squares) -> str:
    """One choice of ship squares: `R1C1 and R1C3–R1C4`."""
    return spans(grid, grid.groups(squares))


def agreement(
    grid: Grid, ways: Sequence[Squares], filled: Squares, empty: Squares, each: str = "Each"
) -> str:
    """What follows, whichever of these sets of ship squares is the true one."""
    if len(ways) == 1:
        return f"So {outcome(grid, filled, empty)}."
    touched = empty & common(map(grid.ring, ways))
    return effects(grid, each, filled, empty, "touches" if empty == touched else "rules out")


def effects(grid: Grid, subject: str, filled: Squares, empty: Squares, verb: str = "touches") -> str:
    """`Each covers R1C1, so that is ship. Each touches R2C2, so that is water.`"""
    return sentences(
        in_each(subject, "covers", grid, filled, "ship") if filled else "",
        in_each(subject, verb, grid, empty, "water") if empty else "",
    )
