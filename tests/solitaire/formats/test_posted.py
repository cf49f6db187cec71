"""Puzzles as people post them: ruled, commented, with their source, or with more below."""

import pytest

from gameboard import InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats import read_text, write_puzzle
from solitaire.nurikabe.puzzle import Nurikabe

ISLANDS = Nurikabe(((0, 0, 0, 0, 0), (0, 0, 10, 0, 0), (0, 0, 0, 0, 0), (0, 0, 0, 0, 0), (2, 0, 2, 0, 2)))
WIDE = Nurikabe(((1, 0, 3, 0, 0), (0, 0, 0, 0, 0), (0, 2, 0, 0, 0)))
SHIPS = Bimaru((2, 1), (2, 0, 1), (1, 1, 0, 1), ("<???", "??~?", "???o"))
LINK = write_puzzle(ISLANDS, "puzzlink")


def drawn(puzzle, empty=".", square="{}", between=" ", row="{}", rule=None):
    rows = [
        row.format(between.join(square.format(clue or empty) for clue in clues)) for clues in puzzle.clues
    ]
    return "\n".join([rule, *(line for one in rows for line in (one, rule))] if rule else rows)


GRID = drawn(ISLANDS)


@pytest.mark.parametrize("puzzle", [ISLANDS, WIDE], ids=["square", "wide"])
@pytest.mark.parametrize("empty", ["", ".", "-", "0"])
@pytest.mark.parametrize(
    "style",
    [
        {"square": "{:^3}", "between": "|", "row": "|{}|", "rule": "-" * 21},
        {"square": "{:^3}", "between": "|", "row": "|{}|", "rule": "+---" * 5 + "+"},
        {"square": "{:^3}", "between": "|", "row": "  |{}|  ", "rule": "  |---" + "+---" * 4 + "|"},
        {"square": "{:>2}", "between": "│", "row": "║{}║", "rule": "╟──" + "┼──" * 4 + "╢"},
        {"square": "{:^3}", "between": "|", "row": "|{}|", "rule": " ---" * 5},
        {"square": "{:1}", "between": "|", "row": "|{}|"},
        {"square": " {} ", "between": "|"},
        {"square": "[{:1}]", "between": ""},
    ],
)
def test_ruled_grids(puzzle, empty, style):
    assert read_text("Monday | hard\n" + drawn(puzzle, empty, **style)) == (puzzle, ())


@pytest.mark.parametrize(
    "text",
    [
        "+-----------+\n" + drawn(ISLANDS, row="| {} |") + "\n+-----------+",
        "-----------\n" + GRID + "\n-----------",
        "5x5\n" + drawn(ISLANDS, "", "{:^3}", "|", "|{}|"),
        drawn(ISLANDS, "-", between="", row="|{}|"),
        drawn(ISLANDS, "", " {} ", "|", "|{}|").replace("\n", "\n|---|---|---|---|---|\n", 1),
        "|   |   |   |   |   |\n|:-:|:-:|:-:|:-:|:-:|\n" + drawn(ISLANDS, ".", " {} ", "|", "|{}|"),
        "|   |   |   |   |   |\n|---|---|---|---|---|\n" + drawn(ISLANDS, "", " {} ", "|", "|{}|"),
        drawn(ISLANDS, square="{:>2}", between=""),
        drawn(ISLANDS, square="{:<2}", between=""),
        drawn(ISLANDS, "-", "{:>2}", between=""),
        drawn(ISLANDS, "..", "{:>2}"),
        drawn(ISLANDS, "__", "{:>2}"),
        drawn(ISLANDS, "00", "{:0>2}"),
        drawn(ISLANDS, ".", "{:.>2}", between=""),
        drawn(ISLANDS, "", "{:>2}", between=""),
        drawn(ISLANDS, "", "{:<2}", between=""),
        drawn(ISLANDS, "", "{:>3}", between=""),
        "5 5\n" + drawn(ISLANDS, "", "{:>2}", between=""),
        *(
            f"{title}\n{GRID}"
            for title in ("// 2026-03-04", "// 1 2", "# 17", "# 5x5", "% 12", "/* 3 */", "(12)")
        ),
        *(
            f"{title}\n{GRID}"
            for title in ("; 2026-03-04", "-- 2026/03/04", "[2026-03-04]", "# 2026-03-04 10:15")
        ),
        GRID.replace("\n", "\n// half way\n", 1),
        f"{LINK}\n{GRID}",
        f"Source: {LINK}\n\n5 5\n{GRID}\nEnjoy!",
        f"# {LINK}\n" + drawn(ISLANDS, "", "{:^3}", "|", "|{}|"),
        f"https://example.org/puzzles/2026/17.html\n{GRID}",
        f"example.org/p/17\n{GRID}",
        f"[begin]\npuzzle nurikabe\nsource {LINK}\nsize 5\n[problem]\n{GRID}\n[end]",
    ],
)
def test_islands(text):
    assert read_text(text).puzzle == ISLANDS


