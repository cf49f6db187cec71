"""Boards that are pasted as text."""

import pytest

from fleetfinder.reading import read_game
from fleetfinder.typed import read_typed
from gameboard import Cell, Grid, InputError

HITS, MISSES = {Cell(2, 2), Cell(2, 3)}, {Cell(0, 9), Cell(2, 4), Cell(9, 0)}
LETTERS, NUMBERS = list("ABCDEFGHIJ"), [str(number) for number in range(1, 11)]


def signs(unshot, hit, miss):
    marks = dict.fromkeys(HITS, hit) | dict.fromkeys(MISSES, miss)
    return [[marks.get(Cell(row, column), unshot) for column in range(10)] for row in range(10)]


def joined(rows, between, start="", end=""):
    return [start + between.join(row) + end for row in rows]


def headed(rows, top=NUMBERS, side=LETTERS, corner=" "):
    return [[corner, *top], *([label, *row] for label, row in zip(side, rows, strict=True))]


def ruled(lines, rule):
    return [rule, *(each for line in lines for each in (line, rule))]


def with_rule(lines, rule):
    return [lines[0], rule, *lines[1:]]


def with_margin(rows, between, bar, end=""):
    return [f"{label:>2}{bar}{between.join(row)}{end}" for label, *row in rows]


LAYOUTS = {
    "spaced": lambda rows: joined(rows, " "),
    "packed": lambda rows: joined(rows, ""),
    "indented": lambda rows: joined(rows, "  ", "    ", " "),
    "double spaced": lambda rows: joined(rows, " ", end="\n"),
    "quoted": lambda rows: joined(rows, " ", "> "),
    "fenced": lambda rows: ["My game so far:", "```", *joined(rows, " "), "```", "Where next?"],
    "headed": lambda rows: joined(headed(rows), " "),
    "headed and packed": lambda rows: joined(headed(rows), ""),
    "packed beside letters": lambda rows: with_margin(headed(rows, top="1234567890"), "", " "),
    "letters alone": lambda rows: joined(headed(rows), " ")[1:],
    "numbers alone": lambda rows: [" ".join(NUMBERS), *joined(rows, " ")],
    "small letters": lambda rows: with_margin(headed(rows, side="abcdefghij"), " ", ": "),
    "letters on top": lambda rows: with_margin(headed(rows, LETTERS, NUMBERS), " ", " "),
    "numbers with stops": lambda rows: with_margin(headed(rows, LETTERS, NUMBERS), " ", ". ")[1:],
    "from zero": lambda rows: joined(headed(rows, "0123456789", "0123456789"), " "),
    "all around": lambda rows: [
        *(f"{line} {line[0]}" for line in joined(headed(rows), " ")),
        " ".join(NUMBERS),
    ],
    "margin": lambda rows: with_rule(with_margin(headed(rows), " ", " | "), "---+" + "-" * 20),
    "underlined": lambda rows: with_rule(joined(headed(rows), " "), "  " + "-" * 20),
    "framed": lambda rows: ["+" + "-" * 21 + "+", *joined(rows, " ", "| ", " |"), "+" + "-" * 21 + "+"],
    "framed and packed": lambda rows: [
        "+" + "-" * 10 + "+",
        *joined(rows, "", "|", "|"),
        "+" + "-" * 10 + "+",
    ],
    "bars": lambda rows: joined(rows, "|", "|", "|"),
    "bars beside letters": lambda rows: [" ".join(NUMBERS), *with_margin(headed(rows), "|", "|", "|")[1:]],
    "ruled": lambda rows: ruled(joined(rows, " | ", "| ", " |"), "+---" * 10 + "+"),
    "ruled and headed": lambda rows: [
        "    " + "   ".join(NUMBERS),
        *ruled(with_margin(headed(rows), " | ", " | ", " |")[1:], "   " + "-" * 41),
    ],
    "box": lambda rows: ruled(joined(headed(rows), " │ ", "│ ", " │"), "├" + "───┼" * 10 + "───┤"),
    "markdown": lambda rows: with_rule(joined(headed(rows), " | ", "| ", " |"), "|:-:" * 11 + "|"),
    "brackets": lambda rows: [" ".join(NUMBERS), *with_margin(headed(rows), "][", " [", "]")[1:]],
    "commas": lambda rows: joined(rows, ","),
    "commas at the end": lambda rows: joined(rows, ", ", end=","),
    "spreadsheet": lambda rows: joined(headed(rows, corner=""), ";"),
    "tabs": lambda rows: joined(headed(rows, corner=""), "\t"),
    "quoted fields": lambda rows: joined(headed(rows, corner=""), '","', '"', '"'),
}
KEEP_BLANKS = ("bars", "bars beside letters", "ruled", "ruled and headed", "box", "markdown", "brackets")


