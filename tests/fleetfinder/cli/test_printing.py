"""Your own puzzle on paper and as a drawing, and a sheet on one technique."""

import io
import json
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import fleetfinder
from fleetfinder.batch import Request
from solitaire.kinds import KINDS
from tests.fleetfinder.cli.running import ISLANDS, SHIPS, TWO_WAYS, answers, refusal, run


@pytest.mark.parametrize(("kind", "technique"), [("bimaru", "two lines"), ("nurikabe", "Corner")])
def test_every_puzzle_of_a_sheet_needs_its_technique_and_the_sheet_says_so(kind, technique, tmp_path):
    made = answers(
        "generate", kind, "--technique", technique, "--count=3", "--seed=1", "--pdf", tmp_path / "a"
    )
    assert [technique.lower() in fleetfinder.explain(each)["tally"] for each in made] == [True] * 3
    assert made == list(fleetfinder.generate(kind, technique=technique.lower(), count=3, seed=1))
    assert f"needs the technique “{technique.lower()}”" in PdfReader(tmp_path / "a").pages[0].extract_text()


def test_the_sheets_font_has_every_letter_of_every_remark():
    remarks = [Request(name, technique=each).remark for name in KINDS for each in KINDS[name].techniques]
    assert all(remark.encode("cp1252") for remark in remarks)


def test_given_puzzles_are_printed_together_and_a_bad_one_loses_no_other(tmp_path):
    lines = [TWO_WAYS, SHIPS | {"rows": [1, 1, 1]}, SHIPS]
    (source := tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, lines)))
    several, none, one = answers("print", source, "--pdf", tmp_path / "mine.pdf", status=2)
    assert (several["grade"], several["unique"], one["grade"], one["unique"]) == (None, False, 1, True)
    assert "no solution to print" in none["reason"]
    pages = [page.extract_text() for page in PdfReader(tmp_path / "mine.pdf").pages]
    assert ["Grade 1" in page for page in pages] == [True, False, False]
    assert pages[-1].count("one of several solutions") == 1


def test_nothing_to_print_leaves_the_file_as_it_was(tmp_path):
    (old := tmp_path / "old.pdf").write_bytes(b"kept")
    assert "no solution" in refusal("print", json.dumps(SHIPS | {"rows": [1, 1, 1]}), "--pdf", old)
    assert old.read_bytes() == b"kept"


def test_the_library_prints_given_puzzles_beside_generated_ones():
    pdf = fleetfinder.sheets(
        [ISLANDS, SHIPS, *fleetfinder.generate("bimaru", level="easy", seed=1)], per_page=1
    )
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 4


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_a_puzzle_is_drawn_as_a_file_of_its_own():
    svg = run("convert", "--to=svg", json.dumps(SHIPS)).stdout
    assert svg == fleetfinder.convert(SHIPS, "svg") + "\n"
    assert texts(svg) == [*"123123", *"210201", "Ships: 2, 1."]


def test_a_title_stays_text():
    saved = {"kind": "progress", "puzzle": SHIPS, "title": "<b>Rätsel</b> & co"}
    svg = fleetfinder.convert(saved, "svg")
    assert (svg.isascii(), texts(svg)[-1]) == (True, saved["title"])


def test_a_step_is_drawn_with_its_reason():
    step = fleetfinder.explain(ISLANDS)["steps"][1]
    svg = run("convert", "--to=svg", "--step=2", ISLANDS).stdout
    assert " ".join(texts(svg)).endswith(" ".join(step["reason"].split()))
    assert svg.count("#e8590c") == len(step["filled"] + step["empty"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--to=svg --step=99", "no step 99"), ("--to=svg --step=0", "The step"), ("--step=1", "Only svg")],
)
def test_a_step_that_cannot_be_drawn_is_refused(options, cause):
    assert cause in refusal("convert", ISLANDS, *options.split())
