"""What the techniques read off a board: its lines, its pieces, the ships still missing and their berths."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from gameboard import Board, Grid, Line, Squares, common, placements, union
from solitaire.bimaru import givens
from solitaire.bimaru.puzzle import Bimaru
from solitaire.reasoning.step import Step


class Berth(NamedTuple):
    """A place for a ship. A single belongs to its row."""

    squares: Squares
    ring: Squares
    length: int
    line: Line
    spare: int
    """How many other ship squares its line may hold."""

    def touches(self, other: "Berth") -> bool:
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


class Chart:
    """What never changes while a puzzle is solved."""

    def __init__(self, puzzle: Bimaru) -> None:
        self.puzzle = puzzle
        self.fleet = Counter(puzzle.fleet)
        self.ends = givens.ends(puzzle)
        self.middles = givens.middles(puzzle)

    @cached_property
    def berths(self) -> dict[int, list[Berth]]:
        """By length, longest first: the berths that the printed clues do not rule out at a glance."""
        return {length: list(self._berths(length)) for length in self.fleet}

    def _berths(self, length: int) -> Iterable[Berth]:
        grid, start, totals = self.puzzle.grid, self.puzzle.start, self.puzzle.totals
        for (row, column), _, across, squares in placements(grid, length):
            line = grid.lines[row if across else grid.rows + column]
            spare = totals.get(line, grid.rows + grid.columns) - length
            tips = squares & -squares | 1 << squares.bit_length() - 1
            if spare >= 0 and not squares & start.empty and not tips & self.middles:
                yield Berth(squares, grid.ring(squares), length, line, spare)


class Facts:
    """One board of one puzzle. Each fact is worked out when it is first asked for."""

    def __init__(self, chart: Chart, board: Board) -> None:
        self.chart, self.board = chart, board
        self.grid, self.ships, self.water = board
        self.free = board.undecided

    @cached_property
    def counts(self) -> dict[Line, Count]:
        """The lines whose totals are shown."""
        counts = {}
        for line, total in self.chart.puzzle.totals.items():
            owed, free = total - (line.squares & self.ships).bit_count(), line.squares & self.free
            counts[line] = Count(line, total, owed, free, free.bit_count() - owed)
        return counts

    @cached_property
    def pieces(self) -> list[Piece]:
        return [Piece(run, run.bit_count(), tips_of(self.grid, run)) for run in self.grid.groups(self.ships)]

    @cached_property
    def finished(self) -> list[Piece]:
        """The pieces that cannot grow."""
        return [piece for piece in self.pieces if not piece.tips & self.free]

    @cached_property
    def unfinished(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.tips & self.free]

    @cached_property
    def finished_squares(self) -> Squares:
        return sum(piece.squares for piece in self.finished)

    @cached_property
    def missing(self) -> Counter[int]:
        """How many ships of each length are not finished, longest first."""
        return self.chart.fleet - Counter(piece.length for piece in self.finished)

    @cached_property
    def longest(self) -> int:
        """The length of the longest missing ship, or 0."""
        return max(self.missing, default=0)

    @cached_property
    def berths(self) -> dict[int, list[Berth]]:
        """For each missing length, where such a ship could still lie."""
        ships, closed = self.ships, self.water | self.finished_squares
        return {
            length: [
                berth
                for berth in self.chart.berths[length]
                if not (berth.squares & closed or berth.ring & ships)
                and (berth.line.squares & ships & ~berth.squares).bit_count() <= berth.spare
            ]
            for length in self.missing
        }

    @cached_property
    def all_berths(self) -> list[Berth]:
        return [berth for berths in self.berths.values() for berth in berths]

    def agreed(self, berths: Sequence[Berth]) -> tuple[Squares, Squares]:
        """The open squares that all of these berths cover, and those that they all touch."""
        return common(b.squares for b in berths) & self.free, common(b.ring for b in berths) & self.free

    def starved(self, water: Squares) -> Line | None:
        """A line that this much more water would leave short of its total."""
        return next((c.line for c in self.counts.values() if (c.free & water).bit_count() > c.slack), None)

    def overfilled(self, ships: Squares) -> Line | None:
        """A line that these further ship squares would take over its total."""
        return next((c.line for c in self.counts.values() if (c.free & ships).bit_count() > c.owed), None)

    def found(self, lengths: Iterable[int]) -> Squares:
        """The finished ships of these lengths, and the water at their tips that shows them finished."""
        wanted = set(lengths)
        return union(piece.squares | piece.tips for piece in self.finished if piece.length in wanted)

    def found_longer_than(self, length: int) -> Squares:
        return self.found(range(length + 1, self.chart.puzzle.fleet[0] + 1))

    def having_tried(self, step: Step, *, through: Squares = -1, length: int = 0) -> Step:
        """The step, resting also on the marks that close berths: through some squares, or of a length."""

        def grounds(known: Squares) -> Squares:
            marks = 0
            for tried in [length] if length else self.chart.fleet:
                for berth in self.chart.berths[tried]:
                    if berth.squares & through and (reasons := self._why_closed(berth, known | marks)):
                        marks |= min(reasons, key=lambda reason: (reason & ~(known | marks)).bit_count())
            return marks

        return replace(step, grounds=grounds)

    def _why_closed(self, berth: Berth, known: Squares) -> list[Squares]:
        reasons = []
        if blocking := berth.squares & self.water | berth.ring & self.ships:
            blocking = blocking & known or blocking
            reasons.append(blocking & -blocking)
        if (others := berth.line.squares & self.ships & ~berth.squares).bit_count() > berth.spare:
            reasons.append(others)
        if berth.length not in self.missing:
            reasons.append(self.found([berth.length]))
        elif not berth.squares & ~self.finished_squares:
            reasons.append(
                union(ship.squares | ship.tips for ship in self.finished if ship.squares & berth.squares)
            )
        return reasons


def tips_of(grid: Grid, run: Squares) -> Squares:
    """The squares just beyond the ends of a straight run."""
    across = (run << 1 | run >> 1) & grid.everything
    down = (run << grid.stride | run >> grid.stride) & grid.everything
    return (across if across & run else down if down & run else across | down) & ~run
