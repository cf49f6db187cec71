"""Which reader speaks, what it says that it assumed, and what is said when none is sure."""

import random
import re
from itertools import product

import pytest

from gameboard import InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats import EXAMPLES, read_text
from solitaire.kinds import solver_for
from tests.solitaire.formats.samples import (
    ISLAND_TEXTS,
    ISLANDS,
    LISTED,
    LISTED_TEXT,
    SAMPLES,
    SHIP_TEXTS,
    WHOLE,
    WRAPPINGS,
    read_puzzle,
)

FIVE = read_puzzle("nurikabe/5/5/i4h1i5n4k")
NO_FLEET = ",3,0,4,1,2,0\n2,,,,,o,\n2,,,,,,\n3,,,,,,\n0,,,,,,\n3,,,,,,\n0,,,,,,"


def sheet(puzzle, *, above=True, left=True, corner=""):
    """A ship puzzle as a spreadsheet saves it, with its hidden totals left blank."""
    rows = [[corner, *puzzle.columns]]
    rows += [[total, *signs] for total, signs in zip(puzzle.rows, puzzle.givens, strict=True)]
    rows = rows if above else [*rows[1:], rows[0]]
    rows = rows if left else [[*row[1:], row[0]] for row in rows]
    lines = [",".join("" if field in (None, "?") else str(field) for field in row) for row in rows]
    return "\n".join([f"fleet: {' '.join(map(str, puzzle.fleet))}", *lines])


def spaced(puzzle, between):
    return "\n".join(between.join(str(clue or " ") for clue in row) for row in puzzle.clues)


@pytest.mark.parametrize("sample", sorted(SAMPLES.keys() - {"islands, csv"}))
def test_a_clean_text_gets_no_warning_whichever_kind_is_expected(sample):
    text, puzzle = SAMPLES[sample]
    assert {read_text(text, prefer) for prefer in (None, "bimaru", "nurikabe")} == {(puzzle, ())}


@pytest.mark.parametrize("kind", EXAMPLES)
def test_the_examples_are_proper_puzzles(kind):
    puzzle, warnings = read_text(EXAMPLES[kind])
    assert (puzzle.kind, warnings, solver_for(puzzle).solve(60).status) == (kind, (), "unique")


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_link_or_an_id_reads_however_it_is_wrapped(wrapping):
    for name in "islands, link", "ships, link":
        link, puzzle = SAMPLES[name]
        assert read_text(WRAPPINGS[wrapping](link)) == (puzzle, ())
    if wrapping not in ("redirected", "abridged") and wrapping.count("{}") < 2 and "?" not in wrapping:
        for bare, name in ("nurikabe/4/3/1l.gch", "islands, link"), (SHIP_TEXTS["boats"], "ships, boats"):
            assert read_puzzle(WRAPPINGS[wrapping](bare)) == SAMPLES[name][1]


@pytest.mark.parametrize(("above", "left"), list(product((True, False), repeat=2)))
def test_a_blank_total_never_loses_its_row_or_column(above, left):
    chance, read = random.Random(1), 0
    for hidden, _ in product(range(20), range(2)):
        totals = [None if index == hidden else n for index, n in enumerate(LISTED.rows + LISTED.columns)]
        puzzle = Bimaru(LISTED.fleet, totals[:10], totals[10:], chance.choice([LISTED.givens, ()]))
        try:
            reading = read_text(sheet(puzzle, above=above, left=left))
        except InputError as error:
            assert (LISTED.rows + LISTED.columns)[hidden] == 0, error  # noqa: PT017
            continue
        assert reading.puzzle == puzzle
        assert "taken to be hidden" in reading.warnings[0]
        read += 1
    assert read >= 30


@pytest.mark.parametrize(("above", "left"), list(product((True, False), repeat=2)))
@pytest.mark.parametrize("corner", ["", 3, "3.0", "Total"])
def test_a_grand_total_in_the_corner_changes_nothing(above, left, corner):
    assert read_text(sheet(WHOLE, above=above, left=left, corner=corner)) == (WHOLE, ())


def test_a_fleet_in_cells_may_be_wider_than_the_board():
    text = "fleet,3,1,1,1,1,1,1,1\n" + NO_FLEET.replace("\n", ",,\n") + ",,"
    puzzle, warnings = read_text(text)
    assert (puzzle.columns, warnings) == ((3, 0, 4, 1, 2, 0), ())


