"""One sentence for several routine moves of one kind, made on the same board."""

from collections.abc import Sequence

from gameboard import Squares, singles, union
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.techniques.by_pieces import none_covers
from solitaire.bimaru.techniques.facts import Facts
from solitaire.bimaru.techniques.telling import ending
from solitaire.reasoning.step import Step


def zero_lines(facts: Facts, steps: Sequence[Step]) -> str:
    return f"{_lines(steps)} have a total of 0, so {ending(facts.grid, steps, 'they are all water')}."


def full_lines(facts: Facts, steps: Sequence[Step]) -> str:
    rest = ending(facts.grid, steps, "the rest of each is water")
    return f"{_lines(steps)} have reached their totals, so {rest}."


def forced_lines(facts: Facts, steps: Sequence[Step]) -> str:
    first, *others = (facts.counts[step.lines[0]] for step in steps)
    needs = words.listed([first.needs, *(f"{count.line} needs {count.owed}" for count in others)])
    return f"{needs}, and each has only that many open squares, so {ending(facts.grid, steps)}."


def given_pieces(facts: Facts, steps: Sequence[Step]) -> str:
    grid, pieces = facts.grid, _focus(steps)
    ends = [end for end in facts.constants.ends if end.square & pieces]
    lone, going = [end for end in ends if not end.onward], [end for end in ends if end.onward]
    claims = []
    if lone:
        places = words.spans(grid, (end.square for end in lone))
        claims.append(
            f"the singles at {places} are whole ships"
            if lone[1:]
            else f"the single at {places} is a whole ship"
        )
    claims += [f"the end at {grid.cell(end.square)} goes on into {grid.cell(end.onward)}" for end in going]
    rest = ending(grid, steps, "every other square round these pieces is water")
    return f"{capitalised(words.listed(claims))}; ships never touch, so {rest}."


def finished_ships(facts: Facts, steps: Sequence[Step]) -> str:
    grid, claims = facts.grid, []
    shut = [step.focus for step in steps if step.focus & facts.finished_squares]
    longest = [step.focus for step in steps if step.focus not in shut]
    for ships, why in (shut, "shut in"), (longest, "as long as any ship that is missing"):
        if ships:
            claims.append(f"{words.spans(grid, ships)} {'are' if ships[1:] else 'is'} {why}")
    rest = ending(grid, steps, "there is water all round them")
    return f"{', and '.join(claims)}, which makes them finished ships, so {rest}."


def flanks(facts: Facts, steps: Sequence[Step]) -> str:
    ships = words.spans(facts.grid, (step.focus for step in steps))
    rest = ending(facts.grid, steps, "the squares along both their sides are water, corners included")
    return f"The ships at {ships} may not bend or touch another, so {rest}."


def corners(facts: Facts, steps: Sequence[Step]) -> str:
    squares = words.spans(facts.grid, (step.focus for step in steps))
    rest = ending(facts.grid, steps, "the squares diagonally next to them are water")
    return f"No ship may touch the ship squares {squares} at a corner, so {rest}."


def middle_pieces(facts: Facts, steps: Sequence[Step]) -> str:
    middles = words.spans(facts.grid, singles(_focus(steps)))
    return (
        f"A middle piece needs ship squares on two opposite sides, and only one way is left at {middles}, "
        f"so {ending(facts.grid, steps)}."
    )


def no_ship_fits(facts: Facts, steps: Sequence[Step]) -> str:
    return none_covers(facts, union(step.empty for step in steps))


def _lines(steps: Sequence[Step]) -> str:
    return capitalised(words.lines([step.lines[0] for step in steps]))


def _focus(steps: Sequence[Step]) -> Squares:
    return union(step.focus for step in steps)
