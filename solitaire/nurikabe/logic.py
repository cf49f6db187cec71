"""The Nurikabe ladder, and the quick silent search that goes with it."""

from collections import deque
from collections.abc import Iterator

from gameboard import Board, Budget, Squares, singles
from solitaire.logic import BASIC, DIRECT, Logic, Technique
from solitaire.nurikabe import agreement, basic, room, rules
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.survey import Survey
from solitaire.step import Step

LADDER = (
    Technique("complete island", BASIC, basic.complete_island),
    Technique("between islands", BASIC, basic.between_islands),
    Technique("island's exit", BASIC, basic.island_exit),
    Technique("three walls", BASIC, basic.three_walls),
    Technique("wall's exit", BASIC, basic.wall_exit),
    Technique("out of reach", BASIC, basic.out_of_reach),
    Technique("corner", DIRECT, room.corner),
    Technique("cut off", DIRECT, room.cut_off),
    Technique("wall bottleneck", DIRECT, room.wall_bottleneck),
    Technique("island's room", DIRECT, room.island_room),
    Technique("too big to join", DIRECT, room.too_big_to_join),
    Technique("only route", DIRECT, room.only_route),
    Technique("island shapes", DIRECT, agreement.island_shapes),
    Technique("no shape covers", DIRECT, agreement.no_shape_covers),
    Technique("harmless shapes", DIRECT, agreement.harmless_shapes),
)
BASIC_RUNGS = 6
BEFORE_SHAPES = 12


class NurikabeLogic(Logic[Survey]):
    """It remembers its latest surveys, to start the next one from. So give each thread its own."""

    ladder = LADDER
    filled_word, empty_word = "wall", "land"
    chain_reaches = (BASIC_RUNGS, BEFORE_SHAPES, len(LADDER))

    def __init__(self, puzzle: Nurikabe) -> None:
        self.puzzle = puzzle
        self._trail: deque[Survey] = deque(maxlen=48)

    def facts(self, board: Board) -> Survey:
        trail = self._trail
        while trail and not trail[-1].precedes(board):
            trail.pop()
        if not trail or trail[-1].board != board:
            trail.append(Survey(self.puzzle, board, trail[-1] if trail else None))
        return trail[-1]

    def contradiction(self, facts: Survey) -> Step | None:
        return rules.contradiction(facts)

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        survey = self.facts(board)
        while not budget.exhausted:
            budget.spend()
            found = _forced(survey, rungs)
            if found is None or found[0] & found[1]:
                return None
            if not any(found):
                break
            survey = Survey(self.puzzle, survey.board.adding(*found), survey)
        if survey is not self._trail[-1]:
            self._trail.append(survey)
        return survey.board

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


def _forced(survey: Survey, rungs: int) -> tuple[Squares, Squares] | None:
    """The wall and the land that the cheapest techniques with anything to say find. None if a rule breaks."""
    if rules.plain_fault(survey):
        return None
    wall, land = basic.all_at_once(survey)
    if wall or land:
        return wall, land
    for _, way in survey.wall_exits:
        wall |= way
    if wall:
        return wall, land
    if rules.contradiction(survey):
        return None
    wall = survey.undecided & ~survey.in_range
    for technique in LADDER[BASIC_RUNGS:rungs]:
        if wall or land:
            break
        for step in technique.find(survey):
            if not step.decided:
                return None
            wall, land = wall | step.filled, land | step.empty
    return wall, land
