"""Several routine moves of one kind, made on the same board: the rule is said once."""

from collections.abc import Sequence

from gameboard import Squares, union
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.techniques.by_pieces import none_covers
from solitaire.bimaru.techniques.facts import Facts
from solitaire.bimaru.techniques.telling import ending
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import MOST_NAMED, Telling, sentences, some


def zero_lines(facts: Facts, steps: Sequence[Step]) -> str:
    return f"{_lines(steps)} have a total of 0, so {ending(facts.grid, steps, 'they are all water')}."


def full_lines(facts: Facts, steps: Sequence[Step]) -> str:
    rest = ending(facts.grid, steps, "the rest of each is water")
    return f"{_lines(steps)} have reached their totals, so {rest}."


def forced_lines(facts: Facts, steps: Sequence[Step]) -> str:
    rest = ending(facts.grid, steps, "those are all ship")
    return f"{_lines(steps)} have only as many open squares as they need, so {rest}."


def given_pieces(facts: Facts, steps: Sequence[Step]) -> str:
    ends = [end for end in facts.constants.ends if end.square & _focus(steps)]
    goes_on = any(end.onward for end in ends)
    water = f"every {'other ' * goes_on}square round these pieces is water"
    return sentences(
        "A given single is a whole ship." * any(not end.onward for end in ends),
        "A given end shows where its ship goes on." * goes_on,
        f"Ships never touch, so {ending(facts.grid, steps, water)}.",
    )


def finished_ships(facts: Facts, steps: Sequence[Step]) -> Telling:
    is_shut = [bool(step.focus & facts.finished_squares) for step in steps]
    reasons = ["shut in"] * any(is_shut) + ["as long as any that is missing"] * (not all(is_shut))
    text = (
        f"{capitalised(_at(facts, steps, 'ship'))} are finished, as each is {' or '.join(reasons)}. "
        f"So {ending(facts.grid, steps, 'there is water all round them')}."
    )
    return Telling(text, _focus(steps))


def flanks(facts: Facts, steps: Sequence[Step]) -> str:
    rest = ending(facts.grid, steps, "there is water along both their sides, corners included")
    return f"{capitalised(_at(facts, steps, 'ship'))} may not bend or touch another, so {rest}."


def corners(facts: Facts, steps: Sequence[Step]) -> str:
    rest = ending(facts.grid, steps, "the squares diagonally next to them are water")
    return f"No ship may touch {_at(facts, steps, 'ship square')} at a corner, so {rest}."


def middle_pieces(facts: Facts, steps: Sequence[Step]) -> str:
    return (
        "A middle piece needs ship squares on two opposite sides. "
        f"{capitalised(_at(facts, steps, 'middle piece'))} have only one way left, "
        f"so {ending(facts.grid, steps, 'each runs that way')}."
    )


def no_ship_fits(facts: Facts, steps: Sequence[Step]) -> str:
    return none_covers(facts, union(step.empty for step in steps))


def _at(facts: Facts, steps: Sequence[Step], noun: str) -> str:
    """`the ships at R1C1 and R3C3–R3C4`, `these five ships`."""
    if len(steps) > MOST_NAMED:
        return f"these {some(len(steps), noun)}"
    return f"the {noun}s at {words.spans(facts.grid, (step.focus for step in steps))}"


def _lines(steps: Sequence[Step]) -> str:
    return capitalised(words.lines([step.lines[0] for step in steps]))


def _focus(steps: Sequence[Step]) -> Squares:
    return union(step.focus for step in steps)
