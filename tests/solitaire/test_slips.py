import re
from dataclasses import replace

import pytest

from gameboard import Cell
from solitaire.bimaru.editing import with_givens
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kinds import kind_of
from solitaire.nurikabe.kind import NURIKABE
from solitaire.nurikabe.lessons import position
from solitaire.nurikabe.puzzle import Nurikabe

SHIPS = Bimaru(
    (3, 2, 2, 1, 1, 1),
    (2, 2, 2, 1, 3, 0),
    (2, 1, 1, 3, 2, 1),
    ("??????", "??????", "????~?", *["??????"] * 3),
)
WALLS, _ = position("_2____ ____1_ _5____ __4__4 ______ ______")


def slips_of(copy, seconds=600):
    kind = kind_of(copy)
    answer = kind.solve(copy, 600)
    assert answer.status in ("none", "multiple")
    return kind.likely_slips(copy, answer, seconds)


@pytest.mark.parametrize(
    ("printed", "copy", "remedy"),
    [
        (SHIPS, replace(SHIPS, rows=(2, 2, 2, 1, 0, 3)), "Swap rows 5 and 6"),
        (SHIPS, replace(SHIPS, columns=(2, 1, 1, 4, 2, 1)), "Column 4 is 3"),
        (SHIPS, replace(SHIPS, fleet=(3, 2, 2, 1, 1)), "One more ship of 1"),
        (SHIPS, replace(SHIPS, fleet=(3, 2, 2, 2, 1, 1, 1)), "One ship of 2 fewer"),
        (SHIPS, with_givens(SHIPS, {Cell(2, 4): "?"}), "R3C5 is water"),
        (SHIPS, with_givens(SHIPS, {Cell(5, 0): "o"}), "Erase R6C1"),
        (WALLS, position("_2____ ____1_ _6____ __4__4 ______ ______")[0], "R3C2 is 5"),
        (WALLS, position("_2____ ___1__ _5____ __4__4 ______ ______")[0], "Move R2C4 to R2C5"),
        (WALLS, position("______ ____1_ _5____ __4__4 ______ ______")[0], "R1C2 is 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_true_slip_is_offered_and_every_offer_leaves_one_solution(printed, copy, remedy):
    found = slips_of(copy)
    assert [slip.remedy for slip in found.slips if slip.mended == printed] == [remedy]
    assert {kind_of(copy).solve(slip.mended, 600).status for slip in found.slips} == {"unique"}


def test_a_missed_number_outlines_the_place_that_the_reason_names():
    example = NURIKABE.example()
    for clue in example.sizes:
        answer = NURIKABE.solve(Nurikabe.from_sizes(example.grid, example.sizes | {clue: 0}), 600)
        if "forced steps" in answer.reason:
            outlined = {str(cell) for cell in example.grid.cells(answer.clash)}
            assert outlined == set(re.findall(r"R\dC\d", answer.reason))
            return
    pytest.fail("No missed number led to a long contradiction.")


def test_out_of_time_is_not_called_complete():
    assert not slips_of(replace(SHIPS, rows=(2, 2, 2, 1, 0, 3)), 0).complete
