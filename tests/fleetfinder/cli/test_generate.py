import datetime
from itertools import islice

import pytest
from pypdf import PdfReader

from solitaire.bimaru import generator as ships
from solitaire.generation import GenerationError
from tests.fleetfinder.cli.running import answers, refusal, run

EASY = ("generate", "bimaru", "--level=easy", "--seed=1")


@pytest.mark.parametrize("kind", ["bimaru", "nurikabe"])
def test_a_seed_repeats_a_set_of_puzzles_that_solve_as_they_say(kind):
    request = ("generate", kind, "--size=5x6", "--grade=1", "--count=2", "--seed=4")
    first, second = answers(*request)
    assert [first, second] == answers(*request)
    assert first != second
    assert (len(first["solution"]), len(first["solution"][0]), first["grade"]) == (5, 6, 1)
    assert answers("solve", first["puzzle"]) == [{"status": "unique", "solution": first["solution"]}]


def test_mixed_takes_the_levels_in_turn():
    made = answers("generate", "bimaru", "--level=MIXED", "--grade=1", "--count=5", "--seed=1")
    assert [len(entry["solution"]) for entry in made] == [6, 8, 9, 10, 6]


def test_a_fleet_of_ones_own():
    assert answers(*EASY, "--fleet=1, 2 3")[0]["puzzle"]["fleet"] == [3, 2, 1]


def test_daily_puzzles_run_on_from_the_date():
    made = answers("generate", "bimaru", "--daily=2027-03-01", "--count=2")
    assert made == [ships.daily(datetime.date(2027, 3, day)).to_json() for day in (1, 2)]


def test_the_screen_shows_the_puzzle_and_its_link_and_the_answer_only_if_asked():
    shown = run(*EASY).stdout
    assert answers("solve", shown)[0]["solution"] == answers(*EASY)[0]["solution"]
    assert (shown.count("R1 |"), run(*EASY, "--answers").stdout.count("R1 |")) == (1, 2)


def test_sheets_are_written(tmp_path):
    file = tmp_path / "sheets.pdf"
    result = run(*EASY, "--count=3", "--per-page=2", "--paper=Letter", "--title=Club night", "--pdf", file)
    assert result.stdout.startswith("Wrote 3 puzzles")
    pages = PdfReader(file).pages
    assert (len(pages), pages[0].mediabox.width) == (3, 612)
    assert pages[0].extract_text().startswith("Club night")


def test_a_shortfall_is_said_and_what_was_made_is_kept(tmp_path, monkeypatch):
    made = list(islice(ships.generate(level="easy", seed=1), 2))

    def falling_short(**_):
        yield from made
        raise GenerationError("Time ran out.")

    monkeypatch.setattr(ships, "generate", falling_short)
    *kept, last = answers(*EASY, "--count=5", "--pdf", tmp_path / "some.pdf", status=2)
    assert kept == [entry.to_json() for entry in made]
    assert last == {"status": "error", "reason": "Time ran out. Made 2 of 5."}
    assert len(PdfReader(tmp_path / "some.pdf").pages) == 2


def test_a_request_that_fails_leaves_files_as_they_were(tmp_path):
    (old := tmp_path / "old.pdf").write_bytes(b"kept")
    for file in (old, tmp_path / "new.pdf"):
        refusal(*EASY, "--size=31", "--pdf", file)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("old.pdf", b"kept")]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("bimaru --size=big", "'big' is not a size"),
        ("bimaru --size=0x5", "not a size"),
        ("bimaru --size=999999999", "30"),
        ("bimaru --fleet=3x2", "not a fleet"),
        ("bimaru --fleet=11", "from 1 to 10"),
        ("bimaru --grade=5", "from 1 to 4"),
        ("bimaru --count=0", "number of puzzles"),
        ("bimaru --daily=03/04/2027", "not a date"),
        ("bimaru --daily=today --seed=0", "follows from its date"),
        ("bimaru --daily=9999-12-31 --count=2", "calendar ends"),
        ("bimaru --pdf=no/such/folder.pdf", "Cannot write"),
        ("bimaru --pdf=no/such/folder.pdf --per-page=3", "1, 2, 4 or 6"),
        ("bimaru --pdf=no/such/folder.pdf --count=501", "1 to 500"),
        ("nurikabe --fleet=2", "no fleet"),
        ("sudoku", "sudoku"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(options, cause):
    assert cause in refusal("generate", *options.split())


def test_only_the_command_speaks_of_its_flag_for_a_font(tmp_path, monkeypatch):
    monkeypatch.setattr("fleetfinder.printing.title.SYSTEM_FONTS", ())
    assert "--font" in refusal(*EASY, "--title=Морской бой", "--pdf", tmp_path / "sheets.pdf")