@pytest.mark.parametrize(
    "grid",
    [
        "  | 1 1 0 1\n--+--------\n2 | < . . .\n0 | . . ~ .\n1 | . . . o",
        "    1 1 0 1\n  +---------+\n2 | < . . . |\n0 | . . ~ . |\n1 | . . . o |\n  +---------+",
        "| | 1 | 1 | 0 | 1 |\n|--|--|--|--|--|\n| 2 | < | | | |\n| 0 | | | ~ | |\n| 1 | | | | o |",
        "+-+-+-+-+\n|<| | | | 2\n+-+-+-+-+\n| | |~| | 0\n+-+-+-+-+\n| | | |o| 1\n+-+-+-+-+\n 1 1 0 1",
        "< . . . | 2\n. . ~ . | 0\n. . . o | 1\n--------\n1 1 0 1",
        "// 2026-03-04\n  1 1 0 1\n  -------\n2 < . . .\n0 . . ~ .\n1 . . . o",
        write_puzzle(SHIPS, "puzzlink") + "\n  1 1 0 1\n2 < . . .\n0 . . ~ .\n1 . . . o",
    ],
)
def test_ships(grid):
    assert read_text(f"fleet: 2 1\n{grid}") == (SHIPS, ())


@pytest.mark.parametrize(
    ("undecided", "water"), [("-", "."), ("?", "."), ("_", "."), (".", "-"), ("?", "-"), ("", "."), ("", "-")]
)
def test_a_second_sign_for_a_blank_square_is_water(undecided, water):
    grid = ",1,1,0,1\n2,<,U,U,U\n0,U,U,W,U\n1,U,U,U,o".replace("U", undecided).replace("W", water)
    puzzle, [warning] = read_text(f"fleet: 2 1\n{grid}")
    assert puzzle == SHIPS
    assert f"'{water}' was read as water" in warning


def test_beside_a_wave_two_signs_for_a_blank_square_are_warned_of():
    puzzle, [warning] = read_text("fleet: 2 1\n  1 1 0 1\n2 < . - -\n0 - - ~ -\n1 - - - o")
    assert (puzzle, warning) == (
        SHIPS,
        "The signs '-' and '.' were all read as undecided. Write '~' for water.",
    )


@pytest.mark.parametrize(
    ("text", "advice"), [(",,3\n,,\n,1,", "'3,3'."), (",,\n,2,\n,,1", "'3,3', or '2,2' if it begins after")]
)
def test_the_size_that_is_advised_keeps_the_board(text, advice):
    assert advice in read_text(text).warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"5 5\n{GRID}\n0 0", "Line 7: a whole 5x5 puzzle ends above"),
        (f"5 5\n{GRID}\n3 5\n{drawn(WIDE)}", "Line 7: a whole 5x5 puzzle"),
        (f"3 5\n{drawn(WIDE, between='')}\n\n3 5\n{drawn(WIDE, between='')}", "Line 6: a whole 3x5 puzzle"),
        (f"{GRID}\nSolution:\n" + "# # # # #\n" * 5, "Line 6: a whole 5x5 puzzle"),
        (f"{GRID}\n\n2 .\n. .", "Line 7: a whole 5x5 puzzle"),
        (f"{LINK}\n{drawn(WIDE)}", "Line 1: this link and the grid are different puzzles"),
        (GRID.replace("10", "A"), "10 or more in digits"),
        ('{"grid": [[0, 1], [0, 0]]}', "not in a format.*'clues'"),
        ('{"rows": 2, "columns": 2, "cells": [0, 1, 0, 0]}', "not in a format.*'clues'"),
        ("4x4:" + "-,-,1,-," * 4, "not in a format"),
        ("| 1 |   |   |\n|   |   |\n|   |   | 2 |", "Line 2: expected 3 squares"),
    ],
)
def test_a_refusal_is_true(text, cause):
    with pytest.raises(InputError, match=cause):
        read_text(text)
