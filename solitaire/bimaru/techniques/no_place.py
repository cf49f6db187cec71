"""Why a missing ship has no place left: each stretch that looks long enough, and what is wrong with it."""

from collections import defaultdict

from gameboard import Line, Squares, placements, union
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Facts


def no_place(facts: Facts, length: int) -> str:
    missing, faults = words.the_missing(facts.missing[length], length), _faults(facts, length)
    squares = "an open square" if length == 1 else f"{words.spelled(length)} squares in a row"
    if not faults:
        lines = "No line" if length == 1 else f"No line with a total of {length} or more"
        return f"{lines} has {squares} left, so there is no place for {missing}."
    claims = [f"{_along(facts, by_line)} would {fault}" for fault, by_line in faults.items()]
    return capitalised(
        f"a {words.ship(length)} {'; one '.join(claims)}; nowhere else has the room and the total, "
        f"so there is no place for {missing}."
    )


def _faults(facts: Facts, length: int) -> dict[str, dict[Line, Squares]]:
    """The placements that the water and the printed totals leave, by their fault and their line."""
    grid, faults = facts.grid, defaultdict[str, dict[Line, Squares]](dict)
    for (row, column), _, across, squares, _ in placements(grid, length):
        line = grid.lines[row if across else grid.rows + column]
        too_small = line in facts.counts and facts.counts[line].total < length
        if not too_small and not squares & (facts.water | facts.finished_squares):
            by_line = faults[_fault(facts, line, squares)]
            by_line[line] = by_line.get(line, 0) | squares
    return faults


def _fault(facts: Facts, line: Line, squares: Squares) -> str:
    if facts.grid.ring(squares) & facts.ships:
        return "touch another ship square"
    if line in facts.counts and (squares & facts.free).bit_count() > facts.counts[line].owed:
        return "take its line over the total"
    return "end on a middle piece"


def _along(facts: Facts, by_line: dict[Line, Squares]) -> str:
    """`within R1C1–R1C4 or R3C2–R5C2`."""
    stretches = [run for _, squares in sorted(by_line.items()) for run in facts.grid.groups(squares)]
    lone = union(stretches).bit_count() == len(stretches)
    return f"{'at' if lone else 'within'} {words.spans(facts.grid, stretches, 'or')}"
