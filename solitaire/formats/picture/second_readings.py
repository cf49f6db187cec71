"""Let the rules help: which one other reading would give the puzzle exactly one solution?"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gameboard import Budget, Cell, Line
from solitaire.bimaru.kind import BIMARU
from solitaire.bimaru.puzzle import GIVEN_NAMES
from solitaire.formats.picture.draft import Draft
from solitaire.kinds import solver_for
from solitaire.nurikabe.kind import NURIKABE
from solitaire.nurikabe.puzzle import clue_text
from solitaire.puzzle import Puzzle

_MOST_OFFERS = 3


class Offer(NamedTuple):
    label: str
    place: Cell | Line
    puzzle: Puzzle


def offers(draft: Draft, seconds: float = 2.0) -> list[Offer]:
    """Changes for the player to accept or refuse. There are none unless the draft is proved faulty."""
    solver_for(draft.puzzle).warm_up()
    budget = Budget(seconds)
    if solver_for(draft.puzzle).solve(seconds / 2).status in ("unique", "unknown"):
        return []
    found: list[Offer] = []
    for offer in _changes(draft):
        if budget.exhausted or len(found) == _MOST_OFFERS:
            break
        if solver_for(offer.puzzle).solve(min(budget.seconds_left, seconds / 10)).status == "unique":
            found.append(offer)
    return found


def _changes(draft: Draft) -> Iterator[Offer]:
    yield from _discs_of_any_shape(draft.puzzle)
    for place, _, others in draft.doubts + draft.long_shots:
        for other in others:
            if isinstance(place, Line):
                yield _with_total(draft.puzzle, place, int(other))
            elif isinstance(other, str):
                yield _with_piece(draft.puzzle, place, other)
            else:
                yield _with_clue(draft.puzzle, place, other)


def _discs_of_any_shape(puzzle: Puzzle) -> Iterator[Offer]:
    """Some sources draw every ship square as a disc, whatever its shape."""
    if puzzle.kind == BIMARU.name:
        ships = BIMARU.own(puzzle)
        if set(ships.pieces.values()) - {"~"} == {"o"}:
            changed = replace(ships, givens=tuple(row.replace("o", "#") for row in ships.givens))
            yield Offer(
                "The discs are ship squares of any shape", ships.grid.cell(ships.start.filled), changed
            )


def _with_total(puzzle: Puzzle, line: Line, total: int) -> Offer:
    ships = BIMARU.own(puzzle)
    totals = list(ships.rows if line.is_row else ships.columns)
    totals[line.number] = total
    changed = replace(ships, rows=tuple(totals)) if line.is_row else replace(ships, columns=tuple(totals))
    return Offer(f"The total of {line} is {total}", line, changed)


def _with_piece(puzzle: Puzzle, cell: Cell, sign: str) -> Offer:
    ships = BIMARU.own(puzzle)
    givens = [list(row) for row in ships.givens]
    givens[cell.row][cell.column] = sign
    changed = replace(ships, givens=tuple(map("".join, givens)))
    return Offer(f"{cell} is blank" if sign == "?" else f"{cell}: {GIVEN_NAMES[sign]}", cell, changed)


def _with_clue(puzzle: Puzzle, cell: Cell, clue: int) -> Offer:
    islands = NURIKABE.own(puzzle)
    changed = islands.from_sizes(islands.grid, islands.sizes | {islands.grid.bit(cell): clue})
    return Offer(f"{cell} is {clue_text(clue) if clue else 'blank'}", cell, changed)