def assert_is_the_board(text):
    position = read_game(text).position
    assert (position.grid, set(position.hits), set(position.misses)) == (Grid(10, 10), HITS, MISSES)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("key", ["-XO", ".xo", "_#~", "~HM", "⬜💥🌊"])
def test_layouts(layout, key):
    assert_is_the_board("\n".join(LAYOUTS[layout](signs(*key))))


@pytest.mark.parametrize("layout", [*KEEP_BLANKS, "commas", "spreadsheet", "tabs", "quoted fields"])
def test_squares_may_be_blank_where_something_parts_them(layout):
    assert_is_the_board("\n".join(LAYOUTS[layout](signs(" " if layout in KEEP_BLANKS else "", "X", "O"))))


@pytest.mark.parametrize(
    "key",
    [
        *[
            "-X.",
            "?X~",
            ".#~",
            "~XO",
            "·X○",
            "-*o",
            ".X*",
            "-X0",
            "□×•",
            "🟦🟥⚪",
            "🟦💥⬜",
            "🌊💥❌",
            "🌊🔥⚪",
        ],
        *["⬛🎯💦", "⬜❌⭕", "🌊💥⬜", ("⬜\ufe0f", "💥", "🌊"), ("0", "1", "-1")],
    ],
)
def test_signs(key):
    assert_is_the_board("\n".join(joined(signs(*key), " ")))
    assert_is_the_board("\n".join(joined(headed(signs(*key)), " ")))


def test_emoji_may_head_the_board():
    top = [f"{number}\ufe0f\u20e3" for number in range(1, 10)] + ["🔟"]
    side = [chr(0x1F1E6 + row) for row in range(10)]
    assert_is_the_board("\n".join(joined(headed(signs(*"🟦💥⚪"), top, side, "⬛"), "")))


@pytest.mark.parametrize("legend", ["O = hit, X = miss", "Key: (hit: O, miss: X)", "O is a hit\nX is a miss"])
def test_a_legend_comes_before_custom(legend):
    assert_is_the_board("\n".join([*joined(signs(*".OX"), " "), legend]))


def test_a_board_has_no_order_and_says_how_it_was_read():
    side, assumptions = read_typed("  A B C D\n1 ~ ~ X ~\n2 O ~ ~ ~\n3 ~ ~ ~ ~\nfleet: 2")
    assert side.copying
    assert side.rules.naming.square(side.position.hits[0]) == "C1"
    assert assumptions == (
        "The board was read as 3x4, with 'X' for a hit, 'O' for a miss and '~' for no shot.",
        "Letters are columns, and numbers are rows.",
        "No ship was taken to be sunk.",
    )


def test_squares_marked_as_sunk_are_whole_ships():
    position = read_game(
        "S S - - X\n- - - - -\nS S S - -\n- - S - -\n- - S - O\n- - S - -\nfleet: 4 2 2 5"
    ).position
    assert position.named_sunk == {1, 2, 0}


def test_a_line_under_the_board_names_the_sunk_ships():
    text = "\n".join([*joined(signs(*"-XO"), " "), "Sunk: patrol boat"])
    assert_is_the_board(text)
    assert read_game(text).position.sunk == {4}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- - X -\n- - -\n- O - -", "Line 2: this row has 3 squares, not 4"),
        ("  1 2 3 4\nA - - X\nB - - -\nC - O -", "3 squares, not 4"),
        ("A - - X\nB - - -\nD - O -", "Line 3: row C should be here"),
        ("- - X -\n- Q - -\n- O - -", "Line 2: what is 'q'"),
        ("- - X -\n- . - -\n- O - -", "all that '.' could mean"),
        ("- X -\n- - -\nTheirs\n- O -\n- - -", "Line 3: .*one board"),
        ("- X -\n" * 8 + "\n" + "- O -\n" * 8, "Line 10: a second board"),
        ("size: 4x4\n- X -\n- - -\n- O -", "given as 4x4, but the board is 3x3"),
        ("S S - -\nS S - -\n- - - -\nfleet: 2 2", "not clear which ships"),
        ("1 . . .\n. . . .\n. . . 1", "This is a puzzle"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_game(text)


@pytest.mark.parametrize(
    ("above", "end", "below"),
    [([], ",,", []), ([], "", [",,,,,,,,,,"] * 2), (["My game,,,,,,,,,,", ",,,,,,,,,,"], "", [])],
)
def test_a_spreadsheets_blank_margins_are_no_part_of_a_labelled_board(above, end, below):
    lines = joined(headed(signs("", "X", "O"), corner=""), ",", end=end)
    position = read_game("\n".join([*above, *lines, *below])).position
    assert (position.grid, set(position.hits), set(position.misses)) == (Grid(10, 10), HITS, MISSES)
