import contextlib
import json
import random

import pytest

from fleetfinder.reading import open_puzzle, parse, read_game, read_lengths, read_size
from fleetfinder.stored.links import pack
from gameboard import Cell, Grid, InputError
from tests.fleetfinder.cli.running import SHIPS
from tests.solitaire.formats.samples import WRAPPINGS, damaged

GAME = {
    "kind": "game",
    "rules": {"size": [4, 5], "fleet": [2, 1], "gap": "sides", "names": ["Ark", ""]},
    "shots": [["A1", "hit", 0], ["A2", "sunk", 0], ["C3", "miss"]],
    "sunk": [{"ship": 1, "within": None}],
    "hidden": [["A1", "across"], ["D5", "across"]],
}
DOCUMENTS = {
    "position": {
        "size": [4, 5],
        "hits": ["A1", "A2"],
        "owner": {"A1": 0},
        "sunk_by": {"A2": None},
        "sunk_within": {"4": "A2"},
    },
    "game": GAME,
    "progress": {
        "kind": "progress",
        "puzzle": SHIPS,
        "marks": ["#??", "...", "???"],
        "title": "T",
        "stage": "play",
    },
    "ships": {"kind": "bimaru", **SHIPS, "grid": ["<??", "???", "???"]},
    "islands": {"puzzle": {"kind": "nurikabe", "clues": [[1, 0], [0, 0]]}, "grade": 1},
}
ODD_VALUES = [None, True, -1, 0, 1.5, 10**30, "", "A1", "game", "\ud800", [], [[]], [None], {}, {"A1": []}]
LINK = f"http://127.0.0.1:8501/?g={pack(GAME)}"


def with_an_odd_value(value, chance):
    if not (value and isinstance(value, list | dict)) or chance.random() < 0.15:
        return chance.choice(ODD_VALUES)
    place, changed = (
        chance.choice(list(value) if isinstance(value, dict) else range(len(value))),
        value.copy(),
    )
    changed[place] = with_an_odd_value(value[place], chance)
    return changed


def readings(text):
    found = []
    for read in (read_game, open_puzzle):
        with contextlib.suppress(InputError):
            found.append(read(parse(text)))
    return found


@pytest.mark.parametrize("name", DOCUMENTS)
def test_json_with_any_odd_value_is_read_or_refused_and_never_crashes(name):
    chance = random.Random(name)
    assert len(readings(json.dumps(DOCUMENTS[name]))) == 1
    odd = [with_an_odd_value(DOCUMENTS[name], chance) for _ in range(200)]
    read = [readings(text) for value in odd for text in (json.dumps(value), f"/?g={pack(value)}")]
    assert any(read)
    assert not all(read)


def test_a_damaged_link_never_opens_another_game():
    chance, right = random.Random(1), read_game(LINK)
    for _ in range(500):
        with contextlib.suppress(InputError):
            assert read_game(damaged(LINK, chance)) == right


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_link_from_the_app_reads_however_it_is_wrapped(wrapping):
    for padding in range(4):  # Base 64 ends in a different way for each length.
        game = GAME | {"rules": GAME["rules"] | {"title": "xqzj"[:padding]}}
        text = WRAPPINGS[wrapping](f"http://127.0.0.1:8501/?g={pack(game)}")
        assert read_game(parse(text))[0].hits == (Cell(0, 0), Cell(0, 1))


def test_a_trackers_parameter_is_not_taken_for_a_link_from_the_app():
    assert open_puzzle("https://puzz.link/p?nurikabe/2/1/1g&s=09").progress.puzzle.clues == ((1, 0),)


@pytest.mark.parametrize(
    "grid",
    [
        ["-X-", "--."],
        [". x .", ". . o"],
        ["?#?", "??~"],
        [[0, 1, 0], [0, 0, -1]],
        [[None, "H", " "], ["", "", "M"]],
    ],
)
def test_a_position_as_a_grid_of_marks(grid):
    listed = {"size": [2, 3], "fleet": [2], "hits": ["A2"], "misses": ["B3"]}
    assert read_game({"grid": grid, "fleet": [2]}) == read_game(listed)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"grid": ["-X.", "--o"]}, "what is '.'"),
        ({"grid": [[0, 2]]}, "A2 holds 2"),
        ({"grid": ["--", "-"]}, "Row 2 of the grid has 1 square"),
        ({"grid": []}, "number of rows"),
        ({"grid": ["-X"], "hits": ["A1"]}, "leave out 'hits'"),
        ({"grid": ["XX"], "sunk_by": {"A1": 4}}, "in order"),
    ],
)
def test_a_grid_of_marks_that_could_mean_two_things_is_refused(position, cause):
    with pytest.raises(InputError, match=cause):
        read_game(position)


def test_two_links_are_refused():
    with pytest.raises(InputError, match="2 links"):
        read_game(f"{LINK}\n/?g={pack({'kind': 'game'})}")


def test_sizes_and_fleets_as_typed():
    assert {read_size(text) for text in ("8x10", " 8 X 10 ", "8×10", "8,10")} == {Grid(8, 10)}
    assert read_size("7") == Grid(7, 7)
    assert {read_lengths(text) for text in ("3,2,1", "3 2 1", "[3, 2, 1]", "3;2;1;")} == {(3, 2, 1)}
