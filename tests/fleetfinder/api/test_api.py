import datetime
import json
import subprocess
import sys

import pytest

import fleetfinder
from fleetfinder.stored.links import pack
from tests.fleetfinder.cli.running import CORRIDOR, ISLANDS, ISLANDS_SOLVED, SHIPS, TWO_WAYS, answers


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("heatmap", CORRIDOR),
        ("advise", {**CORRIDOR, "hits": ["A1"]}),
        ("solve", TWO_WAYS),
        ("explain", SHIPS),
    ],
)
def test_a_function_answers_as_its_command_does_in_plain_data(name, question):
    function = getattr(fleetfinder, name)
    assert (
        repr(function(question)) == repr(function(json.dumps(question))) == repr(answers(name, question)[0])
    )


def test_generate_makes_what_the_command_makes():
    made = fleetfinder.generate("bimaru", level="easy", count=2, seed=3)
    assert list(made) == answers("generate", "bimaru", "--level=easy", "--count=2", "--seed=3")


def test_squares_keep_their_usual_names_whatever_a_saved_game_shows():
    rules = {"size": [1, 3], "fleet": [2], "letters_on_columns": True}
    link = "/?g=" + pack({"kind": "game", "rules": rules, "shots": [["A1", "hit"], ["A2", "miss"]]})
    assert any("A2" in fix for fix in fleetfinder.heatmap(link)["fixes"])


def test_nothing_else_is_exported_and_no_streamlit_is_loaded():
    assert dir(fleetfinder) == fleetfinder.__all__
    assert not hasattr(fleetfinder, "map_of")
    script = (
        f"import sys; sys.modules['streamlit'] = None; from fleetfinder import *; print(solve({ISLANDS!r}))"
    )
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert str(ISLANDS_SOLVED) in printed


def test_a_puzzle_that_is_not_found_in_time_is_an_error():
    with pytest.raises(fleetfinder.GenerationError):
        next(fleetfinder.generate("bimaru", size=(3, 3), fleet=[1], grade=4, seconds=0.05))


@pytest.mark.parametrize(
    ("name", "argument", "options", "cause"),
    [
        ("heatmap", None, {}, "dict or a string"),
        ("heatmap", {}, {"method": "guess"}, "method"),
        ("heatmap", {}, {"samples": 0}, "samples"),
        ("heatmap", {}, {"seed": -1}, "seed"),
        ("advise", {}, {"strategy": ["expert"]}, "strategy"),
        ("solve", ISLANDS, {"seconds": "1"}, "time limit"),
        ("explain", ISLANDS, {"seconds": float("nan")}, "time limit"),
        ("convert", ISLANDS, {"to": "xml"}, "'xml'"),
        ("generate", "sudoku", {}, "'sudoku'"),
        ("generate", "bimaru", {"level": "brutal"}, "'brutal'"),
        ("generate", "bimaru", {"size": (5, 5, 5)}, "rows, columns"),
        ("generate", "bimaru", {"fleet": []}, "1 to 60 ships"),
        ("generate", "bimaru", {"daily": datetime.datetime(2027, 1, 1)}, "datetime.date"),
        (
            "sheets",
            [{"puzzle": SHIPS, "solution": ["#..", "...", "##."], "grade": 1}],
            {},
            "does not solve it",
        ),
        ("sheets", [SHIPS | {"rows": [1, 1, 1]}], {}, "no solution to print"),
        ("sheets", [], {"title": 7}, "title"),
        ("sheets", [], {"per_page": [4]}, "1, 2, 4 or 6"),
    ],
)
def test_bad_arguments_are_refused_at_the_call(name, argument, options, cause):
    with pytest.raises(fleetfinder.InputError, match=cause):
        getattr(fleetfinder, name)(argument, **options)
