"""Let the rules help: which one other reading would give the puzzle exactly one solution?"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from gameboard import Budget, Cell, Line
from solitaire.answer import Answer
from solitaire.bimaru.editing import with_givens, with_totals
from solitaire.bimaru.kind import BIMARU
from solitaire.bimaru.puzzle import GIVEN_NAMES
from solitaire.formats.picture.draft import Draft
from solitaire.kinds import kind_of
from solitaire.nurikabe.kind import NURIKABE
from solitaire.nurikabe.puzzle import clue_text
from solitaire.puzzle import Puzzle
from solitaire.slips import Slip, sift

_MOST_OFFERS = 3


class Offer(NamedTuple):
    label: str
    place: Cell | Line
    puzzle: Puzzle


def offers(draft: Draft, seconds: float = 2.0) -> list[Offer]:
    """Changes for the player to accept or refuse. There are none unless the draft is proved faulty."""
    kind = kind_of(draft.puzzle)
    kind.warm_up()
    budget = Budget(seconds)
    if kind.solve(draft.puzzle, seconds / 2).status in ("unique", "unknown"):
        return []

    def trial(puzzle: Puzzle) -> Answer:
        return kind.solve(puzzle, min(budget.seconds_left, seconds / 10))

    return [
        Offer(slip.remedy, slip.lines[0] if slip.lines else draft.puzzle.grid.cell(slip.squares), slip.mended)
        for slip in sift(_misreadings(draft), trial, budget, most=_MOST_OFFERS).slips
    ]


def _misreadings(draft: Draft) -> Iterator[Slip[Any]]:
    yield from _discs_of_any_shape(draft.puzzle)
    for place, _, others in draft.doubts + draft.long_shots:
        for other in others:
            if isinstance(place, Line):
                yield _with_total(draft.puzzle, place, int(other))
            elif isinstance(other, str):
                yield _with_piece(draft.puzzle, place, other)
            else:
                yield _with_clue(draft.puzzle, place, other)


def _discs_of_any_shape(puzzle: Puzzle) -> Iterator[Slip[Any]]:
    """Some sources draw every ship square as a disc, whatever its shape."""
    if puzzle.kind == BIMARU.name:
        ships = BIMARU.own(puzzle)
        if set(ships.pieces.values()) - {"~"} == {"o"}:
            changed = replace(ships, givens=tuple(row.replace("o", "#") for row in ships.givens))
            yield Slip(changed, "The discs are ship squares of any shape", ships.start.filled)


def _with_total(puzzle: Puzzle, line: Line, total: int) -> Slip[Any]:
    changed = with_totals(BIMARU.own(puzzle), {line: total})
    return Slip(changed, f"The total of {line} is {total}", lines=(line,))


def _with_piece(puzzle: Puzzle, cell: Cell, sign: str) -> Slip[Any]:
    changed = with_givens(BIMARU.own(puzzle), {cell: sign})
    remedy = f"{cell} is blank" if sign == "?" else f"{cell}: {GIVEN_NAMES[sign]}"
    return Slip(changed, remedy, puzzle.grid.bit(cell))


def _with_clue(puzzle: Puzzle, cell: Cell, clue: int) -> Slip[Any]:
    islands, square = NURIKABE.own(puzzle), puzzle.grid.bit(cell)
    changed = islands.from_sizes(islands.grid, islands.sizes | {square: clue})
    return Slip(changed, f"{cell} is {clue_text(clue) if clue else 'blank'}", square)
