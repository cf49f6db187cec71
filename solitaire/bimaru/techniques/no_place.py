"""Why a missing ship has no place left: each stretch that looks long enough, and what is wrong with it."""

from collections import defaultdict

from gameboard import Line, Squares, placements, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Facts
from solitaire.reasoning.telling import Telling, Way, listed, span, spelled


def no_place(facts: Facts, length: int) -> Telling:
    missing, faults = words.the_missing(facts.missing[length], length), _faults(facts, length)
    ways = [
        _stretch(facts, length, run, fault)
        for fault, by_line in faults.items()
        for _, squares in sorted(by_line.items())
        for run in facts.grid.groups(squares)
    ]
    if not ways:
        lines = "No line" if length == 1 else f"No line with a total of {length} or more"
        squares = "an open square" if length == 1 else f"{spelled(length)} squares in a row"
        why = f"{lines} has {squares} left."
    elif len(ways) == 1:
        why = f"{ways[0].text} Nowhere else has the room and the total."
    else:
        why = f"Wherever the water leaves room, a {words.ship(length)} would {listed(faults, 'or')}."
    text, shows = f"{why} So there is no place for {missing}.", union(way.squares for way in ways)
    return Telling(text, shows, ways if ways[1:] else (), "stretch", f"leave no place for {missing}")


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


def _stretch(facts: Facts, length: int, run: Squares, fault: str) -> Way:
    where = f"{'at' if run.bit_count() == length else 'within'} {span(facts.grid, run)}"
    return Way(run, f"A {words.ship(length)} {where} would {fault}.", fault=run)
