"""When no simple reason applies: the few marks that cannot all be right."""

from gameboard import Cell, Squares
from heatmap.diagnosis.case import Case, volleys_named
from heatmap.diagnosis.judge import Judge
from heatmap.game import Position


def find_conflict(position: Position, judge: Judge) -> tuple[Squares, bool]:
    """The marks that conflict, and whether each is proved to be needed.

    Marks, of which a volley is one, are doubted while the position stays impossible: many, then fewer.
    Doubt only ever adds layouts, so a mark that was needed when it was tried is still needed at the end.
    """
    single = [(cell,) for cell in (*position.misses, *position.hits, *position.seen)]
    marks = [*single, *(volley.squares for volley in position.volleys)]
    untried, doubted, minimal = [marks], set[Cell](), True
    while untried:
        some = untried.pop()
        possible = judge.possible(position, doubted.union(*some))
        if possible is False:
            doubted.update(*some)
        elif len(some) > 1:
            untried += some[len(some) // 2 :], some[: len(some) // 2]
        elif possible is None:
            minimal = False
    return position.grid.squares({cell for mark in marks for cell in mark} - doubted), minimal


def conflict_in_words(case: Case, conflict: Squares) -> str:
    position, names = case.position, case.named(conflict)
    given = " with the ships sunk as marked" if position.named_sunk or position.sunk_by else ""
    if not conflict:
        return "Whatever these shots found, the ships cannot be sunk and afloat as marked."
    if numbers := [
        number for number, one in case.numbered_volleys if case.grid.squares(one.squares) & conflict
    ]:
        marks = conflict & ~position.volley_squares
        others = f" and the marks at {case.named(marks)}" if marks else ""
        return f"No layout of the fleet agrees with {volleys_named(numbers)}{others}{given}."
    if not conflict & case.ship_squares:
        misses = "misses" if conflict.bit_count() > 1 else "a miss"
        return f"With {misses} at {names}, there is no room for the whole fleet."
    if conflict & case.misses:
        return f"The marks at {names} cannot all be right."
    shared = any(
        (one.squares & conflict).bit_count() > 1 for left in case.placements.values() for one in left
    )
    if not shared and conflict.bit_count() > len(case.fleet):
        return f"{names} need {conflict.bit_count()} different ships, and the fleet has {len(case.fleet)}."
    return f"No layout of the fleet covers {names}{given}."