@pytest.mark.parametrize(
    ("text", "size", "warning"),
    [
        (",,,,,\n,,,,4,\n,,1,,,\n,5,,,,\n,,,,,4\n,,,,,", "6x6", "No size is given.* 6x6.* '5,5'"),
        (ISLAND_TEXTS["csv"], "3x4", "No size is given"),
        (spaced(FIVE, " "), "5x5", "taken to be 5x5"),
        (SHIP_TEXTS["link"].replace("ship/", "ship/v:/"), "3x4", "changed the rules"),
        ("nurikabe/4/3/1l", "3x4", "cut short"),
        (sheet(WHOLE) + "\n,,,,\n,,,,", "3x4", "leaving out 2 blank rows"),
        (LISTED_TEXT.replace("ROW\t5", "ROW\t4"), "10x10", "20 squares, but the row totals add up to 19"),
    ],
)
def test_what_is_assumed_is_said(text, size, warning):
    reading = read_text(text)
    assert str(reading.puzzle.grid) == size
    [said] = reading.warnings
    assert re.search(warning, said)


@pytest.mark.parametrize(
    "text",
    [
        "5,5\n,,,,,\n,,,,4,\n,,1,,,\n,5,,,,\n,,,,,4\n,,,,,",
        "5.0;5.0\n;;;4.0;\n;1.0;;;\n5.0;;;;\n;;;;4.0\n;;;;",
        spaced(FIVE, ""),
        spaced(FIVE, " "),
        spaced(FIVE, "  "),
        "5 5\n" + spaced(FIVE, " "),
    ],
)
def test_the_size_finds_the_board_among_blanks(text):
    assert read_puzzle(text) == FIVE


def test_the_expected_kind_gets_the_usual_fleet_and_a_warning():
    puzzle, [warning] = read_text(NO_FLEET, "bimaru")
    assert (puzzle.fleet, puzzle.givens[0]) == ((3, 2, 2, 1, 1, 1), "????o?")
    assert "No fleet is given" in warning
    with pytest.raises(InputError, match="would suit 'fleet: 3 2 2 1 1 1'"):
        read_text(NO_FLEET)
    with pytest.raises(InputError, match="no fleet"):
        read_text(NO_FLEET.replace("\n2", "\n1"), "bimaru")


@pytest.mark.parametrize(
    "text",
    [
        "problem(1,\n\t[2:1,1:1],\n\t[2,0,1],\n\t[2,1,0],\n\t[c@[3,1]]).",
        "START-NEW-BOARD 3 3\nHint: 2 0 Circle 1\n\nRow tallies: 2 0 1\nColumn tallies: 2 1 0",
        "board 3 3\nrows 2 0 1\ncols 2 1 0\ndestroyer\nsubmarine",
        "3 3\n2 0 1\n2 1 0\n2 1\n1\n1 1 L",
        "name,score\nAnn,12\nBo,7",
        "We meet at 10:30, 11:00 or 12.",
        "<puzzle rows='3'>\n<clue r='1' c='1'>2</clue>\n</puzzle>",
    ],
)
def test_another_format_is_called_that_and_no_line_is_blamed(text):
    with pytest.raises(InputError, match=r"^No puzzle was found .* not in a format that Fleetfinder reads"):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://example.org/penpa-edit/#m=solve&p=7VZ/b+o2", "Penpa.*by hand.*picture"),
        ("Mine: https://example.org/?m=edit&p=7VZ/12/3", "Penpa"),
        ("https://example.org/?e=MDo1LDM4", "number.*by hand.*picture"),
        ("www.example.org/Raetsel/Nurikabe/0101.a.htm", "number.*by hand.*picture"),
        (sheet(WHOLE) + "\n,,,,", "Line 6: this blank row may be part of the board. Write '.' for its total"),
        ("fleet: 2 1\n,1,1,,\n2,,,,\n1,,,,", "Field 4: .* add up to 2 and the fleet to 3"),
        (sheet(WHOLE).replace("0,,,~,", "0,~,"), "Line 4: expected 5 fields"),
        (sheet(WHOLE, corner=7), "the corner holds '7'"),
        ("1   2  \n       \n  3    ", "'3 7' or '3 4'"),
        (SHIP_TEXTS["own"].replace("o", "\u043e"), "Line 6: .*Cyrillic letter .* looks like the Latin o"),
        (SHIP_TEXTS["packed"].replace("fleet", "fl\u0435et"), "Line 1: .*looks like the Latin e"),
        (LISTED_TEXT.replace("\tC", "\t\u0421"), "Line 6: .*looks like the Latin C"),
        (ISLAND_TEXTS["link"].replace("gch", "g\u0441h"), "looks like the Latin c"),
        ('{"fleet": [1], "rows": [1], "columns": [1], "grid": ["\u03bf"]}', "Greek letter"),
    ],
)
def test_a_refusal_names_the_real_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_text(text)


def test_the_address_of_a_puzzles_page_may_be_its_title():
    assert read_puzzle(f"https://example.org/nurikabe/?id=12\n{ISLAND_TEXTS['dots']}") == ISLANDS
