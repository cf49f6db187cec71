import io
import re
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader

from fleetfinder.printing import title as titles
from fleetfinder.printing import write_pdf
from fleetfinder.printing.diagrams.ships import draw_answer, draw_puzzle
from fleetfinder.printing.pen import Box
from gameboard import Board, InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.generation import Generated
from solitaire.kinds import KINDS
from solitaire.nurikabe.puzzle import Nurikabe

LAYOUT = Board.from_rows(["##..", "....", "#..#"])
SHIPS = Bimaru.of_layout(LAYOUT)
ISLANDS = Generated(Nurikabe([[1, 0], [0, 0]]), Board.from_rows([".#", "##"]), 1)
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


class RecordingPen:
    """Keeps the box of each shape and the place of each text."""

    def __init__(self):
        self.filled, self.outlined, self.texts = [], [], []

    def fill(self, box, _radius=0):
        self.filled.append(box)

    def outline(self, box, _weight, _radius=0):
        self.outlined.append(box)

    def text(self, at, text, *_):
        self.texts.append((text, at))

    def line(self, *_):
        pass


def ships(*grades):
    return [Generated(SHIPS, LAYOUT, grade) for grade in grades]


def pages(*arguments, **options):
    return PdfReader(io.BytesIO(write_pdf(*arguments, **options))).pages


def words(page):
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize(("per_page", "sheets"), [(1, 7), (2, 4), (4, 2), (6, 2)])
def test_the_rules_come_once_and_the_answers_on_pages_of_their_own(per_page, sheets):
    texts = [words(page) for page in pages(ships(*[1] * 7), per_page)]
    assert ["Grade" in text for text in texts] == [True] * sheets + [False]
    assert [" ".join(KINDS["bimaru"].rules) in text for text in texts] == [True] + [False] * sheets
    assert texts[-1].startswith("Answers 1 2 3 4 5 6 7")


def test_the_easiest_come_first_each_with_its_number_and_grade():
    assert re.findall(r"(\d) Grade (\d)", words(pages(ships(3, 1, 4, 2))[0])) == [(n, n) for n in "1234"]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_are_of_the_paper_asked_for_in_black_vectors_alone(paper, size):
    for page in pages([*ships(1), ISLANDS], paper=paper):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        operators = {operator for _, operator in page.get_contents().operations}
        assert not operators & {b"rg", b"RG", b"g", b"G", b"k", b"K", b"Do", b"INLINE IMAGE"}


def test_each_total_stands_by_its_line_and_each_ship_is_listed():
    pen = RecordingPen()
    grid = draw_puzzle(pen, Box(0, 0, 200, 300), SHIPS)
    square = grid.width / 4
    places = {
        (int((y - grid.top) // square), int((x - grid.left) // square)): text for text, (x, y) in pen.texts
    }
    assert places == {
        (0, 4): "2",
        (1, 4): "0",
        (2, 4): "2",
        (3, 0): "2",
        (3, 1): "1",
        (3, 2): "0",
        (3, 3): "1",
    }
    assert [round(box.width / box.height) for box in pen.outlined if box != grid] == [2, 1, 1]
    assert not pen.filled


def test_an_answer_draws_its_ships_where_they_lie():
    pen = RecordingPen()
    grid = draw_answer(pen, Box(0, 0, 40, 30), SHIPS, LAYOUT)
    assert grid == Box(0, 0, 40, 30)
    assert [tuple(map(round, box.centre)) for box in pen.filled] == [(10, 5), (5, 25), (35, 25)]


@pytest.mark.parametrize(("rows", "columns"), [(30, 30), (1, 30), (30, 1), (6, 6)])
@pytest.mark.parametrize("fleet", [[10] * 60, [1] * 60, [4, 3, 2, 1]], ids=["long", "many", "few"])
def test_any_puzzle_keeps_to_its_box(rows, columns, fleet):
    pen, room = RecordingPen(), Box(10, 10, 240, 200)
    draw_puzzle(pen, room, Bimaru(fleet, [1] * rows, [1] * columns))
    assert len(pen.outlined) == len(fleet) + 1
    for box in pen.outlined:
        assert room.left - 1e-6 <= box.left < box.right <= room.right + 1e-6
        assert room.top - 1e-6 <= box.top < box.bottom <= room.bottom + 1e-6


def test_the_same_puzzles_give_the_same_file():
    assert write_pdf(ships(1, 2)) == write_pdf(ships(1, 2))


def test_a_title_stays_text():
    assert words(pages(ships(1), title="<b>Café</b> (1)\\\n\x1b&amp;")[0]).startswith(
        "<b>Café</b> (1)\\ &amp;"
    )


def test_a_title_beyond_western_letters_needs_a_font_that_has_them(monkeypatch):
    monkeypatch.setattr(titles, "SYSTEM_FONTS", ())
    assert words(pages(ships(1), title="Łodz", font=VERA)[0]).startswith("Łodz")
    with pytest.raises(InputError, match=r"No font was found.*U\+0141\)\. Change the title\.$"):
        write_pdf(ships(1), title="Łodz")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"title": "x" * 81}, "80 characters"),
        ({"title": "שלום"}, "cannot be printed rightly"),
        ({"title": "海戦", "font": VERA}, "has no '海'"),
        ({"font": Path(__file__)}, "as a TrueType font"),
        ({"paper": "a3"}, "a4 or letter"),
        ({"puzzles": []}, "number of puzzles"),
        ({"puzzles": ships(*[1] * 501)}, "1 to 500"),
    ],
)
def test_what_cannot_be_printed_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        write_pdf(**{"puzzles": ships(1), **options})
