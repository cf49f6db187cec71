import pytest

from gameboard import Grid, InputError, Shape, placements, shape_placements


def test_turns_mirrors_and_margins_make_no_other_shape():
    ways = [["###", "#.."], ["###", "..#"], ["#.", "#.", "##"], ["....", ".##.", "..#.", "..#."]]
    assert len(set(map(Shape.from_rows, ways))) == 1
    assert Shape.from_rows(["###", ".#."]) != Shape.from_rows(ways[0])


@pytest.mark.parametrize(
    ("rows", "count"),
    [(["##", "##"], 12), (["###", ".#."], 34), (["###", "#.."], 68), (["#####", "#####"], 3)],
)
def test_every_placement_is_listed_once(rows, count):
    grid, shape = Grid(4, 5), Shape.from_rows(rows)
    found = shape_placements(grid, shape)
    assert len(found) == len({placement.squares for placement in found}) == count
    assert all(Shape.from_cells(one.cells) == shape and grid.cells(one.squares) == one.cells for one in found)


def test_a_straight_shape_is_a_plain_ship():
    assert shape_placements(Grid(4, 5), Shape.from_rows(["#"] * 3)) == placements(Grid(4, 5), 3)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["#.", ".#"], "in 2 pieces"),
        (["#.#.#"], "in 3 pieces"),
        (["######", "#####."], "1 to 10 squares, not 11"),
        ([".."], "not 0"),
        ([], "not 0"),
        (["###", "#"], "all of one length"),
        (["#x#"], "rows of '#' and '.'"),
        ([3], "rows of '#' and '.'"),
    ],
)
def test_a_bad_shape_is_named(rows, cause):
    with pytest.raises(InputError, match=cause):
        Shape.from_rows(rows)
