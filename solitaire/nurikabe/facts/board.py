"""What the techniques want to know about a board, worked out once and only when asked."""

from functools import cached_property

from gameboard import Board, Squares, singles
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.facts.shapes import Prospect, list_shapes
from solitaire.nurikabe.geometry import (
    beside_two,
    block_at,
    first,
    fourth_corners,
    full_blocks,
    is_single,
    touched_blocks,
)
from solitaire.nurikabe.puzzle import Nurikabe


class NurikabeFacts:
    """The islands and strays of a board.

    A search looks at thousands of boards that differ by a few marks. Given the facts of an `earlier`
    board, whose marks all still stand, it keeps every island that the new marks cannot have affected.
    """

    def __init__(self, puzzle: Nurikabe, board: Board, earlier: "NurikabeFacts | None" = None) -> None:
        self.puzzle, self.board = puzzle, board
        self.grid, self.wall, self.land = grid, wall, land = board
        self.undecided = grid.everything ^ (wall | land)
        self.islands: list[Island] = []
        """Those that are not yet both complete and walled in."""
        self._listed: dict[int, dict[Squares, Prospect]] = earlier._listed if earlier else {}
        """By the most shapes listed, and by clue: the latest prospects, which may be of an earlier board."""
        self._prospects: dict[int, list[Prospect]] = {}
        self.claimed: Squares = earlier.claimed if earlier else 0
        """The land that is joined to a clue."""
        renewed = self._update(earlier) if earlier else self._begin()
        self.strays = strays = land ^ self.claimed
        fringe = shared = 0
        for island in self.islands:
            shared |= fringe & island.rim
            fringe |= island.rim
        self.between = shared & self.undecided
        """The undecided squares that touch two islands."""
        unfenced, exits = self.undecided & ~fringe | strays, self.undecided & ~shared
        for island in renewed:
            island.room, island.strays = unfenced | island.rim & exits, strays

    def _begin(self) -> list[Island]:
        grid = self.grid
        for clue, size in self.puzzle.sizes.items():
            self.islands.append(Island(grid, clue, size, grid.flood(clue, self.land), grid.everything))
            self.claimed |= self.islands[-1].body
        return self.islands

    def _update(self, earlier: "NurikabeFacts") -> list[Island]:
        grid, land, renewed = self.grid, self.land, []
        changed, unwalled, clues = self.wall ^ earlier.wall, ~self.wall, self.puzzle.start.empty
        if grown := land ^ earlier.land:
            grown = grid.flood(grown, land)
            changed |= grown | grid.sides(grown)
        for island in earlier.islands:
            if not (island.missing or island.rim & unwalled) and island.body & clues == island.clue:
                continue
            if island.zone & changed:
                body = grid.flood(island.body, land) if island.body & grown else island.body
                self.claimed |= body
                island = Island(grid, island.clue, island.size, body, island.zone | body)
                renewed.append(island)
            self.islands.append(island)
        return renewed

    def precedes(self, board: Board) -> bool:
        return not (self.wall & ~board.filled or self.land & ~board.empty)

    @property
    def growing(self) -> list[Island]:
        return [island for island in self.islands if island.missing]

    @property
    def pool_threats(self) -> Squares:
        """The undecided squares that would be the fourth wall of a 2x2 block."""
        return fourth_corners(self.grid, self.wall) & self.undecided

    def dead_ends(self, squares: Squares) -> list[tuple[Squares, Squares]]:
        """Each connected part of `squares` that has just one undecided square beside it, with that square."""
        grid, undecided = self.grid, self.undecided
        roomy = grid.flood(beside_two(grid, undecided) & squares, squares)
        parts = grid.groups(squares ^ roomy)
        return [(part, exits) for part in parts if is_single(exits := grid.sides(part) & undecided)]

    @property
    def wall_exits(self) -> list[tuple[Squares, Squares]]:
        """A piece that is all the wall so far has nothing to join, and need not take its exit."""
        return [(piece, exit) for piece, exit in self.dead_ends(self.wall) if piece != self.wall]

    @cached_property
    def wall_space(self) -> Squares:
        """All that the first wall square can be joined to."""
        return self.grid.flood(first(self.wall), self.wall | self.undecided)

    @cached_property
    def in_range(self) -> Squares:
        found = self.claimed
        for island in self.islands:
            found |= island.range
        return found

    @cached_property
    def in_reach(self) -> Squares:
        found = self.claimed
        for island in self.islands:
            found |= island.reach
        return found

    @cached_property
    def contested(self) -> Squares:
        """The squares that two or more islands reach."""
        once = twice = 0
        for island in self.islands:
            twice |= once & island.reach
            once |= island.reach
        return twice

    @cached_property
    def duties(self) -> dict[Squares, tuple[Squares, ...]]:
        """By clue: the strays, and the blocks without land, that no other island reaches."""
        grid, growing = self.grid, self.growing
        dry = full_blocks(grid, self.wall | self.undecided)
        wanted = [touched_blocks(grid, i.reach) & dry | i.reach & self.strays for i in growing]
        once = twice = 0
        for targets in wanted:
            twice |= once & targets
            once |= targets
        alone, duties = ~grid.flood(twice & self.strays, self.strays) & ~twice, {}
        for island, targets in zip(growing, wanted, strict=True):
            if own := targets & alone:
                strays = grid.groups(grid.flood(own & self.strays, self.strays))
                blocks = (block_at(grid, corner) for corner in singles(own & dry))
                duties[island.clue] = (*strays, *blocks)
        return duties

    def prospects(self, most: int) -> list[Prospect]:
        """One for each island that is still growing, with its shapes if there are no more than `most`."""
        if most not in self._prospects:
            earlier = self._listed.get(most, {})
            listed = {one.clue: self._prospect(one, earlier.get(one.clue), most) for one in self.growing}
            self._listed, self._prospects[most] = self._listed | {most: listed}, list(listed.values())
        return self._prospects[most]

    def _prospect(self, island: Island, known: Prospect | None, most: int) -> Prospect:
        duties = self.duties.get(island.clue, ())
        if known and known.island is island and known.duties == duties:
            return known
        if known and known.shapes:
            return Prospect(island, duties, known.shapes.narrowed(island, duties))
        return Prospect(island, duties, list_shapes(island, duties, most))
