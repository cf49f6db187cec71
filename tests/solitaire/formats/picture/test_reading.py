"""Pictures of our own printed puzzles read as the puzzles, or say what is doubtful."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from benchmarks.puzzles.photos import file_of, photo_of, photographed, printed, shaded
from gameboard import Cell, Grid, InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.picture import Crop, Doubt, Draft, offers, read_picture
from solitaire.formats.picture.grid.search import grids_in
from solitaire.nurikabe.puzzle import Nurikabe

ISLANDS = Nurikabe(
    (
        (0, 12, 0, 0, 0, 0, 0, 3),
        (0, 0, 0, 0, 6, 0, 0, 0),
        (0, 0, 0, 0, 0, 0, 9, 0),
        (4, 0, 0, 20, 0, 0, 0, 0),
        (0, 0, 0, 0, 0, -1, 0, 0),
        (0, 7, 0, 0, 0, 0, 0, 11),
        (0, 0, 0, 5, 0, 8, 0, 0),
    )
)
SHIPS = Bimaru(
    (3, 2, 2, 1, 1, 1),
    (4, 0, 2, 1, 2, 1),
    (2, 1, 2, 2, 1, 2),
    ("<+>??o", "??????", "???^?#", "?~?v??", "??????", "??????"),
)


def square_in(page, cell):
    """The pixels of a square of a printed page."""
    lattice, _, extent = grids_in(page)[0]
    corner = np.array([extent.left + cell.column, extent.top + cell.row])
    (left, top), (right, bottom) = lattice.pixels_at(corner + np.array([[0.08], [0.92]])).astype(int)
    return page[top:bottom, left:right]


@pytest.mark.parametrize("puzzle", [ISLANDS, SHIPS], ids=["nurikabe", "ships"])
class TestEachKind:
    def test_a_screenshot_is_read_without_doubt_in_a_dark_theme_too(self, puzzle):
        page = printed(puzzle, 1)
        light, dark = read_picture(file_of(page)), read_picture(file_of(255 - page, "WEBP"))
        assert (light.puzzle, light.doubts, dark.puzzle) == (puzzle, (), puzzle)

    @pytest.mark.parametrize("quarters", range(4))
    def test_a_tilted_shaded_blurred_photo_is_read_whichever_way_up(self, puzzle, quarters):
        photo = np.rot90(photographed(printed(puzzle), seed=quarters), quarters).copy()
        draft = read_picture(file_of(photo, "JPEG"))
        assert draft.puzzle == puzzle
        shown = cv2.imdecode(np.frombuffer(draft.straightened, np.uint8), cv2.IMREAD_COLOR)
        assert shown.shape[0] / shown.shape[1] == (puzzle.grid.rows + 2) / (puzzle.grid.columns + 2)


def test_a_picture_with_no_grid_is_refused():
    clouds = cv2.resize(np.random.default_rng(0).integers(256, size=(9, 9, 3), dtype=np.uint8), (500, 400))
    with pytest.raises(InputError, match="No grid was found"):
        read_picture(file_of(clouds))


def test_the_wrong_kind_is_refused_with_what_is_missing():
    with pytest.raises(InputError, match="7x8 grid, but no totals"):
        read_picture(photo_of(ISLANDS), "bimaru")
    with pytest.raises(InputError, match="6x6 grid, but no numbers"):
        read_picture(photo_of(replace(SHIPS, givens=())), "nurikabe")


def test_a_grid_that_runs_off_the_picture_says_so():
    page = printed(ISLANDS)
    draft = read_picture(file_of(page[:, : int(0.83 * len(page))]))
    assert "part of the puzzle may be missing" in draft.notes[-1]


def test_one_blotted_total_follows_from_the_others_and_is_marked():
    page = printed(SHIPS)
    square_in(page, Cell(2, 6))[22:-22, 22:-22] = 0
    draft = read_picture(file_of(page))
    assert draft.puzzle == SHIPS
    assert [doubt.reason for doubt in draft.doubts] == [
        "The total of row 3 cannot be read; the others make it 2."
    ]


def test_the_fleet_is_always_named_as_assumed():
    assert "taken to be 3 2 2 1 1 1" in read_picture(photo_of(SHIPS)).notes[-1]
    odd = Bimaru((4, 4, 3), (4, 0, 4, 0, 3, 0), (3, 3, 3, 2, None, 0))
    draft = read_picture(photo_of(odd))
    assert (draft.puzzle.rows, draft.puzzle.columns) == (odd.rows, odd.columns)
    assert "add up to 11, which fits no usual fleet" in draft.notes[0]


@pytest.mark.parametrize("seed", range(4))
def test_the_edge_of_a_shadow_is_neither_water_nor_a_mark(seed):
    draft = read_picture(file_of(photographed(shaded(printed(SHIPS), seed), seed), "JPEG"))
    assert (draft.puzzle, draft.board, draft.doubts) == (SHIPS, SHIPS.start, ())


def test_a_shadow_over_nearly_all_of_the_grid_is_no_dark_theme():
    page = printed(SHIPS)
    lattice, _, (left, top, right, bottom) = grids_in(page)[0]
    corners = np.array([(left - 2, top + 1), (right - 0.4, bottom - 0.3)])
    (x, y), (far_x, far_y) = lattice.pixels_at(corners).astype(int).clip(0)
    light = np.full(page.shape, 0.8)
    light[y:far_y, x:far_x] = 0.35
    photo = (page * cv2.blur(light, (15, 15))).astype(np.uint8)
    assert read_picture(file_of(photo, "JPEG")).puzzle == SHIPS


def test_a_page_of_several_puzzles_says_where_each_is():
    ships = replace(SHIPS, givens=("<????o", *SHIPS.givens[1:]))
    both = file_of(np.hstack([printed(ISLANDS, 1), printed(ships, 1)]))
    first, second = read_picture(both), read_picture(both, number=2)
    assert (first.puzzle, first.places, first.number) == (ISLANDS, ("left", "right"), 1)
    assert (second.puzzle, second.number) == (ships, 2)
    assert (read_picture(both, "bimaru").puzzle, read_picture(both, "bimaru").places) == (ships, ())
    with pytest.raises(InputError, match=r"There is no puzzle 3\. .* 2 puzzles"):
        read_picture(both, number=3)


def test_a_grid_of_letters_gets_one_message():
    page = printed(Nurikabe(((0,) * 6,) * 6), 1)
    lattice, _, extent = grids_in(page)[0]
    for number, letter in enumerate("AEFHKMNRWXYE" * 3):
        place = np.array([extent.left + number % 6 + 0.3, extent.top + number // 6 + 0.7])
        cv2.putText(page, letter, lattice.pixels_at(place).astype(int), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 2)
    with pytest.raises(InputError, match=r"does not look like a puzzle|no numbers that can be read"):
        read_picture(file_of(page))


def test_small_numbers_are_clues_in_the_middle_and_a_crosswords_in_the_corner():
    def numbered(across, down):
        page = printed(Nurikabe(((0,) * 6,) * 6))
        lattice, _, extent = grids_in(page)[0]
        for step in range(6):
            place = lattice.pixels_at(np.array([extent.left + step + across, extent.top + step + down]))
            cv2.putText(page, str(step + 2), place.astype(int), cv2.FONT_HERSHEY_SIMPLEX, 1.1, 0, 2)
        return file_of(page)

    assert sorted(read_picture(numbered(0.42, 0.58)).puzzle.sizes.values()) == [2, 3, 4, 5, 6, 7]
    with pytest.raises(InputError, match="crossword"):
        read_picture(numbered(0.15, 0.3))


def test_a_crop_chooses_between_two_puzzles():
    both = file_of(np.hstack([printed(ISLANDS), printed(SHIPS)]))
    assert read_picture(both, crop=Crop(right=0.5)).puzzle == ISLANDS
    assert read_picture(both, crop=Crop(left=0.5)).puzzle == SHIPS


def test_a_given_size_reads_a_grid_that_has_no_rules():
    page = np.full((180, 240, 3), 255, np.uint8)
    for (row, column), text in {(0, 0): "2", (1, 3): "3", (2, 1): "4"}.items():
        cv2.putText(page, text, (60 * column + 18, 60 * row + 43), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 2)
    draft = read_picture(file_of(page), "nurikabe", size=Grid(3, 4))
    assert draft.puzzle.clues == ((2, 0, 0, 0), (0, 0, 0, 3), (0, 4, 0, 0))
    assert "divided evenly" in draft.notes[0]


def test_a_second_best_digit_is_offered_only_if_it_alone_makes_the_puzzle_unique():
    right, wrong = (Nurikabe(((2, 0, 0), (0, 0, 0), (size, 0, 0))) for size in (2, 7))
    doubts = (Doubt(Cell(2, 0), "", (9, 2)),)
    assert [(offer.label, offer.puzzle) for offer in offers(Draft(wrong, doubts))] == [("R3C1 is 2", right)]
    assert offers(Draft(right, doubts)) == []


def test_at_most_three_readings_are_offered_each_once_and_in_its_place():
    wrong = Nurikabe(((9, 0, 0, 0, 0),))
    doubts = (Doubt(Cell(0, 0), "", (1, 1, 2, 3, 4)),)
    assert [offer[:2] for offer in offers(Draft(wrong, doubts))] == [
        (f"R1C1 is {size}", Cell(0, 0)) for size in (1, 2, 3)
    ]


def test_a_total_is_offered_with_its_line():
    right, wrong = (Bimaru((1,), (1, 0), (first, 0)) for first in (1, 2))
    line = right.grid.lines[2]
    assert offers(Draft(wrong, (Doubt(line, "", (1,)),))) == [(f"The total of {line} is 1", line, right)]


def test_discs_are_offered_as_ship_squares_of_any_shape():
    discs = Bimaru((2, 1), (2, 0, 1), (2, 1, 0), ("oo?", "???", "???"))
    assert offers(Draft(discs))[0].puzzle.givens == ("##?", "???", "???")
