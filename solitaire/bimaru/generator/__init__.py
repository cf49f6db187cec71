"""New Battleship puzzles: each has one solution, an honest grade, and no twin earlier in its set."""

import datetime
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from random import Random

from gameboard import Board, Budget, Fleet, Grid, InputError, limits
from gameboard.errors import quoted, whole_number
from gameboard.fleet import read_fleet
from solitaire.answer import Answer
from solitaire.bimaru.editing import with_totals
from solitaire.bimaru.generator.choose_givens import GivenChooser
from solitaire.bimaru.generator.layouts import draw_layout, tightened
from solitaire.bimaru.generator.nested import made_nested
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.clash import arithmetic_clash
from solitaire.bimaru.solver.decide import by_sat, by_search
from solitaire.bimaru.techniques.logic import BimaruLogic, SteeringLogic
from solitaire.generation import (
    Generated,
    GenerationError,
    Repeats,
    as_explained,
    checked,
    daily_seed,
    finishes,
)
from solitaire.reasoning.grading import advance
from solitaire.reasoning.logic import BASIC, DIRECT, NESTED, WHAT_IF


@dataclass(frozen=True)
class Level:
    grid: Grid
    fleet: Fleet
    grade: int
    fewest_givens: int = 0
    bare: bool = False
    """Whether ships are moved about until the totals need few givens, or none."""
    any_grade: bool = False
    """Whether a puzzle is kept, with its true grade, if the explainer finds it easier or harder than this."""
    hidden_totals: int = 0
    """How many are hidden, if the grade can do without them."""


LEVELS = {
    "easy": Level(Grid(6, 6), (3, 2, 2, 1, 1, 1), BASIC, fewest_givens=3),
    "medium": Level(Grid(8, 8), (4, 3, 3, 2, 2, 1, 1, 1), DIRECT),
    "hard": Level(Grid(9, 9), (4, 3, 3, 2, 2, 2, 1, 1, 1), WHAT_IF),
    "expert": Level(Grid(10, 10), (4, 3, 3, 2, 2, 2, 1, 1, 1, 1), NESTED, bare=True),
}
_NEWSPAPER = Level(Grid(10, 10), LEVELS["expert"].fleet, DIRECT)
_WEEK = (BASIC, DIRECT, DIRECT, WHAT_IF, WHAT_IF, NESTED, NESTED)
"""The grade that the daily puzzle aims for, from Monday to Sunday."""
_MOVES = {BASIC: 40, DIRECT: 60, WHAT_IF: 80, NESTED: 400}
"""How many moves a bare puzzle's ships get."""
_HIDDEN_TOTALS = {"fleet complete": 5, "hidden total": 3}
_SEARCH_TURNS = 10
_SMALL = 60
"""On a board of no more squares, fresh layouts too seldom give a puzzle of the top grade."""
_SHIP_SHARE = 0.22
"""About how much of a board the fleet takes up, unless a fleet is asked for."""


def generate(
    *,
    level: str | None = None,
    grade: int | None = None,
    size: Grid | None = None,
    fleet: Sequence[int] | None = None,
    seed: int | str | None = None,
    seconds: float = 60,
    favouring: str = "",
) -> Iterator[Generated]:
    """Puzzles without end. A grade, size or fleet overrides the level's; with no level, 10x10 at grade 2.

    Raises `InputError` at once for a bad request, and `GenerationError` when a puzzle takes over `seconds`.
    """
    if level is not None and level not in LEVELS:
        raise InputError(f"There is no level {quoted(level)}. The levels are: {', '.join(LEVELS)}.")
    wanted = _NEWSPAPER if level is None else LEVELS[level]
    if grade is not None:
        wanted = replace(wanted, grade=whole_number(grade, "The grade", BASIC, NESTED))
    if size is not None:
        whole_number(size.rows, "The number of rows", 1, limits.BIMARU_SIDE)
        whole_number(size.columns, "The number of columns", 1, limits.BIMARU_SIDE)
        wanted = replace(wanted, grid=size, fleet=fleet_for(size))
    if fleet is not None:
        wanted = replace(wanted, fleet=tuple(sorted(read_fleet(fleet, limits.BIMARU_SHIPS), reverse=True)))
    if clash := arithmetic_clash(Bimaru.blank(wanted.grid, wanted.fleet)):
        raise InputError(clash.reason)
    return _puzzles(_favouring(favouring, wanted), Random(seed), seconds)


def _favouring(technique: str, wanted: Level) -> Level:
    """Some techniques need hidden totals. Others do what the generator takes for a what-if."""
    if technique in _HIDDEN_TOTALS:
        return replace(wanted, hidden_totals=_HIDDEN_TOTALS[technique])
    beyond = {rung.name for rung in BimaruLogic.ladder} - {rung.name for rung in SteeringLogic.ladder}
    if technique in beyond and wanted.grade == DIRECT:
        return replace(wanted, grade=WHAT_IF, any_grade=True)
    return wanted


