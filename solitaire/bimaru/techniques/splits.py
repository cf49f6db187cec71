"""What an argument by cases tries out: where a ship lies, what a piece becomes, how a line is filled."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gameboard import Grid, Squares, singles, union
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.compiled.shortcuts import MOST_PLACES
from solitaire.bimaru.techniques.by_pieces import piece_name
from solitaire.bimaru.techniques.by_placements import about_length, have_places, no_room
from solitaire.bimaru.techniques.facts import Candidate, Count, Facts
from solitaire.reasoning.split import Case, Chains, Split, would_fail
from solitaire.reasoning.step import BY_CASES, Step
from solitaire.reasoning.telling import Telling, by_name, sentences, some, span, spelled

_MOST_FILLINGS = 6
_MOST_TOLD = 2


def splits(facts: Facts) -> Iterator[Split]:
    """Every choice with few enough cases for a reader to check."""
    for length, places in facts.placements.items():
        if facts.missing[length] < len(places) <= MOST_PLACES:
            yield ShipSplit(facts, length)
    for piece in facts.unfinished:
        if 1 < len((split := PieceSplit(facts, piece.squares)).cases) <= MOST_PLACES:
            yield split
    for count in facts.counts.values():
        if 2 < count.ways <= _MOST_FILLINGS:
            yield LineSplit(facts, count)


class _PlacementSplit(Split):
    """Each case is one ship, with water all round it."""

    def __init__(self, facts: Facts, places: Sequence[Candidate]) -> None:
        self._facts = facts
        self.cases = [Case(place.squares, place.ring) for place in places]

    def supposing(self, case: Case, used: Case) -> str:
        grid = self._facts.grid
        ship = f"a {words.ship(case.filled.bit_count())} lies at {span(grid, case.filled)}"
        return f"Suppose {ship}{_with_water(grid, used.empty)}."

    def _tried(
        self, opening: str, breaks: str, failed: Chains, left: Sequence[Case], decided: Case
    ) -> Telling:
        grid, ships = self._facts.grid, [case.filled for case in left]
        if len(left) < self.needed:
            end = "That leaves too few." if left else "So no place is left."
        elif len(left) > self.needed:
            rest = f"That leaves {spelled(len(left))}{words.namely(grid, ships)}."
            end = f"{rest} {words.agreement(grid, ships, *decided)}"
        else:
            water = _with_water(grid, decided.empty)
            end = f"So {'they lie' if left[1:] else 'it lies'} at {words.spans(grid, ships)}{water}."
        text = sentences(opening, _failures(grid, failed, "A ship at", grid.everything, is_all=not left), end)
        return Telling(text, union(case.filled for case in self.cases), breaks=breaks)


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

    def verdict(self, failed: Chains, left: Sequence[Case], decided: Case) -> Telling:
        opening = have_places(self._facts, self._length, by_name=False)
        return self._tried(opening, no_room(self._facts, self._length), failed, left, decided)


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

    def verdict(self, failed: Chains, left: Sequence[Case], decided: Case) -> Telling:
        ship = f"ship through {piece_name(self._facts, self._piece)}"
        opening = f"The {ship} has {some(len(self.cases), 'place')}."
        return self._tried(opening, f"leave no place for the {ship}", failed, left, decided)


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
        few = count.owed > 0 and 1 < count.ways <= MOST_PLACES
        return LineSplit(facts, count) if few else None

    def supposing(self, case: Case, used: Case) -> str:
        grid, count = self._facts.grid, self._count
        rest = f", and leaves {by_name(grid, used.empty) or 'the rest'} as water" if used.empty else ""
        return f"Suppose {count.line} takes {words.runs(grid, case.filled & count.free)}{rest}."

    def verdict(self, failed: Chains, left: Sequence[Case], decided: Case) -> Telling:
        grid, count = self._facts.grid, self._count
        if not left:
            end = f"So {count.line} cannot reach its total."
        elif len(left) == 1 or count.owed == 1:
            end = f"So {words.outcome(grid, *decided)}."
        else:
            end = f"The other {spelled(len(left))} agree that {words.outcome(grid, *decided)}."
        text = sentences(count.choices, _failures(grid, failed, "Taking", count.free, is_all=not left), end)
        return Telling(text, count.free, breaks=f"leave {count.line} no way to reach its total")


def _with_water(grid: Grid, beside: Squares) -> str:
    names = by_name(grid, beside)
    return f", with water at {names}" if names else ", with water all round" * bool(beside)


def _failures(grid: Grid, failed: Chains, lead: str, within: Squares, *, is_all: bool) -> str:
    """A sentence for each of a few cases, which it names by their ship squares `within`. More are counted."""
    each = [f"{lead} {words.runs(grid, case.filled & within)} {would_fail(failed[case])}." for case in failed]
    breaks = {steps[-1].telling.breaks for steps in failed.values()}
    is_plain = all(len(list(grid.groups(case.filled & within))) == 1 for case in failed)
    if len(failed) == 2 and len(breaks) == 1 and is_plain:
        either = " or ".join(words.runs(grid, case.filled & within) for case in failed)
        return f"{lead} {either} would {breaks.pop()}."
    if len(failed) <= _MOST_TOLD:
        return sentences(*each)
    every = "All " * is_all + spelled(len(failed)) + " of them" * (not is_all)
    if len(breaks) == 1:
        return f"{capitalised(every)} would {breaks.pop()}."
    return f"{capitalised(every)} fail. {each[0].replace(' would ', ', for one, would ', 1)}"
