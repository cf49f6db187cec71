"""What an argument by cases tries out: where a ship lies, what a piece becomes, how a line is filled."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb

from gameboard import Squares, singles
from solitaire.bimaru import words
from solitaire.bimaru.compiled.shortcuts import MOST_PLACES
from solitaire.bimaru.techniques.by_pieces import piece_name
from solitaire.bimaru.techniques.by_placements import about_length, have_places
from solitaire.bimaru.techniques.facts import Candidate, Count, Facts
from solitaire.reasoning.split import Case, Split
from solitaire.reasoning.step import BY_CASES, Step

_MOST_FILLINGS = 6


def splits(facts: Facts) -> Iterator[Split]:
    """Every choice with few enough cases for a reader to check."""
    for length, places in facts.placements.items():
        if facts.missing[length] < len(places) <= MOST_PLACES:
            yield ShipSplit(facts, length)
    for piece in facts.unfinished:
        if 1 < len((split := PieceSplit(facts, piece.squares)).cases) <= MOST_PLACES:
            yield split
    for count in facts.counts.values():
        if 2 < comb(count.free.bit_count(), count.owed) <= _MOST_FILLINGS:
            yield LineSplit(facts, count)


class _PlacementSplit(Split):
    """Each case is one ship, with water all round it."""

    def __init__(self, facts: Facts, places: Sequence[Candidate]) -> None:
        self._facts = facts
        self.cases = [Case(place.squares, place.ring) for place in places]

    def supposing(self, case: Case, used: Case) -> str:
        grid = self._facts.grid
        ship = f"a {words.ship(case.filled.bit_count())} lies at {words.span(grid, case.filled)}"
        return (
            "Suppose "
            f"{ship}{f', with water beside it at {words.named(grid, used.empty)}' if used.empty else ''}."
        )

    def _tried(self, failed: Sequence[Case], left: Sequence[Case], decided: Case, subject: str) -> str:
        """`A, B or C. The first two fail, so it lies at C, and ...`"""
        grid, ships = self._facts.grid, [case.filled for case in left]
        places = words.spans(grid, (case.filled for case in (*failed, *left)), "or")
        opening = f"{places}. {_failing(len(failed), len(left))}"
        if len(left) < self.needed:
            return f"{opening}, so {'too few are left' if left else f'there is nowhere for {subject}'}."
        if len(left) > self.needed:
            who = "it" if self.needed == 1 else "such a ship"
            return (
                f"{opening}, which leaves {words.spelled(len(left))}, "
                f"{words.agreement(grid, ships, *decided, who)}."
            )
        lies = f"{opening}, so {'they lie' if left[1:] else 'it lies'} at {words.spans(grid, ships)}"
        if not decided.empty:
            return f"{lies}."
        return (
            f"{lies}, with water beside {'them' if left[1:] else 'it'} at {words.named(grid, decided.empty)}."
        )


class ShipSplit(_PlacementSplit):
    """The missing ships of one length take as many of that length's placements."""

    def __init__(self, facts: Facts, length: int) -> None:
        super().__init__(facts, facts.placements[length])
        self._length, self.needed = length, facts.missing[length]

    def basis(self) -> Step:
        return about_length(self._facts, Step(BY_CASES, str), self._length)

    def again(self, facts: Facts) -> Split | None:
        few = 0 < facts.missing[self._length] <= len(facts.placements.get(self._length, ())) <= MOST_PLACES
        return ShipSplit(facts, self._length) if few else None

    def verdict(self, failed: Sequence[Case], left: Sequence[Case], decided: Case) -> str:
        subject = "it" if self.needed == 1 else "them"
        return f"{have_places(self._facts, self._length)}: {self._tried(failed, left, decided, subject)}"


class PieceSplit(_PlacementSplit):
    """An unfinished piece is part of one missing ship."""

    def __init__(self, facts: Facts, piece: Squares) -> None:
        super().__init__(facts, facts.through(piece))
        self._piece = piece

    def basis(self) -> Step:
        grounds = self._facts.having_tried(through=self._piece)
        return Step(BY_CASES, str, evidence=self._piece, grounds=grounds, focus=self._piece)

    def again(self, facts: Facts) -> Split | None:
        piece = next((piece.squares for piece in facts.unfinished if piece.squares & self._piece), 0)
        split = PieceSplit(facts, piece)
        return split if 0 < len(split.cases) <= MOST_PLACES else None

    def verdict(self, failed: Sequence[Case], left: Sequence[Case], decided: Case) -> str:
        opening = (
            f"The ship through {piece_name(self._facts, self._piece)} has "
            f"{words.some(len(self.cases), 'place')}"
        )
        return f"{opening}: {self._tried(failed, left, decided, 'it')}"


class LineSplit(Split):
    """A line takes just so many of its open squares, and the rest are water."""

    def __init__(self, facts: Facts, count: Count) -> None:
        self._facts, self._count = facts, count
        line, ships = count.line.squares, count.line.squares & facts.ships
        choices = map(sum, combinations(singles(count.free), count.owed))
        self.cases = [Case(ships | chosen, line & ~(ships | chosen)) for chosen in choices]

    def basis(self) -> Step:
        line = self._count.line
        marks = line.squares & ~self._facts.free
        return Step(BY_CASES, str, evidence=marks, lines=(line,), focus=line.squares, about=str(line))

    def again(self, facts: Facts) -> Split | None:
        count = facts.counts[self._count.line]
        few = count.owed > 0 and 1 < comb(count.free.bit_count(), count.owed) <= MOST_PLACES
        return LineSplit(facts, count) if few else None

    def supposing(self, case: Case, used: Case) -> str:
        grid, count = self._facts.grid, self._count
        rest = f", and leaves {words.named(grid, used.empty)} as water" if used.empty else ""
        return f"Suppose {count.line} takes {words.named(grid, case.filled & count.free)}{rest}."

    def verdict(self, failed: Sequence[Case], left: Sequence[Case], decided: Case) -> str:
        grid, count = self._facts.grid, self._count
        ways = words.cases(grid, [case.filled & count.free for case in (*failed, *left)])
        opening = (
            f"{count.needs} from {count.free.bit_count()} open ones, which gives "
            f"{words.some(len(self.cases), 'way')}: {ways}. {_failing(len(failed), len(left))}"
        )
        if not left:
            return f"{opening}, so {count.line} cannot reach its total."
        if len(left) == 1 or count.owed == 1:
            return f"{opening}, so {words.outcome(grid, *decided)}."
        return (
            f"{opening}, and the other {words.spelled(len(left))} agree that {words.outcome(grid, *decided)}."
        )


def _failing(failed: int, left: int) -> str:
    """`The first fails`, `The first two fail`, `Both fail`."""
    if not left:
        return {1: "It fails", 2: "Both fail"}.get(failed, f"All {words.spelled(failed)} fail")
    return "The first fails" if failed == 1 else f"The first {words.spelled(failed)} fail"
