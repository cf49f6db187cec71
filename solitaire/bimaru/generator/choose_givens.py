"""Turn a layout into a puzzle of some grade, by choosing its givens."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from gameboard import Board, Budget, Squares, singles
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.decide import by_search
from solitaire.bimaru.techniques.logic import SteeringLogic
from solitaire.generation import finishes
from solitaire.reasoning.logic import BASIC, NESTED

_LARGE = 12 * 12
_WORK_A_TRIAL = 20_000
_SHIP_GIVENS = 0.75
"""How often a new given is part of a ship, not water."""


@dataclass(frozen=True)
class GivenChooser:
    """Chooses the givens for one layout."""

    layout: Board
    grade: int
    fewest_givens: int
    rng: Random
    clock: Budget

    def puzzle(self) -> Bimaru | None:
        """Show plenty, then take away each given that the grade can do without. None if it is too easy.

        Trials on a large board are slow, so there it stops as soon as the puzzle is hard enough.
        """
        shown = self._plenty()
        if self.layout.grid.everything.bit_count() > _LARGE:
            *_, shown = self._fewer(shown, lambda rest: not self._left_open(rest))
            choices = self._fewer(shown, self._suffices)
        elif not self.fewest_givens and self._suffices(0):
            choices = iter([0])
        else:
            *_, shown = self._fewer(shown, self._suffices)
            choices = iter([shown])
        hard_enough = (Bimaru.of_layout(self.layout, shown) for shown in choices if not self._too_easy(shown))
        return next(hard_enough, None)

    def _fewer(self, shown: Squares, suffices: Callable[[Squares], bool]) -> Iterator[Squares]:
        """These givens, and then what is left after each that can be taken away."""
        yield shown
        for square in self.rng.sample(list(singles(shown)), shown.bit_count()):
            if shown.bit_count() > self.fewest_givens and suffices(shown ^ square):
                shown ^= square
                yield shown

    def _plenty(self) -> Squares:
        """Givens with which the compiled techniques finish: one more wherever they stall."""
        shown, everything = 0, self.layout.grid.everything
        while left := self._left_open(shown):
            shown |= self._one_of(left)
        while shown.bit_count() < min(self.fewest_givens, self.layout.filled.bit_count()):
            shown |= self._one_of(everything & ~shown)
        return shown

    def _left_open(self, shown: Squares) -> Squares:
        """Where the compiled techniques of this grade stall."""
        puzzle = Bimaru.of_layout(self.layout, shown)
        logic = SteeringLogic(puzzle)
        rungs = min(logic.rungs(self.grade), logic.chain_reaches[-1])
        return (logic.settle(puzzle.start, rungs, self.clock) or self.layout).undecided

    def _too_easy(self, shown: Squares) -> bool:
        return self.grade > BASIC and self._finishes(Bimaru.of_layout(self.layout, shown), self.grade - 1)

    def _one_of(self, squares: Squares) -> Squares:
        ships = squares & self.layout.filled
        return self.rng.choice(
            list(singles(ships if ships and self.rng.random() < _SHIP_GIVENS else squares))
        )

    def _suffices(self, shown: Squares) -> bool:
        """Nested what-ifs finish nearly any puzzle with one solution, so that is left to the checks."""
        if self.clock.out_of_time:
            return False
        puzzle = Bimaru.of_layout(self.layout, shown)
        if self.grade > BASIC:
            status = by_search(puzzle, puzzle.start, Budget(work=1)).status
            if status != "unique" or self.grade == NESTED:
                return status == "unique"
        return self._finishes(puzzle, self.grade)

    def _finishes(self, puzzle: Bimaru, grade: int) -> bool:
        return finishes(
            SteeringLogic(puzzle), puzzle, self.layout, grade, Budget(self.clock.seconds_left, _WORK_A_TRIAL)
        )
