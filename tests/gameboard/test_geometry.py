import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameboard import Board, Cell, Gap, Grid, InputError, placements
from gameboard.words import counted, joined

boards = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text("#.?", min_size=width, max_size=width), min_size=1, max_size=6)
)


@given(boards)
def test_a_board_round_trips_through_text(rows):
    assert Board.from_rows(rows).to_rows() == rows


@given(boards)
def test_neighbours_never_wrap_round_an_edge(rows):
    grid, filled, _ = Board.from_rows(rows)

    def at_distance(distances):
        return [
            cell
            for cell in grid.cells()
            if any((abs(cell.row - r), abs(cell.column - c)) in distances for r, c in grid.cells(filled))
        ]

    assert grid.cells(grid.sides(filled)) == at_distance({(0, 1), (1, 0)})
    assert grid.cells(grid.corners(filled)) == at_distance({(1, 1)})


def test_groups_join_at_sides_only():
    grid, filled, _ = Board.from_rows(["##.#", "..#.", "#.#."])
    assert [group.bit_count() for group in grid.groups(filled)] == [2, 1, 2, 1]


@pytest.mark.parametrize(("length", "count"), [(1, 100), (2, 180), (5, 120), (10, 20)])
def test_placements_on_the_classic_board(length, count):
    grid = Grid(10, 10)
    assert len(placements(grid, length)) == count
    assert all(grid.cells(placement.squares) == placement.cells for placement in placements(grid, length))


@pytest.mark.parametrize(("gap", "clear"), [(Gap.NONE, 0), (Gap.SIDES, 6), (Gap.CORNERS, 10)])
def test_what_each_gap_rule_keeps_clear(gap, clear):
    grid, ship, _ = Board.from_rows(["....", ".##.", "...."])
    assert gap.keeps_clear(grid, ship).bit_count() == clear


def test_squares_are_read_as_people_type_them():
    assert {Grid(10, 10).called(name) for name in ("B3", "b3", " b 3 ", "B-3")} == {Cell(1, 2)}


@pytest.mark.parametrize(("name", "cause"), [("K1", "K1 is off"), ("A0", "A0 is off"), ("3", "not a square")])
def test_a_bad_square_is_named(name, cause):
    with pytest.raises(InputError, match=cause):
        Grid(10, 10).called(name)


def test_lists_and_counts_read_as_english():
    assert [joined("A"), joined("ABC"), joined("ABCDE", most=3)] == ["A", "A, B and C", "A, B and 3 more"]
    assert [counted(1, "way"), counted(1200, "way")] == ["1 way", "1,200 ways"]
