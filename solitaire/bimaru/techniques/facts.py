"""What the techniques read off a board: its lines, its pieces, the missing ships and their placements."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

from gameboard import Board, Line, Squares, common, placements, union
from gameboard.words import counted
from solitaire.bimaru import givens, words
from solitaire.bimaru.puzzle import Bimaru, tips_of
from solitaire.reasoning.step import Grounds
from solitaire.reasoning.telling import some


class Candidate(NamedTuple):
    """A placement, with what the techniques ask about it. A single belongs to its row."""

    squares: Squares
    ring: Squares
    length: int
    line: Line
    spare: int
    """How many other ship squares its line may hold."""

    def touches(self, other: "Candidate") -> bool:
        """Whether the two overlap or meet, so that they cannot both be used."""
        return bool(self.squares & (other.squares | other.ring))


class Piece(NamedTuple):
    """A straight run of ship squares, which may be a whole ship or part of one."""

    squares: Squares
    length: int
    tips: Squares
    """The squares that it could grow into if they were open. A lone square has up to four."""


class Count(NamedTuple):
    """How a line stands against its total."""

    line: Line
    total: int
    owed: int
    free: Squares
    slack: int
    """How many of its open squares are water."""

    @property
    def needs(self) -> str:
        """`Row 3 needs 4 ship squares`, or `Row 3 needs 1 more ship square`."""
        more = "" if self.owed == self.total else "more "
        return f"{words.title(self.line)} needs {counted(self.owed, more + 'ship square')}"

    @property
    def ways(self) -> int:
        """How many choices of its open squares would meet its total."""
        return comb(self.free.bit_count(), self.owed)

    @property
    def choices(self) -> str:
        gives = some(self.ways, "way")
        return f"{self.needs} from {self.free.bit_count()} open ones, which gives {gives}."


class Constants:
    """What never changes while a puzzle is solved."""

    def __init__(self, puzzle: Bimaru) -> None:
        self.puzzle = puzzle
        self.fleet = Counter(puzzle.fleet)
        self.ends = givens.ends(puzzle)
        self.middles = givens.middles(puzzle)

    @cached_property
    def placements(self) -> dict[int, list[Candidate]]:
        """By length, longest first: the placements that the printed clues do not rule out at a glance."""
        return {length: list(self._placements(length)) for length in self.fleet}

    def _placements(self, length: int) -> Iterable[Candidate]:
        grid, start, totals = self.puzzle.grid, self.puzzle.start, self.puzzle.totals
        for (row, column), _, across, squares, _ in placements(grid, length):
            line = grid.lines[row if across else grid.rows + column]
            spare = totals.get(line, grid.rows + grid.columns) - length
            tips = squares & -squares | 1 << squares.bit_length() - 1
            if spare >= 0 and not squares & start.empty and not tips & self.middles:
                yield Candidate(squares, grid.ring(squares), length, line, spare)


@lru_cache(maxsize=8)
def constants_of(puzzle: Bimaru) -> Constants:
    """Kept for a while, since a player asks for one hint after another."""
    return Constants(puzzle)


class Facts:
    """One board of one puzzle. Its placements are worked out when they are first asked for."""

    def __init__(self, constants: Constants, board: Board, earlier: "Facts | None" = None) -> None:
        """This board has all the marks of an `earlier` one, whose facts are kept where they hold."""
        self.constants, self.board = constants, board
        self.grid, self.ships, self.water = board
        self.free: Squares = board.undecided
        self.counts: dict[Line, Count] = self._recounted(earlier)
        """The lines whose totals are shown."""
        self.pieces: list[Piece] = self._regrouped(earlier)
        self.finished = [piece for piece in self.pieces if not piece.tips & self.free]
        """The pieces that cannot grow."""
        self.unfinished = [piece for piece in self.pieces if piece.tips & self.free]
        self.finished_squares: Squares = union([piece.squares for piece in self.finished])
        same_ships = earlier and earlier.finished_squares == self.finished_squares
        self.missing: Counter[int] = earlier.missing if earlier and same_ships else self._ticked_off()
        """How many ships of each length are not finished, longest first."""
        self.longest = next(iter(self.missing), 0)
        """The length of the longest missing ship, or 0."""
        self._to_try: dict[int, list[Candidate]] | None = earlier._to_try if earlier else None

    def precedes(self, board: Board) -> bool:
        return not (self.ships & ~board.filled or self.water & ~board.empty)

    def _recounted(self, earlier: "Facts | None") -> dict[Line, Count]:
        counts, changed = (earlier.counts.copy(), earlier.free ^ self.free) if earlier else ({}, -1)
        for line, total in self.constants.puzzle.totals.items():
            if line.squares & changed:
                owed, free = total - (line.squares & self.ships).bit_count(), line.squares & self.free
                counts[line] = Count(line, total, owed, free, free.bit_count() - owed)
        return counts

    def _regrouped(self, earlier: "Facts | None") -> list[Piece]:
        """The pieces in reading order."""
        added = self.ships ^ earlier.ships if earlier else self.ships
        if earlier and not added:
            return earlier.pieces
        grown = self.grid.flood(added, self.ships)
        pieces = [piece for piece in earlier.pieces if not piece.squares & grown] if earlier else []
        pieces += [Piece(run, run.bit_count(), tips_of(self.grid, run)) for run in self.grid.groups(grown)]
        return sorted(pieces, key=lambda piece: piece.squares & -piece.squares)

    def _ticked_off(self) -> Counter[int]:
        return self.constants.fleet - Counter([piece.length for piece in self.finished])

    @cached_property
    def open_counts(self) -> list[Count]:
        """The counts of the lines that still have an open square."""
        return [count for count in self.counts.values() if count.free]

    @cached_property
    def placements(self) -> dict[int, list[Candidate]]:
        """For each missing length, where such a ship could still lie."""
        ships, closed = self.ships, self.water | self.finished_squares
        tried = self.constants.placements if self._to_try is None else self._to_try
        self._to_try = {
            length: [
                placement
                for placement in tried.get(length, ())
                if not (placement.squares & closed or placement.ring & ships)
                and (placement.line.squares & ships & ~placement.squares).bit_count() <= placement.spare
            ]
            for length in self.missing
        }
        return self._to_try

    @cached_property
    def all_placements(self) -> list[Candidate]:
        return [placement for placements in self.placements.values() for placement in placements]

    def is_whole(self, piece: Piece) -> bool:
        """Whether a piece is a whole ship: it is shut in at its ends, or no longer ship is missing."""
        return piece.length == self.longest or not piece.tips & self.free

    def unplaced(self, count: Count) -> int:
        """How many of a line's ship squares belong to missing ships."""
        return count.total - (count.line.squares & self.finished_squares).bit_count()

    def through(self, squares: Squares) -> list[Candidate]:
        """The placements that cover any of these squares."""
        return [placement for placement in self.all_placements if placement.squares & squares]

    def agreed(self, placements: Sequence[Candidate]) -> tuple[Squares, Squares]:
        """The open squares that all of these placements cover, and those that they all touch."""
        return common(b.squares for b in placements) & self.free, common(
            b.ring for b in placements
        ) & self.free

    def starved(self, water: Squares) -> Line | None:
        """A line that this much more water would leave short of its total."""
        for line, _, _, free, slack in self.open_counts:
            if (free & water).bit_count() > slack:
                return line
        return None

    def overfilled(self, ships: Squares) -> Line | None:
        """A line that these further ship squares would take over its total."""
        for line, _, owed, free, _ in self.open_counts:
            if (free & ships).bit_count() > owed:
                return line
        return None

    def found(self, lengths: Iterable[int]) -> Squares:
        """The finished ships of these lengths, and the water at their tips that shows them finished."""
        wanted = set(lengths)
        return union(piece.squares | piece.tips for piece in self.finished if piece.length in wanted)

    def finished_in(self, region: Squares) -> Squares:
        """The finished ships that reach into a region, with the water at their tips."""
        return union(ship.squares | ship.tips for ship in self.finished if ship.squares & region)

    def found_longer_than(self, length: int) -> Squares:
        return self.found(range(length + 1, self.constants.puzzle.fleet[0] + 1))

    def having_tried(self, *, through: Squares = -1, length: int = 0, besides: int = 0) -> Grounds:
        """The grounds of a step that tried some placements: the marks that close those it did not list.

        It tried the ones `through` some squares, of one `length` or of all `besides` one.
        """

        def grounds(known: Squares) -> Squares:
            marks = water = ships = 0
            for tried in [length] if length else self.constants.fleet.keys() - {besides}:
                for placement in self.constants.placements[tried]:
                    squares = placement.squares
                    if squares & through and not (squares & water or placement.ring & ships):
                        marks |= self._why_closed(placement, known | marks)
                        water, ships = marks & self.water, marks & self.ships
            return marks

        return grounds

    def _why_closed(self, placement: Candidate, known: Squares) -> Squares:
        """Marks that rule a placement out, with the fewest beyond those known. None if it is open."""
        blocking = placement.squares & self.water | placement.ring & self.ships
        if free_of_cost := blocking & known:
            return free_of_cost & -free_of_cost
        reasons = [blocking & -blocking] if blocking else []
        if (others := placement.line.squares & self.ships & ~placement.squares).bit_count() > placement.spare:
            reasons.append(others)
        if placement.length not in self.missing:
            reasons.append(self.found([placement.length]))
        elif not placement.squares & ~self.finished_squares:
            reasons.append(self.finished_in(placement.squares))
        return min(reasons, key=lambda reason: (reason & ~known).bit_count()) if reasons else 0
