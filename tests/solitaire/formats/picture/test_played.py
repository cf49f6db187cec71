"""Boards that were played on keep their size, and the player's marks do not become clues."""

import cv2
import numpy as np
import pytest

from benchmarks.puzzles.photos import file_of, pencilled, photographed
from gameboard import Board
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.picture import read_picture
from solitaire.nurikabe.puzzle import Nurikabe

SHIPS = Bimaru(
    (3, 2, 2, 1, 1, 1),
    (4, 0, 2, 1, 2, 1),
    (2, 1, 2, 2, 1, 2),
    ("<????o", "??????", "???^??", "?~????", "??????", "??????"),
)
SHIP_MARKS = Board.from_rows(["?##..?", "......", "??.?.#", "??.#..", "??...?", "??????"])
WALLS = ["#######", "#.#.#.#", "#2#.#.#", "##..#3#", ".#5####", ".3##.#1", "###3.##"]
ISLANDS = Nurikabe(tuple(tuple(int(sign) if sign.isdigit() else 0 for sign in row) for row in WALLS))
SOLVED = Board.from_rows(["".join("?" if sign.isdigit() else sign for sign in row) for row in WALLS])
SIDE = 40


def screenshot(rows):
    """A square for each sign: a wall, a digit, waves, a single or a dot. Beside waves, digits are totals."""
    page = np.full((SIDE * (len(rows) + 1), SIDE * (len(rows[0]) + 1)), 255, np.uint8)
    for row, column in np.ndindex(len(rows), len(rows[0])):
        sign, corner = rows[row][column], SIDE * np.array([column, row]) + SIDE // 2
        is_total = "~" in "".join(rows) and (sign.isdigit() or sign == " ")
        if not is_total:
            cv2.rectangle(page, corner, corner + SIDE, 0 if sign == "#" else 100, -1 if sign == "#" else 1)
        if sign.isdigit():
            cv2.putText(page, sign, corner + np.array([12, 29]), cv2.FONT_HERSHEY_SIMPLEX, 0.8, 0, 2)
        if sign == "o" or (sign == "." and "~" in "".join(rows)):
            cv2.circle(page, corner + SIDE // 2, SIDE // 2 - 3 if sign == "o" else 4, 0, -1)
        for height in (7, 15, 23, 31) if sign == "~" else ():
            wave = np.column_stack([np.arange(4, SIDE, 8), height + 3 * (np.arange(5) % 2)])
            cv2.polylines(page, [corner + wave], False, 60, 2)
    return file_of(page)


@pytest.mark.parametrize(
    ("seed", "ship", "water"),
    [(0, "shading", "cross"), (1, "spiral", "dot"), (2, "shading", "dash"), (3, "spiral", "tilde")],
)
def test_pencil_is_told_from_print(seed, ship, water):
    photo = photographed(pencilled(SHIPS, SHIP_MARKS, ship, water, seed), seed)
    draft = read_picture(file_of(photo, "JPEG"))
    assert (draft.puzzle, draft.marks, draft.may_hold_marks) == (SHIPS, SHIP_MARKS, False)
    assert "20 squares are taken as your own marks, not as clues." in draft.notes


@pytest.mark.parametrize(("wall", "land"), [("shading", "dot"), ("spiral", "cross"), ("cross", "dot")])
def test_a_pencilled_nurikabe_has_its_walls_and_its_land(wall, land):
    draft = read_picture(file_of(photographed(pencilled(ISLANDS, SOLVED, wall, land)), "JPEG"))
    assert (draft.puzzle, draft.marks, draft.doubts) == (ISLANDS, SOLVED, ())


def test_crosses_alone_are_left_out_and_that_is_said():
    draft = read_picture(file_of(pencilled(ISLANDS, SOLVED.clearing(SOLVED.filled))))
    assert (draft.board, draft.notes) == (
        ISLANDS.start,
        ("Crosses are left out: they may mean wall or land.",),
    )


def test_black_walls_that_hide_the_rules_are_part_of_the_board():
    draft = read_picture(screenshot(WALLS))
    assert (draft.puzzle, draft.marks.filled) == (ISLANDS, SOLVED.filled)


def test_one_dot_in_a_screenshot_is_printed_water():
    draft = read_picture(
        screenshot(["o???o?2", "~?????0", "??o?.?1", "??????0", "??????2", "??????1", "201120 "])
    )
    assert (draft.puzzle.givens[2], draft.board) == ("??o?~?", draft.puzzle.start)


def test_a_board_full_of_waves_keeps_its_size_and_asks_which_were_printed():
    rows = ["o~~~o~2", "~~~~~~0", "~~o~~~1", "~~~~~~0", "??????2", "??????1", "201120 "]
    draft = read_picture(screenshot(rows))
    assert draft.signs == tuple(row[:-1] for row in rows[:-1])
    assert draft.may_hold_marks
