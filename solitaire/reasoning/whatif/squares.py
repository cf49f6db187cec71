"""The choices that need no knowledge of the puzzle, and the headlines of the what-ifs on them."""

from collections.abc import Sequence
from typing import Any

from gameboard import Grid, Squares, union
from gameboard.words import capitalised, joined
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.split import Case, Chains, Split, steps_in, would_fail
from solitaire.reasoning.step import PLAIN_WHAT_IF, Step
from solitaire.reasoning.telling import Telling, lines_in, named, sentences

_LONG, _VERY_LONG = 12, 40
"""A chain of so many steps is summed up by two key moves, or by three."""


class OneSquare(Split):
    """A square is filled, or it is empty."""

    def __init__(self, logic: Logic[Any], grid: Grid, square: Squares) -> None:
        self._logic, self._grid, self._square = logic, grid, square
        self.cases = (Case(filled=square), Case(empty=square))

    def basis(self) -> Step:
        return Step(PLAIN_WHAT_IF, str, focus=self._square)

    def again(self, facts: Any) -> Split:
        return self

    def supposing(self, case: Case, used: Case) -> str:
        return f"Suppose {self._grid.cell(self._square)} is {_state(self._logic, case)}."

    def verdict(self, failed: Chains, left: Sequence[Case], decided: Case) -> Telling:
        [(case, steps)], logic, grid = failed.items(), self._logic, self._grid
        text = f"{_headline(logic, grid, case, steps)} {_conclusion(logic, grid, left[0])}"
        return Telling(text, _at_fault(grid, steps) | self._square)


class SeveralSquares(Split):
    """One of several squares has the mark that is `supposed` for it, or they all have the other."""

    def __init__(self, logic: Logic[Any], grid: Grid, supposed: Sequence[Case]) -> None:
        self._logic, self._grid = logic, grid
        none = Case(union(case.empty for case in supposed), union(case.filled for case in supposed))
        self.cases = (*supposed, none)

    def basis(self) -> Step:
        return Step(PLAIN_WHAT_IF, str, focus=sum(self.cases[0]))

    def again(self, facts: Any) -> Split:
        return self

    def supposing(self, case: Case, used: Case) -> str:
        return f"Suppose {self._grid.cell(sum(case))} is {_state(self._logic, case)}."

    def verdict(self, failed: Chains, left: Sequence[Case], decided: Case) -> Telling:
        (case, steps), logic, grid = next(iter(failed.items())), self._logic, self._grid
        others = f"The same goes for {named(grid, sum(decided) & ~sum(case))}."
        text = sentences(_headline(logic, grid, case, steps), others, _conclusion(logic, grid, decided))
        return Telling(text, _at_fault(grid, steps) | sum(case))


class SharedEffect(Split):
    """Any of several squares, marked one way, would make the same marks: the `effect`.

    So either that effect holds, or they are all marked the other way. One chain then does for them all.
    """

    def __init__(self, logic: Logic[Any], grid: Grid, supposed: Case, effect: Case, cause: Step) -> None:
        """`cause` is the move by which the `supposed` marks have the effect."""
        self._logic, self._grid, self._supposed, self._cause = logic, grid, supposed, cause
        self.cases = (effect, Case(supposed.empty, supposed.filled))

    def basis(self) -> Step:
        cause = self._cause
        return Step(PLAIN_WHAT_IF, str, evidence=cause.evidence, lines=cause.lines, focus=sum(self.cases[0]))

    def again(self, facts: Any) -> Split:
        return self

    def supposing(self, case: Case, used: Case) -> str:
        return f"Suppose there is {self._marks(case)}."

    def verdict(self, failed: Chains, left: Sequence[Case], decided: Case) -> Telling:
        [(effect, steps)], logic, grid = failed.items(), self._logic, self._grid
        how = logic.first_effect(self._cause, sum(decided))
        text = sentences(
            f"{capitalised(_state(logic, self._supposed))} at {named(grid, sum(decided), 'or')} would "
            f"{f'{how}, and ' * bool(how)}put {self._marks(effect)}.",
            _key_moves(logic, grid, steps),
            f"That {would_fail(steps)}.",
            _conclusion(logic, grid, decided),
        )
        return Telling(text, sum(effect))

    def _marks(self, case: Case) -> str:
        """`water at R1C1 and R1C2`."""
        marks = []
        for part in filter(any, (Case(filled=case.filled), Case(empty=case.empty))):
            state = _state(self._logic, part)
            each = "each of " * (state.startswith("a ") and sum(part).bit_count() > 1)
            marks.append(f"{state} at {each}{named(self._grid, sum(part))}")
        return joined(marks)


def _headline(logic: Logic[Any], grid: Grid, case: Case, steps: Sequence[Step]) -> str:
    """Why one square is worth trying, the key moves of a long chain, and the rule that breaks."""
    cell, supposed = grid.cell(sum(case)), _state(logic, case)
    if len(steps) == 1:
        return f"{capitalised(supposed)} at {cell} {would_fail(steps)}."
    return sentences(
        f"{cell} is worth trying, as {supposed} there would {_first_effect(logic, grid, sum(case), steps)}.",
        _key_moves(logic, grid, steps),
        f"That {would_fail(steps)}.",
    )


def _first_effect(logic: Logic[Any], grid: Grid, square: Squares, steps: Sequence[Step]) -> str:
    """Inside another argument, a chain may open with moves that owe nothing to this square."""
    first = next((step for step in steps[:-1] if step.rests_on(0) & square), steps[0])
    if not first.chain and (effect := logic.first_effect(first, square)):
        return effect
    return f"narrow down {first.about}" if first.about else f"make {_a_mark(logic, grid, first)}"


def _at_fault(grid: Grid, steps: Sequence[Step]) -> Squares:
    """Where the rule breaks, unless the headline says so by naming lines."""
    end = steps[-1].telling
    return 0 if lines_in(grid, end.breaks) else end.shows


def _conclusion(logic: Logic[Any], grid: Grid, decided: Case) -> str:
    each = "each of " * (sum(decided).bit_count() > 1)
    return f"So {each}{named(grid, sum(decided))} is {_state(logic, decided)}."


def _state(logic: Logic[Any], case: Case) -> str:
    return logic.filled_word if case.filled else logic.empty_word


def _a_mark(logic: Logic[Any], grid: Grid, step: Step) -> str:
    """One that the step makes: `R1C1 water`."""
    return f"{grid.cell(step.filled or step.empty)} {_state(logic, Case(step.filled))}"


def _key_moves(logic: Logic[Any], grid: Grid, steps: Sequence[Step]) -> str:
    """A mark from each of the hardest links of a long chain. A short one needs no summary."""
    length = steps_in(steps)
    count = 0 if length < _LONG else 2 if length < _VERY_LONG else 3
    marks = [_a_mark(logic, grid, steps[place]) for place in logic.hardest(steps[:-1], count)]
    return f"The key {'moves then make' if marks[1:] else 'move then makes'} {joined(marks)}." * bool(marks)
