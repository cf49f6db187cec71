"""Every format, as its own tool writes it and as people then retype, paste and save it."""

import pytest

from gameboard import InputError
from gameboard.text import decode
from tests.solitaire.formats.samples import (
    ISLAND_TEXTS,
    ISLANDS,
    LISTED,
    LISTED_TEXT,
    SAMPLES,
    SHIP_TEXTS,
    SHIPS,
    WHOLE_TEXTS,
    read_puzzle,
)

HABITS = {
    "as it is": lambda text: text.encode(),
    "CRLF and a mark": lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "unmarked UTF-16": lambda text: text.encode("utf-16-be"),
    "a Windows-1252 title": lambda text: f"Rätsel der Woche\n{text}".encode("cp1252"),
    "a title with numbers": lambda text: f"Puzzle no. 12, 25 March 2026\n\n{text}".encode(),
    "an underlined title": lambda text: f"Sunday puzzle\n-------------\n{text}".encode(),
    "a date above": lambda text: f"2026-03-25\n{text}".encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n".encode(),
    "double spacing": lambda text: text.replace("\n", "\n\n").encode(),
    "stray spaces": lambda text: (text.replace("\n", "  \n") + " ").encode(),
    "a code fence": lambda text: f"```\n{text}\n```\n".encode(),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_every_format_survives_every_habit(sample, habit):
    text, puzzle = SAMPLES[sample]
    assert read_puzzle(decode(HABITS[habit](text))) == puzzle


@pytest.mark.parametrize("separator", ["\t", ",", ";", ", ", "   ", "\u00a0", "\u3000"])
@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        (SHIP_TEXTS["newspaper"].replace(",", ""), SHIPS),
        (SHIP_TEXTS["janko"], SHIPS),
        (LISTED_TEXT.replace("\t", " "), LISTED),
        (ISLAND_TEXTS["dots"], ISLANDS),
        (ISLAND_TEXTS["janko"], ISLANDS),
        (ISLAND_TEXTS["zeros"], ISLANDS),
    ],
)
def test_any_separator_will_do(text, puzzle, separator):
    assert read_puzzle(text.replace(" ", separator)) == puzzle


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("1   \n   ?\n 12  ", ISLANDS),
        ("1.../...?/.12..", ISLANDS),
        ("1…\n…?\n.12..", ISLANDS),
        ("3x4\n1 – – –\n– – – \uff1f\n– \uff11\uff12 – –", ISLANDS),
        ('"1","","",""\n"","","","?"\n"","12.0","",""', ISLANDS),
        ("3E+00,4.00E+00,,\n1E+00,,,\n,,,?\n,1.2E+01,,", ISLANDS),
        ("sep=;\n1;;;\n;;;?\n;12;;", ISLANDS),
        ("3,4,,,,\n1,,,,,\n,,,?,,\n,12,,,,\n,,,,,", ISLANDS),
        ("1 . . .\n# the middle row\n. . . ?\n. 12 . .\nSet by a friend", ISLANDS),
        ("[[1,0,0,0],[0,0,0,-1],[0,12,0,0]]", ISLANDS),
        ('{"problem": "3 4\\n1 - - -\\n- - - ?\\n- 12 - -", "solution": ""}', ISLANDS),
        ("nurikabe/4/3/1l.gch", ISLANDS),
        ("nurikabe/4/3/1l.gc", ISLANDS),
        ("http://pzv.jp/p.html?lang=en&nurikabe_edit/b/4/3/1L.GCH/", ISLANDS),
        ("Try [this](https://puzz.link/p?nurikabe/4/3/1l.gch) by Friday", ISLANDS),
        ("https://puzz.link/p?nurikabe%2F4%2F3%2F1l.gch\nEnjoy!", ISLANDS),
        ("https://puzz.link/p?pzprv3/nurikabe/3/4/1_%23_._./._._._-/._12_._./", ISLANDS),
        ("https://puzz.link/p?battleship/v:x/4/3/110120g3k0j6/2/12o/1:1.", SHIPS),
        ("Ships 2026 special\n4x3f2dhS,1,1:1,1,0,1,2,0,-,LeWdSzz\n\nGood luck", SHIPS),
        (LISTED_TEXT.lower(), LISTED),
        (LISTED_TEXT.replace("\t5", "\t5.0").replace("\t4", "\t4.0").replace("\t0", "\t0.0"), LISTED),
    ],
)
def test_other_spellings(text, puzzle):
    assert read_puzzle(text) == puzzle


