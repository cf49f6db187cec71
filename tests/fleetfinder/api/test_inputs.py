"""The library takes what a Python programmer has at hand, and refuses anything else with an `InputError`."""

import contextlib
import inspect
import itertools
import json

import numpy as np
import pandas as pd
import pytest

import fleetfinder
from tests.fleetfinder.cli.running import ISLANDS, ISLANDS_SOLVED, SHIPS

POSITION = {"size": [3, 4], "fleet": [3, 2], "hits": ["A2"], "misses": ["C1"], "owner": {"A2": 0}}
CLUES = json.loads(fleetfinder.convert(ISLANDS))["clues"]
MARKS = np.array([[0, 1, 0, 0], [0, 0, 0, 0], [-1, 0, 0, 0]])
LOOP = []
LOOP.append(LOOP)
ODD = [None, True, -1, 1.5, 10**400, 10**5000, float("nan"), "", "\udcff", b"\xff", object(), dict, LOOP]
ODD += [[], [[]], [None], [[[1]]], {1: 2}, {"hits": {1: 2}}, {"grid": 3}, {"clues": [[{}]]}, range(10**7)]
ODD += [np.eye(2), np.array(3), np.array(["a", "b"]), np.broadcast_to(0, (1500, 1500))]


@pytest.mark.parametrize(
    "position",
    [
        POSITION
        | {"size": (np.int64(3), np.uint8(4)), "fleet": np.array([3, 2]), "owner": {"A2": np.int64(0)}},
        POSITION | {"hits": [(0, 1)], "misses": {(2, 0)}, "owner": {(0, 1): 0}, "fleet": range(3, 1, -1)},
        POSITION
        | {"hits": np.argwhere(MARKS == 1), "misses": np.array(["C1"]), "size": np.array([3.0, 4.0])},
        {"grid": MARKS, "fleet": pd.Series([3, 2]), "owner": {"A2": 0}, "sinkings_announced": np.True_},
        {
            "grid": ("-X--", "----", "O---"),
            "fleet": (3, 2),
            "owner": {"A2": 0},
            "touch_weight": np.float32(1),
        },
    ],
)
def test_a_position_in_any_form(position):
    options = {"seed": np.int64(1), "seconds": np.float32(30)}
    assert repr(fleetfinder.heatmap(position, **options)) == repr(fleetfinder.heatmap(POSITION))


def test_a_bare_grid_of_marks_has_the_classic_fleet():
    marks = np.full((10, 10), -1)
    marks[:5, :5] = 0
    listed = {"misses": np.argwhere(marks)}
    assert fleetfinder.heatmap(marks, seconds=60) == fleetfinder.heatmap(listed, seconds=60)


@pytest.mark.parametrize(
    "puzzle",
    [
        CLUES,
        np.array(CLUES, np.int8),
        {"clues": tuple(map(tuple, CLUES))},
        pd.DataFrame(CLUES).replace(0, np.nan),
        [[str(clue or ".") for clue in row] for row in CLUES],
        ["".join(str(clue or ".") for clue in row) for row in CLUES],
        ISLANDS.encode("utf-16"),
    ],
)
def test_a_nurikabe_in_any_form(puzzle):
    assert fleetfinder.solve(puzzle)["solution"] == ISLANDS_SOLVED


def test_a_ship_puzzle_in_arrays_and_from_a_path(tmp_path):
    text = fleetfinder.convert(SHIPS | {"rows": [2, None, 1], "grid": ["<??", "???", "???"]})
    grid = np.array([["<", "", ""], ["", "", ""], ["", "", ""]])
    assert fleetfinder.convert(SHIPS | {"rows": np.array([2, np.nan, 1]), "grid": grid}) == text
    (tmp_path / "ships.json").write_text(text)
    assert fleetfinder.convert(tmp_path / "ships.json") == text
    with pytest.raises(fleetfinder.InputError, match="no such file"):
        fleetfinder.convert(tmp_path / "other.json")


def test_what_was_assumed_is_a_warning_at_the_callers_line_and_a_key():
    with pytest.warns(fleetfinder.InputWarning, match="cut short") as caught:
        answer = fleetfinder.solve("nurikabe/2/2/1")
    assert caught[0].filename == __file__
    assert answer["warnings"] == [str(caught[0].message)]
    with pytest.warns(fleetfinder.InputWarning, match="size"):
        fleetfinder.convert(",,\n,1,\n,,")


GOOD_CALLS = {
    "heatmap": {"position": POSITION},
    "ship_odds": {"position": POSITION},
    "advise": {"position": POSITION, "strategy": "hunt"},
    "race": {"race": {"mine": POSITION}},
    "layouts": {"position": POSITION},
    "Referee": {"rules": POSITION},
    "arena": {"players": "random", "rules": POSITION, "games": 1},
    "solve": {"puzzle": "1 .\n. ."},
    "explain": {"puzzle": "1 .\n. ."},
    "convert": {"puzzle": SHIPS},
    "generate": {"kind": "nurikabe"},
    "sheets": {"puzzles": [{"puzzle": SHIPS, "solution": ["##.", "...", "#.."], "grade": 1}]},
}


@pytest.mark.parametrize("name", GOOD_CALLS)
def test_any_odd_argument_is_taken_or_refused_and_never_crashes(name):
    function = getattr(fleetfinder, name)
    function(**GOOD_CALLS[name])
    for parameter, odd in itertools.product(inspect.signature(function).parameters, ODD):
        with contextlib.suppress(fleetfinder.InputError):
            function(**GOOD_CALLS[name] | {parameter: odd})


def test_a_time_limit_too_large_for_any_clock_is_no_limit():
    assert fleetfinder.solve(ISLANDS, seconds=10**400)["solution"] == ISLANDS_SOLVED
    assert fleetfinder.heatmap(POSITION, seconds=1e308)["method"] == "exact"


def test_sheets_refuses_what_it_cannot_print():
    [entry] = GOOD_CALLS["sheets"]["puzzles"]
    for puzzles, cause in (
        (None, "list of puzzles"),
        (entry, "list of puzzles"),
        (itertools.repeat(entry), "501"),
    ):
        with pytest.raises(fleetfinder.InputError, match=cause):
            fleetfinder.sheets(puzzles)
    with pytest.raises(fleetfinder.InputError, match="not valid UTF-8"):
        fleetfinder.sheets([entry], title="R\udce4tsel")
    assert fleetfinder.sheets([entry], title="\x01").startswith(b"%PDF")
