"""The checks that every reader shares, on what people and NumPy hand over."""

import numpy as np
import pytest

from gameboard import Cell, Grid, InputError
from gameboard.errors import listed, quoted, whole_number

VE, BE, ZE = "\u0412", "\u0411", "\u0417"


@pytest.mark.parametrize(
    "square", ["B3", "b 3", "\uff22\uff13", (1, 2), [1, 2], (np.int64(1), np.int8(2)), np.array([1, 2])]
)
def test_a_square_by_its_name_or_as_a_pair(square):
    cell = Grid(2, 3).called(square)
    assert cell == Cell(1, 2)
    assert type(cell.row) is int


@pytest.mark.parametrize(
    ("square", "cause"),
    [
        (f"{VE}2", f"Cyrillic letter {VE} .U.0412., which only looks like the Latin B"),
        (f"{VE.lower()}2", "only looks like the Latin B"),
        (f"{BE}2", f"Cyrillic letter {BE} .U.0411.. Type"),
        (f"A{ZE}", "only looks like the digit 3"),
        ("\u03922", "Greek letter .* Latin letter.$"),
        ((2, 0), "row, counted from 0, must be a whole number from 0 to 1"),
        ((0, -1), "column, counted from 0"),
        ((0, 1, 2), "pair"),
        (np.int64(3), "not a square"),
    ],
)
def test_what_is_no_square_is_told_why(square, cause):
    with pytest.raises(InputError, match=cause):
        Grid(2, 3).called(square)


def test_a_quotation_names_a_look_alike_but_leaves_foreign_words_alone():
    assert "which only looks like the Latin o" in quoted("n\u043ene")
    assert quoted("\u043c\u043e\u0440\u0435") == "'\u043c\u043e\u0440\u0435'"


def test_anything_can_be_quoted_on_one_line():
    assert quoted(10**5000) == "a value too large to show"
    assert quoted(np.eye(2)) == "array([[1., 0.], [0., 1.]])"


def test_numpy_numbers_and_arrays_become_plain():
    assert type(whole_number(np.int64(3), "It", 1, 20)) is int
    assert listed(np.array([3, 2]), "It") == [3, 2]
    with pytest.raises(InputError):
        whole_number(np.True_, "It", 0, 1)