def test_the_same_letter_means_different_pieces_in_different_formats():
    totals = "0," * 20
    assert read_puzzle(f"10x10:{totals}CW").givens[0][:2] == "+~"
    assert read_puzzle(LISTED_TEXT.replace("\tL", "\tC")).givens[0][0] == "o"
    assert read_puzzle(SHIP_TEXTS["janko"]).givens[0][0] == "<"


def test_a_row_of_two_numbers_is_a_size_only_if_the_rest_fits_it():
    assert read_puzzle("2 2\n1 .\n. .").clues == ((1, 0), (0, 0))
    assert read_puzzle("2 .\n. .\n. 1").clues == ((2, 0), (0, 0), (0, 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        # Each of these could be taken for some other puzzle.
        ("1 . oops\n. . .\n. 5 .", "Line 1: R1C3 holds 'oops'"),
        ("1 . .\n. . .\n. 5 ten", "Line 3: R3C3 holds 'ten'"),
        ("1.ab\n....\n.5..", "Line 1: R1C3 holds 'a'"),
        ("#DIV/0!,0,0\n0,0,0\n0,5,0", "Line 1: R1C1 holds '#DIV/0!'"),
        ("4 3\n1 - -\n- - -\n- 5 -", "Line 1: this gives 4 rows, but 3 follow"),
        ("1,,,\n,,,\n,5,,", "may be 3x4 or 3x3"),
        ("1,,\n,,\n,5,\n,,\n,,", "may be 5x3 or 3x3"),
        ("Title,,\n,,\n1,,\n,,\n,,5", "Line 2: this may be a row or a gap"),
        ("Title\n---\n1--\n--5", "Line 2: if this is a row"),
        ("1 .\n. .\n\n. .\n. 2", "Line 4: a second puzzle may begin here"),
        ("1 - .\n. . .", "'.' and '-' cannot both"),
        ("100\n000\n050", "Put spaces between squares"),
        ("1\n \n 5", "same length"),
        ("  1 2 3\n1 . . 2\n2 . . .", "Line"),
        ("1 2 .\n. . .", "side by side, at R1C1 and R1C2"),
        ("Some notes\n2\nMore notes", "not in a format"),
        (". . .\n. . .", "Line 1: a Nurikabe needs clues and empty squares"),
        ("nurikabe/4/3/1l\n.gch", "Line 2: '.gch' follows the link"),
        ("nurikabe/4/3/1\nlc thanks all", "follows the link"),
        ("nurikabe/4/3/1l.gch\nnurikabe/2/2/1i", "follows the link"),
        ("nurikabe/v:/4/3/1l.gch", "changed the rules"),
        ("4x3f2,1,1:1,1,0,1,2,0,-,Le\nWdS", "follows the ID"),
        ("4x3f2,1,1:1,1,0,1,2,0,-,lewds", "pieces must be capitals"),
        ("Fleet: 2x1, 1x2\n  1 1\n1 . .\n1 . .", "Line 1: '2x1, 1x2' is not a fleet"),
        ("fleet: 1\n1 0\n? ~ ?\n? ? ?", "unclear where the totals are"),
        (SHIP_TEXTS["spreadsheet"].replace("0,,,~,", ",,,,"), "Line 4: this blank row"),
        (SHIP_TEXTS["listing"].replace("HINT 1", "HNIT 1"), "Line 5: expected"),
        (SHIP_TEXTS["janko"].replace("w", "W"), "in lower case"),
        # Damaged, or not ours.
        ("", "empty"),
        ("Dear reader", "No puzzle was found"),
        ("12\n1 . .\n. . .\n. 5 .", "Line 1: expected 3 squares"),
        ("https://puzz.link/p?akari/2/2/1i", "'akari'"),
        ("nurikabe/2/2/0i", "clue of 0 at R1C1"),
        ("nurikabe/2/2/1i5", "left over"),
        ("nurikabe/2/2/1z", "more than the 4 squares"),
        ("nurikabe/2/2/1!h", "damaged at '!h'"),
        ("nurikabe/2", "cut short"),
        ("battleship/2/2/1010j", "before its fleet"),
        ("battleship/2/2/1010j//p", "straight ships"),
        ("battleship/2/2/1010j/1/22s", "straight ships"),
        ("battleship/2/2/10107i/1/11g", "piece at R1C1"),
        ("battleship/2/2/1010j/2/11g", "lists 1 ships after promising '2'"),
        ("6x6f3#12345", "random seed"),
        ("2x2f1:1,0,1,", "needs 4 totals"),
        ("2x2f1:1,0,1,0,Q", "holds 'Q'"),
        ("2x2f1:1,0,1,0,dS", "beyond its last square"),
        ("GAME    :5:Boats\nPARAMS  :5:2x2f1\nDESC    :9:1,0,", "cut short"),
        (LISTED_TEXT.replace("\n3\n", "\n4\n"), "promises 4 hints, but 3 follow"),
        (LISTED_TEXT.replace("9\t2", "10\t2"), "Line 6: the row must be a whole number from 0 to 9"),
        (LISTED_TEXT.replace("1\t6", "0\t0"), "something else on R1C1"),
        ("ROW 1 0\nCOLUMN 1 0\n0", "other sizes need a line such as"),
        (SHIP_TEXTS["own"].replace("v1", "v2"), "version 2"),
        (SHIP_TEXTS["own"].replace("~", "x"), "Line 5: square 3 is 'x'"),
        ('{"hits": ["A1"]}', "two-player game"),
        ('{"kind": "sudoku"}', "not 'sudoku'"),
        (WHOLE_TEXTS["minizinc"].replace("height = 3", "height = 4"), "'height' is 4, but 'rowsum' has 3"),
        (WHOLE_TEXTS["minizinc"].replace("1, 0 |", "8, 0 |"), "from 0 to 7, not 8"),
        (WHOLE_TEXTS["minizinc"].replace(", 0 |\n0", " |\n0, 0", 1), "3 rows of 4 numbers"),
        (WHOLE_TEXTS["minizinc"].replace("hint", "hnit"), "no 'hint'"),
        (WHOLE_TEXTS["minizinc"] * 2, "twice"),
        (WHOLE_TEXTS["digits"].replace("00.0\n", ""), "3 row totals, a digit each, but 2 rows"),
        (WHOLE_TEXTS["digits"].replace("<", "x"), "Line 4: square 1 is 'x'"),
        (SHIP_TEXTS["pzprv3"].replace("c2 3", "2 7"), "bent ship"),
        (SHIP_TEXTS["pzprv3"].replace("21o", "22s"), "the file's piece '22s'"),
        (SHIP_TEXTS["pzprv3"][:50], "stops before so many rows"),
        # Past the limits.
        ("nurikabe/65/2/1", "from 1 to 64"),
        ("battleship/31/2///c", "from 1 to 30"),
        ("999999999x999999999:1,", "from 1 to 30"),
        ("2x2f1,999999999:1,0,1,0,", "1 to 60 ships"),
        ("1 .\n" + ". .\n" * 64, "up to 64x64"),
        ("1 .\n" * 1001, "1,001 lines"),
        ("1 " * 15_001, "30,002 characters"),
        ("\ufdfa" * 60_000, "1 MB"),
        ("." * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_damaged_or_ambiguous_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_puzzle(text)
