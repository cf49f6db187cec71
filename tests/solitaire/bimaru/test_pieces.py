from gameboard import Board, Grid, singles
from solitaire.bimaru.pieces import finished_ships, piece_shapes, settled_shapes
from solitaire.bimaru.puzzle import Bimaru


def board_of(*rows):
    grid = Grid(len(rows), len(rows[0]))
    marks = dict(zip(singles(grid.everything), "".join(rows), strict=True))
    filled, empty = (sum(square for square in marks if marks[square] == sign) for sign in "#~")
    return Board(grid, filled, empty)


def lengths_finished(fleet, *rows):
    board = board_of(*rows)
    return sorted(ship.bit_count() for ship in finished_ships(Bimaru.blank(board.grid, fleet), board))


def test_a_piece_is_finished_when_shut_in_or_when_no_longer_ship_is_missing():
    assert lengths_finished((3, 2), "##~??", "?????", "?????") == [2]
    assert lengths_finished((3, 2), "##???", "?????", "?????") == []
    assert lengths_finished((3, 2), "##???", "?????", "?###?") == [2, 3]


def test_a_bent_piece_is_no_ship():
    assert lengths_finished((3,), "##~", "#~~", "~~~") == []


def test_a_piece_is_cut_square_where_it_may_go_on():
    board = board_of("##??#", "?????")
    puzzle = Bimaru.blank(board.grid, (3, 1))
    assert list(piece_shapes(puzzle, board).values()) == ["left", "across", ""]
    assert set(settled_shapes(puzzle, board).values()) == {"unknown"}


def test_a_given_middle_takes_its_direction_from_a_neighbour():
    puzzle = Bimaru((4,), (None,) * 3, (None,) * 4, ("????", "?+??", "????"))
    assert list(settled_shapes(puzzle, puzzle.start).values()) == ["middle"]
    assert list(settled_shapes(puzzle, board_of("????", "?##?", "????")).values()) == ["across", "unknown"]
