"""A fixed set of techniques, applied in silence with nothing compiled.

The solver starts with these, and the generator steers by them. So they decide which puzzle a seed or a date
gives: whatever the explainer learns, leave what they deduce as it is.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from gameboard import Board, Budget, Squares, singles
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.techniques import basic, broken, by_shapes
from solitaire.nurikabe.techniques.ladder import BASICS, ROOM
from solitaire.nurikabe.techniques.phrases import islands_named
from solitaire.reasoning.logic import DIRECT, Logic, Technique, Thoroughness
from solitaire.reasoning.step import Step

_FEW = by_shapes.FEW._replace(knows_neighbours=True)
_MANY = by_shapes.MANY._replace(knows_neighbours=True)
_LADDER = (
    *BASICS,
    *ROOM,
    Technique("island shapes", DIRECT, partial(by_shapes.island_shapes, limits=_FEW)),
    Technique("no shape covers", DIRECT, partial(by_shapes.no_shape_covers, limits=_FEW)),
    Technique("harmless shapes", DIRECT, partial(by_shapes.harmless_shapes, limits=_FEW)),
    Technique("many shapes", DIRECT, partial(by_shapes.many_shapes, limits=_MANY)),
)
FIXED_BASICS, FIXED_ROOM, FIXED_FEW_SHAPES, ALL_FIXED = (
    len(BASICS),
    len(BASICS + ROOM),
    len(_LADDER) - 1,
    len(_LADDER),
)
_FIRST_EFFECTS = {
    "complete island": "complete {island}",
    "between islands": "bring two islands within a square of each other",
    "island's exit": "leave some land only one way out",
    "three walls": "put a third wall in a 2x2 block",
    "wall's exit": "leave some wall only one way out",
    "out of reach": "put squares out of every island's reach",
    "corner": "leave {island} two places for its last square",
    "cut off": "cut squares off from the wall",
    "wall bottleneck": "narrow the wall's way",
    "island's room": "crowd {island}",
    "only route": "leave only one route for some land",
    "island shapes": "limit the shapes of {island}",
    "no shape covers": "limit the shapes of {island}",
    "harmless shapes": "limit the shapes of {island}",
}


class FixedLogic(Logic[NurikabeFacts]):
    """It remembers its latest facts, to start the next from. So give each thread its own."""

    ladder: Sequence[Technique[NurikabeFacts]] = _LADDER
    filled_word, empty_word = "wall", "land"
    chain_reaches: Sequence[int] = (FIXED_BASICS, FIXED_ROOM)
    thoroughness = Thoroughness(rivals=20, inner_rivals=10, finalists=1)

    def __init__(self, puzzle: Nurikabe) -> None:
        self.puzzle = puzzle
        self._trail: deque[NurikabeFacts] = deque(maxlen=48)

    def facts(self, board: Board) -> NurikabeFacts:
        trail = self._trail
        while trail and not trail[-1].precedes(board):
            trail.pop()
        if not trail or trail[-1].board != board:
            trail.append(NurikabeFacts(self.puzzle, board, trail[-1] if trail else None))
        return trail[-1]

    def contradiction(self, facts: NurikabeFacts) -> Step | None:
        return broken.contradiction(facts)

    def first_effect(self, step: Step, supposed: Squares) -> str:
        clues = step.focus & self.puzzle.start.empty
        island = islands_named(self.puzzle, clues) if clues.bit_count() == 1 else "an island"
        return _FIRST_EFFECTS.get(step.technique, "").format(island=island)

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        facts = self.facts(board)
        while not budget.exhausted:
            budget.spend()
            found = _forced(facts, self.ladder[FIXED_BASICS:rungs])
            if found is None or found[0] & found[1]:
                return None
            if not any(found):
                break
            facts = NurikabeFacts(self.puzzle, facts.board.adding(*found), facts)
        if facts is not self._trail[-1]:
            self._trail.append(facts)
        return facts.board

    def worth_assuming(self, board: Board, near: Squares) -> Iterator[Squares]:
        """Outwards from the last change, and squares beside a mark before those in the open."""
        grid = board.grid
        edge = grid.sides(board.filled | board.empty) & board.undecided
        for left in (edge, board.undecided ^ edge):
            area = near or grid.everything
            while left:
                area |= grid.ring(area)
                yield from singles(area & left)
                left &= ~area


def _forced(
    facts: NurikabeFacts, harder: Sequence[Technique[NurikabeFacts]]
) -> tuple[Squares, Squares] | None:
    """The wall and the land that the cheapest techniques with anything to say find. None if a rule breaks."""
    if broken.plain_fault(facts):
        return None
    wall, land = basic.all_at_once(facts)
    if wall or land:
        return wall, land
    for _, way in facts.wall_exits:
        wall |= way
    if wall:
        return wall, land
    if broken.contradiction(facts):
        return None
    wall = facts.undecided & ~facts.in_range
    for technique in harder:
        if wall or land:
            break
        for step in technique.find(facts):
            if not step.decided:
                return None
            wall, land = wall | step.filled, land | step.empty
    return wall, land
