import pytest

from gameboard import Board, InputError
from solitaire.bimaru.puzzle import Bimaru
from tests.solitaire.bimaru.brute import random_puzzle
from tests.solitaire.bimaru.diagrams import position

SMALL = {"fleet": [2], "rows": [2, 0], "columns": [1, 1]}


def test_a_puzzle_round_trips_through_json():
    for puzzle in map(random_puzzle, range(30)):
        assert Bimaru.from_json(puzzle.to_json()) == puzzle


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"fleet": []}, "1 to 60 ships"),
        ({"fleet": [11]}, "length must be a whole number from 1 to 10"),
        ({"rows": [0] * 31}, "1 to 30 rows"),
        ({"rows": [2, -1]}, "total of row 2"),
        ({"columns": [1, True]}, "total of column 2"),
        ({"grid": ["??"]}, "has 1 row, but there are totals for 2"),
        ({"grid": ["??", "???"]}, "Row 2 of the grid has 3 squares"),
        ({"grid": ["??", "?x"]}, "R2C2 holds 'x'"),
        ({"grid": ["??", 7]}, "must be a string"),
        ({"kind": "sudoku"}, "kind is 'bimaru'"),
        ({"ships": []}, "unknown key 'ships'"),
    ],
)
def test_bad_input_names_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        Bimaru.from_json(SMALL | change)


@pytest.mark.parametrize(
    ("rows", "kept"),
    [
        ("##.. .... #...", True),
        ("##.. ..#. ....", False),  # The ships touch at a corner.
        ("##.. #... ....", False),  # A bent ship.
        ("##.. .... ##..", False),  # Another fleet.
        ("##.# .... ....", False),  # Over a total.
        (".##. .... #...", False),  # The given is not a right end.
    ],
)
def test_each_rule_is_checked(rows, kept):
    puzzle, _ = position((2, 1), "?>?? 2\n???? -\n???? -\n----")
    assert puzzle.is_solution(Board.from_rows(rows.split())) == kept