@lru_cache(maxsize=16)
def daily(date: datetime.date) -> Generated:
    """The 10x10 puzzle of a day. It follows from the date alone, so no clock may cut it short."""
    wanted = replace(_NEWSPAPER, grade=_WEEK[date.weekday()], any_grade=True)
    return next(_puzzles(wanted, Random(daily_seed(Bimaru.kind, date)), math.inf))


def fleet_for(grid: Grid) -> Fleet:
    """A level's fleet on its own board. Elsewhere, one longest ship, two of the next length, and so on."""
    for level in LEVELS.values():
        if level.grid == grid:
            return level.fleet
    wanted = _SHIP_SHARE * grid.rows * grid.columns
    fleet: list[int] = []
    for longest in range(1, limits.SHIP_LENGTH + 1):
        for length in range(1, longest + 1):  # Each pass adds one more ship of every length.
            if fleet and sum(fleet) + length / 2 > wanted:
                return tuple(sorted(fleet, reverse=True))
            fleet.append(length)
    return tuple(sorted(fleet, reverse=True))


def _puzzles(wanted: Level, rng: Random, seconds: float) -> Iterator[Generated]:
    seen = Repeats()
    while True:
        made = _new_puzzle(wanted, rng, seen, Budget(seconds))
        if not made:
            raise GenerationError(
                f"No new {wanted.grid} puzzle of grade {wanted.grade} with this fleet was found in "
                f"{seconds:g} s. Allow more time, or ask for another grade, size or fleet."
            )
        seen.add(made.solution.to_rows())
        yield made


def _new_puzzle(wanted: Level, rng: Random, seen: Repeats, clock: Budget) -> Generated | None:
    """The clock can end the search but never steer it: whatever was found as time ran out is thrown away."""
    while not clock.out_of_time:
        layout = draw_layout(wanted.grid, wanted.fleet, rng, clock)
        if layout and wanted.grade == NESTED and wanted.grid.everything.bit_count() <= _SMALL:
            made = _by_climbing(layout, wanted, rng, clock)
        else:
            made = _by_choosing_givens(layout, wanted, rng, seen, clock) if layout else None
        fits = made and (wanted.any_grade or made.grade == wanted.grade)
        if made and fits and made.solution.to_rows() not in seen and not clock.out_of_time:
            return made
    return None


def _by_choosing_givens(
    layout: Board, wanted: Level, rng: Random, seen: Repeats, clock: Budget
) -> Generated | None:
    if wanted.bare:
        layout = tightened(layout, _MOVES[wanted.grade], rng, clock)
    if layout.to_rows() in seen:
        return None
    puzzle = GivenChooser(layout, wanted.grade, wanted.fewest_givens, rng, clock).puzzle()
    if puzzle and wanted.hidden_totals:
        puzzle = _with_totals_hidden(puzzle, layout, wanted, rng, clock)
    return _graded(puzzle, layout, wanted.grade, clock) if puzzle else None


def _with_totals_hidden(puzzle: Bimaru, layout: Board, wanted: Level, rng: Random, clock: Budget) -> Bimaru:
    for line in rng.sample(puzzle.grid.lines, len(puzzle.grid.lines)):
        fewer = with_totals(puzzle, {line: None})
        if finishes(SteeringLogic(fewer), fewer, layout, min(wanted.grade, WHAT_IF), clock):
            puzzle = fewer
        if len(puzzle.grid.lines) - len(puzzle.totals) == wanted.hidden_totals:
            break
    return puzzle


def _by_climbing(layout: Board, wanted: Level, rng: Random, clock: Budget) -> Generated | None:
    found = made_nested(layout, wanted.fewest_givens, rng, clock)
    return _graded(found.puzzle, found.layout, NESTED, clock) if found else None


def _graded(puzzle: Bimaru, layout: Board, grade: int, clock: Budget) -> Generated | None:
    """The puzzle with its true grade, if it passes the checks for the grade that it was made for."""
    solvers = [partial(_searched, puzzle, clock), partial(by_sat, puzzle, puzzle.start, clock)]
    made = checked(SteeringLogic(puzzle), puzzle, layout, grade, solvers, clock)
    return made and as_explained(made, BimaruLogic(puzzle), clock)


def _searched(puzzle: Bimaru, clock: Budget) -> Answer:
    """The search's answer. Where a board is too large for it, it starts from the direct techniques' marks."""
    answer = by_search(puzzle, puzzle.start, Budget(clock.seconds_left, _SEARCH_TURNS))
    if answer.status != "unknown":
        return answer
    marks = advance(SteeringLogic(puzzle), puzzle.start, clock, None, DIRECT) or puzzle.start
    return by_search(puzzle, marks, Budget(clock.seconds_left, _SEARCH_TURNS))
